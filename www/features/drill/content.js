// One round of a drill, as a diagram plays it.
import { createFrame, readFrame, resumeGame } from "../../engine/index.js";
import { isOn } from "../../ui/figure/options.js";
import { boardOf } from "../../view/still.js";
import { loadFumen } from "./dealer.js";

/** @typedef {import("../../ui/diagram/index.js").Content} Content */

/** A piece that clears nothing ends it. After one that does, the board's top row makes up the height again. @param {string[]} start @returns {Content["follow"]} */
const followCombo = (start) => (replay) => {
  const game = resumeGame(replay);
  const [{ pieces, lastLock }, board] = [game.state(), boardOf(readFrame(game, createFrame()))];
  game.free();
  if (pieces === 0) return {};
  return lastLock?.lines
    ? { change: [...Array(Math.max(0, start.length - board.length)).fill(start[0]), ...board] }
    : { stray: pieces - 1 };
};

/**
 * @param {import("../../play/drills.js").Drill} drill in full
 * @param {import("./dealer.js").Round} round
 * @param {number} index of the board to play
 * @returns {Promise<Content>}
 */
export async function contentOf(drill, { boards, queue, goal, answers, seed }, index) {
  const pages = answers.find((answer) => answer.index === index)?.pages ?? [];
  const hold = drill.generator || !drill.hold ? true : isOn(drill.hold) && drill.hold;
  const board = boards[index];
  const options = { board, queue, hold, goal, seed, rules: drill.rules, gravity: Number(drill.gravity ?? 0) };
  if (drill.goal === "combo")
    return { options, pages, hidesPages: true, follow: followCombo(board), isGuided: true };
  if (drill.goal !== "build" && drill.goal !== "match")
    return { options, pages, rows: goal ? undefined : 22 };
  const read = (await (await loadFumen()).openDiagram({ board, goal: "build" }))(0);
  return { ...read, options: { ...options, ...read.options, queue, hold }, pages };
}
