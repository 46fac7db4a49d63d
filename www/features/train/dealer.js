// From a drill to one round of it.
import { checkedText } from "../../engine/fumen-text.js";
import { downloaded } from "../../engine/module.js";
import { isOn } from "../../figure/options.js";
import { startSolver } from "../../workers/solver.js";

/** @import { Deal, Moves } from "../../engine/solver.js" */
/** @import { Drill } from "./drills.js" */
/** @typedef {Deal & { seed: number }} Round */
/** @typedef {Pick<import("../../ui/types.js").Context, "page" | "settings">} Person */

/** The attacks repeat after this long. */
export const CYCLE_MS = 600_000;
/** With the time to start the search, a player waits under two seconds. */
const SEARCH_MS = 1500;
const LONG_QUEUE = "*p7".repeat(140);

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const loadFumen = () => downloaded("fumen", import("../../engine/fumen.js"));

/** What this player can do with a piece in this drill. @param {Person} person @param {Drill} drill @returns {Moves} */
export const movesOf = ({ page, settings: { values } }, { flips = "true", rules }) => ({
  flips: !page.lacksFlips && values.flips && isOn(flips),
  isSrsPlus: rules?.toLowerCase() === "all-spin",
  isInstant: values.instantSoftDrop,
});

/** Each is followed by its mirror image, if the drill asks for that. @param {Drill} drill */
async function boardsOf({ board = "", mirror }) {
  if (!isOn(mirror)) return checkedText("board", board);
  const { decodeFumen, fumenOfFigure } = await loadFumen();
  const turned = async (/** @type {string} */ rows) =>
    (await decodeFumen(await fumenOfFigure({ board: rows || ".".repeat(10), mirror: true })))[0].board.join(
      "/",
    );
  return (await Promise.all(board.split(";").map(async (rows) => [rows, await turned(rows)])))
    .flat()
    .join(";");
}

export class Dealer {
  #person;

  /** @param {Person} person @param {AbortSignal} signal */
  constructor(person, signal) {
    this.#person = person;
    this.ask = startSolver(signal);
  }

  /** @param {Drill} drill in full @param {{ level?: number, seed?: number, own?: { boards: string, pieces: string }, branch?: { opener: string, number: number } } & import("../../workers/searcher.js").Control} terms @returns {Promise<Round>} */
  async deal(drill, { level = 1, seed = newSeed(), own, branch, ...control }) {
    const { generator, goal = "", hold = "", fair = "true" } = drill;
    const moves = movesOf(this.#person, drill);
    // What comes with the game never needs a 180° turn.
    moves.flips &&= !drill.id;
    if (generator)
      return {
        ...(await this.ask("generate", { name: generator.toLowerCase(), level, moves, seed, own })),
        seed,
      };
    if (branch)
      return {
        ...(await this.ask("dealOpener", { ...branch, offersAll: drill.id === "openers", moves, seed })),
        seed,
      };
    const pattern = drill.queue ?? (goal && goal !== "combo" ? "*p7,*p7" : LONG_QUEUE);
    const question = {
      boards: await boardsOf(drill),
      queue: checkedText("queue", pattern).normalize("NFKC"),
      hold: isOn(hold) ? hold : "false",
      isFair: isOn(fair),
      ms: SEARCH_MS,
    };
    return { ...(await this.ask("deal", { ...question, goal, moves, seed }, control)), seed };
  }

  /** @param {Drill} drill @param {number} seed */
  attacksOf({ attack = "0", burst = "1", messiness = "0" }, seed) {
    const pressure = { attack: Number(attack), burst: Number(burst), messiness: Number(messiness) };
    return this.ask("attacks", { ...pressure, seed, end: CYCLE_MS });
  }
}
