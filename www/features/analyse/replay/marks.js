// What happened when, drawn along the scrubber.
import { h, svg } from "../../../base/dom.js";
import { later } from "../../../base/lifetime.js";
import { timeline, watchGame } from "../../../engine/index.js";

/** The coach takes a moment for each piece, so a longer game shows only what Review has found. */
const MOST_JUDGED = 1000;
/** Playback gets going first. */
const DELAY_MS = 1000;

export const KINDS = /** @type {const} */ (["clears", "attacks", "mistakes"]);

export class Marks {
  #paths = KINDS.map((kind) => svg("path", { class: kind }));
  node;
  #replay;
  #pieces;

  /** @param {string} replay of one board @param {number} end */
  constructor(replay, end) {
    const box = { viewBox: `0 0 ${end || 1} 2`, preserveAspectRatio: "none", "aria-hidden": true };
    this.node = h("div", "marks", svg("svg", box, ...this.#paths));
    const game = watchGame(replay);
    const { locks } = timeline(game);
    const clears = locks
      .filter(({ lines }, index) => lines > (locks[index - 1]?.lines ?? 0))
      .map(({ time }) => time);
    const attacks = clears.filter((time) => (game.tick(time), game.state().lastLock?.attack));
    game.free();
    this.#draw(0, clears, "1v1");
    this.#draw(1, attacks, "0v2");
    this.#replay = replay;
    this.#pieces = locks.length;
  }

  /** @param {number} kind @param {number[]} times @param {string} stroke */
  #draw(kind, times, stroke) {
    this.#paths[kind].setAttribute("d", times.map((time) => `M${time} ${stroke}`).join(""));
  }

  /** Adds the mistakes as the coach finds them. @param {AbortSignal} signal */
  findMistakes(signal) {
    const find = async () => {
      const analysis = (await import("../../../workers/analysis.js")).Analysis.of(this.#replay);
      const draw = () => {
        const mistakes = analysis.verdicts.filter(({ grade }) => grade === "mistake" || grade === "blunder");
        this.#draw(
          2,
          mistakes.map(({ time }) => time),
          "1h0",
        );
      };
      draw();
      if (this.#pieces <= MOST_JUDGED)
        await analysis.run(signal, () => analysis.verdicts.at(-1)?.reason && draw());
    };
    // The replay is whole without them, and Review says why if the coach cannot run.
    later(signal, DELAY_MS, () => find().catch(() => {}));
  }
}
