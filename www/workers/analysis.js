import { within } from "../base/lifetime.js";
import { startCoach } from "./coach.js";

/** @import { Verdict } from "../engine/coach.js" */

const MOST_KEPT = 4;
const WORST_SHOWN = 5;

/** The verdicts on one game, gathered a piece at a time. It can stop, and carry on later. */
export class Analysis {
  /** So that the viewer and Review share their work. @type {Analysis[]} */
  static #recent = [];
  /** @type {Verdict[]} */
  verdicts = [];
  /** How many placements there are, once that is known. @type {number | undefined} */
  count;

  /** @param {string} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** @param {string} replay of one board */
  static of(replay) {
    const analysis = Analysis.#recent.find((each) => each.replay === replay) ?? new Analysis(replay);
    Analysis.#recent = [...new Set([analysis, ...Analysis.#recent])].slice(0, MOST_KEPT);
    return analysis;
  }

  get isDone() {
    return this.verdicts.length === this.count;
  }

  /** Rejects if it is stopped, or cannot run. @param {AbortSignal} signal @param {() => void} [onVerdict] */
  async run(signal, onVerdict) {
    if (this.isDone) return;
    const life = within(signal);
    try {
      const ask = startCoach(life.signal);
      while (!this.isDone) {
        const index = this.verdicts.length;
        const verdict = await ask("review", { replay: this.replay, index });
        this.count = verdict.count;
        if (verdict.grade) this.verdicts[index] = verdict;
        onVerdict?.();
      }
    } finally {
      life.abort();
    }
  }

  /** @param {...Verdict["grade"]} grades */
  tally(...grades) {
    return this.verdicts.filter(({ grade }) => grades.includes(grade)).length;
  }

  /** The indexes of the costliest moves, worst first. */
  get worst() {
    const { verdicts } = this;
    return [...verdicts.keys()]
      .filter((index) => verdicts[index].reason)
      .sort((a, b) => verdicts[b].loss - verdicts[a].loss)
      .slice(0, WORST_SHOWN);
  }

  /** Those of the worst that are worth drilling. */
  get blunders() {
    return this.worst.filter((index) => this.verdicts[index].grade !== "inaccuracy");
  }
}
