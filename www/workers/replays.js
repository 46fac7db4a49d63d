// Any replay, ours or TETR.IO's, as rounds of boards: what core.js offers of them.
import { MISMATCH, ODD_BOARD } from "../../build/errors.js";
import { notInRange, refusal, wrongType } from "../engine/errors.js";
import { init, watchGame } from "../engine/index.js";
import { replaysIn } from "../engine/pasted.js";
import { placementsOf } from "../engine/replay.js";
import { startImporter } from "./import.js";

/** @typedef {import("../engine/types.js").ReplayBoard & { replay?: string }} Board */

/** @param {string} replay @returns {Board} */
function ownBoard(replay) {
  const game = watchGame(replay);
  const board = { name: "", placements: placementsOf(game), replay: game.replay() };
  game.free();
  return board;
}

/** @param {string} text @returns {Promise<Board[][]>} */
async function roundsIn(text) {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  const life = new AbortController();
  const file = await startImporter(life.signal)(text, true).finally(() => life.abort());
  if (!file) return init().then(() => [replaysIn(text).map(ownBoard)]);
  return file.rounds.map((boards, round) =>
    boards.map(({ name, placements, mismatch, shown }) => {
      if (mismatch) throw refusal(MISMATCH, [`the game of ${name} in round ${round + 1} (${mismatch})`]);
      return { name, placements, replay: shown?.replay };
    }),
  );
}

/** @param {string} text */
export async function readReplay(text) {
  const rounds = await roundsIn(text);
  return { rounds: rounds.map((boards) => boards.map(({ name, placements }) => ({ name, placements }))) };
}

/** @template Item @param {string} name @param {Item[]} items @param {number} place */
function chosen(name, items, place) {
  if (!Number.isInteger(place) || !items[place]) throw notInRange(name, 0, items.length - 1, place);
  return items[place];
}

/** One board of a text, as a replay of ours. @param {string} text @param {{ round?: number, player?: number }} [which] */
export async function boardIn(text, { round = 0, player = 0 } = {}) {
  const { replay } = chosen("player", chosen("round", await roundsIn(text), round), player);
  if (!replay) throw refusal(ODD_BOARD, ["replay"]);
  return replay;
}
