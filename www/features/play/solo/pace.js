import { optionsOfGame, timeline, watchGame } from "../../../engine/index.js";
import { replayOf } from "../../../play/history.js";
import { VIEW_TEXT } from "../../../view/text.js";

/** How far ahead of a best game the player was at the last clear. @param {string} replay @returns {import("../../../play/stats.js").Stat} */
function paceAgainst(replay) {
  const best = watchGame(replay);
  const { locks } = timeline(best);
  best.free();
  const goal = locks.at(-1)?.lines ?? 0;
  let lastLeft = NaN;
  let hundredths = 0;
  return {
    name: "pace",
    label: VIEW_TEXT.pace,
    isPassing: true,
    isSigned: true,
    read({ linesLeft, time }) {
      const then =
        linesLeft !== lastLeft && lastLeft > 0 && locks.find(({ lines }) => lines >= goal - linesLeft);
      if (then) hundredths = Math.round((time - then.time) / 10);
      lastLeft = linesLeft;
      return hundredths;
    },
    format: (value) => (value < 0 ? "−" : "+") + (Math.abs(value) / 100).toFixed(2),
  };
}

/** Shows the pace beside a race against the clock. */
export class Pace {
  /** @type {import("../../../play/stats.js").Stat | undefined} */
  #stat;
  #table;

  /** @param {import("../../../game/table.js").Table} table */
  constructor(table) {
    this.#table = table;
    table.attach(this);
  }

  /** Reads the best game's replay while this one counts down. The last pace stays meanwhile, so that nothing shifts. */
  async follow() {
    const { context, own, signal } = this.#table;
    const best = context.records.best(optionsOfGame(own.game));
    const replay = best && (await replayOf(context.database, best));
    if (signal.aborted || own !== this.#table.own) return;
    this.#stat = replay ? paceAgainst(replay) : undefined;
    this.#table.arrange();
  }

  /** @param {import("../../../game/table.js").Layout} layout */
  arrange({ stats }) {
    if (this.#stat) stats.unshift(this.#stat);
  }
}
