import { within } from "../../base/lifetime.js";
import { startCoach } from "../../bot/coach.js";

/** @import { Grade, Verdict } from "../../engine/coach.js" */

const WORST_SHOWN = 5;

/** The verdicts on one game, gathered a piece at a time. It can stop, and carry on later. */
export class Analysis {
  /** @type {Verdict[]} */
  verdicts = [];
  /** How many placements there are, once that is known. @type {number | undefined} */
  count;
  /** @type {"running" | "stopped" | "failed" | "done"} */
  phase = "running";

  /** @param {string} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** @param {AbortSignal} signal stops it, and leaves the phase as it is @param {() => void} onChange */
  async run(signal, onChange) {
    const life = within(signal);
    try {
      const ask = await startCoach(life.signal);
      while (this.verdicts.length !== this.count) {
        const verdict = await ask({ type: "review", replay: this.replay, index: this.verdicts.length });
        this.count = verdict.count;
        if (verdict.grade) this.verdicts.push(verdict);
        onChange();
      }
      this.phase = "done";
    } catch {
      if (!signal.aborted) this.phase = "failed";
    }
    life.abort();
    onChange();
  }

  /** @param {...Grade} grades */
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
}
