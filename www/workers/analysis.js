import { within } from "../base/lifetime.js";
import { startCoach } from "./coach.js";

/** @import { Verdict } from "../engine/coach.js" */

const MOST_KEPT = 4;
const WORST_SHOWN = 5;

/** The verdicts on one game, gathered a piece at a time: all at a glance, and then in full. It can stop, and carry on later. */
export class Analysis {
  /** So that a game that is opened again is not judged again. @type {Analysis[]} */
  static #recent = [];
  /** It has gaps until every piece has had a glance. @type {Verdict[]} */
  verdicts = [];
  /** How many placements there are, once that is known. @type {number | undefined} */
  count;
  /** The piece that someone is looking at, which is judged before the others. */
  focus = 0;
  /** The indexes that have been judged in full. @type {Set<number>} */
  #settled = new Set();
  /** The first index that may lack a glance, and a full verdict. */
  #next = [0, 0];

  /** @param {string} replay @param {boolean} [glancesFirst] */
  constructor(replay, glancesFirst = true) {
    this.replay = replay;
    if (!glancesFirst) this.#next[0] = Infinity;
  }

  /** @param {string} replay of one board */
  static of(replay) {
    const analysis = Analysis.#recent.find((each) => each.replay === replay) ?? new Analysis(replay);
    Analysis.#recent = [...new Set([analysis, ...Analysis.#recent])].slice(0, MOST_KEPT);
    return analysis;
  }

  get isDone() {
    return this.#settled.size === this.count;
  }

  /** From 0 to 1. */
  get progress() {
    return this.count ? (Math.min(this.#next[0], this.count) + 3 * this.#settled.size) / (4 * this.count) : 0;
  }

  #question() {
    const [next, { count = 1, focus }] = [this.#next, this];
    while (this.verdicts[next[0]]) next[0]++;
    while (this.#settled.has(next[1])) next[1]++;
    if (focus < count && !this.#settled.has(focus)) return { index: focus, isGlance: false };
    return next[0] < count ? { index: next[0], isGlance: true } : { index: next[1], isGlance: false };
  }

  /** Rejects if it is stopped, or cannot run. @param {AbortSignal} signal @param {(index: number) => void} [onVerdict] */
  async run(signal, onVerdict) {
    if (this.isDone) return;
    const life = within(signal);
    try {
      const ask = startCoach(life.signal);
      while (!this.isDone) {
        const { index, isGlance } = this.#question();
        const verdict = await ask("review", { replay: this.replay, index, isGlance });
        this.count = verdict.count;
        if (verdict.grade && !this.#settled.has(index)) this.verdicts[index] = verdict;
        if (verdict.grade && !isGlance) this.#settled.add(index);
        onVerdict?.(index);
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
      .filter((index) => verdicts[index]?.reason)
      .sort((a, b) => verdicts[b].loss - verdicts[a].loss)
      .slice(0, WORST_SHOWN);
  }

  /** Those of the worst that are worth drilling. */
  get blunders() {
    return this.worst.filter((index) => this.verdicts[index].grade !== "inaccuracy");
  }
}
