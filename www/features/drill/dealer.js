// From a drill to one round of it.
import { startSolver } from "../../workers/solver.js";
import { checkedText } from "../../engine/fumen-text.js";
import { downloaded } from "../../engine/module.js";
import { isOn } from "../../ui/figure/options.js";

/** @import { Deal } from "../../engine/solver.js" */
/** @typedef {Deal & { seed: number, attacks: Uint32Array }} Round `attacks` has times and lines in turn */

/** The attacks repeat after this long. */
export const CYCLE_MS = 600_000;
const LONG_QUEUE = "*p7".repeat(140);

export const loadFumen = () => downloaded("fumen", import("../../engine/fumen.js"));

/** @param {import("../../play/drills.js").Drill} drill */
export const hasOwnKicks = ({ rules }) => rules?.toLowerCase() === "all-spin";

export class Dealer {
  #ask;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#ask = startSolver(signal);
  }

  /** Each is followed by its mirror image, if the drill asks for that. @param {import("../../play/drills.js").Drill} drill */
  async #boardsOf({ board = "", mirror }) {
    if (!isOn(mirror)) return checkedText("board", board);
    const { decodeFumen, fumenOfFigure } = await loadFumen();
    const turned = async (/** @type {string} */ rows) =>
      (await decodeFumen(await fumenOfFigure({ board: rows, mirror: true })))[0].board.join("/");
    return (await Promise.all(board.split(";").map(async (rows) => [rows, await turned(rows)])))
      .flat()
      .join(";");
  }

  /** @param {import("../../play/drills.js").Drill} drill in full @param {{ level: number, flips: boolean, seed?: number }} terms @returns {Promise<Round>} */
  async deal(drill, { level, flips, seed = crypto.getRandomValues(new Uint32Array(1))[0] }) {
    const { generator, goal = "", hold = "", fair = "true" } = drill;
    const queue = checkedText(
      "queue",
      drill.queue ?? (goal && goal !== "combo" ? "*p7,*p7" : LONG_QUEUE),
    ).normalize("NFKC");
    const moves = { flips, isSrsPlus: hasOwnKicks(drill), isInstant: false };
    const deal = await (generator
      ? this.#ask("generate", { name: generator.toLowerCase(), level, moves, seed })
      : this.#ask("deal", {
          boards: await this.#boardsOf(drill),
          queue,
          hold: isOn(hold) ? hold : "false",
          goal,
          isFair: isOn(fair),
          moves,
          seed,
          ms: 1500,
        }));
    return { ...deal, seed, attacks: await this.attacksOf(drill, seed) };
  }

  /** @param {import("../../play/drills.js").Drill} drill @param {number} seed @returns {Promise<Round["attacks"]>} */
  attacksOf({ attack = "0", burst = "1", messiness = "0" }, seed) {
    return this.#ask("attacks", {
      attack: Number(attack),
      burst: Number(burst),
      messiness: Number(messiness),
      seed,
      end: CYCLE_MS,
    });
  }

  /** Nothing if it cannot tell. @param {string[]} board @param {string} queue the held piece first @param {boolean} hold @param {boolean} flips @param {boolean} isSrsPlus @returns {Promise<boolean | undefined>} */
  canClear(board, queue, hold, flips, isSrsPlus) {
    return this.#ask("canClear", {
      board: board.join("/"),
      queue,
      hold,
      moves: { flips, isSrsPlus, isInstant: false },
    });
  }
}
