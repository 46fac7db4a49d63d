import { checkedTime } from "./checks.js";
import { insideOf } from "./game.js";
import { engine } from "./load.js";

/** @import { Game } from "./game.js" */
/** @import { Options, RecordEntry } from "./types.js" */

const PROBLEMS = /** @type {const} */ ([null, "unavailable", "set-aside"]);
const NOT_ELIGIBLE = 0;
const NEW_BEST = 2;

/** The best results, in localStorage where that works and in memory where it doesn't. */
export class Records {
  /** @type {import("../../build/whole/bindings.js").Records | undefined} */
  #wasm;

  get problem() {
    return PROBLEMS[this.#open().problem()];
  }

  /** Whether a full store has cost any replays since this was last asked. */
  takeDroppedReplays() {
    return this.#open().takeDroppedReplays();
  }

  /** @param {Options} [options] */
  best(options) {
    return readEntry(this.#open().best(options));
  }

  /**
   * The replay of the best result, if it is still kept.
   * @param {Options} [options]
   * @returns {string | null}
   */
  bestReplay(options) {
    return this.#open().bestReplay(options) || null;
  }

  /** The save and then each replay, parted by spaces. It includes what the store would not take. */
  snapshot() {
    return this.#open().snapshot();
  }

  /**
   * Enters a game's result. `best` is the best under its options, this result included.
   * @param {Game} game
   * @param {number} date As from `Date.now()`
   */
  submit(game, date) {
    const own = insideOf(game).wasm;
    // A game that began before the whole engine loaded is carried over by its replay.
    const wasm = own instanceof engine().Game ? own : engine().Game.from_replay(game.replay(), true);
    const verdict = this.#open().submit(wasm, checkedTime(date, "date"));
    const best = readEntry(this.#open().bestFor(wasm));
    if (wasm !== own) wasm.free();
    return { eligible: verdict !== NOT_ELIGIBLE, isBest: verdict === NEW_BEST, best };
  }

  free() {
    this.#wasm?.free();
    this.#wasm = undefined;
  }

  /** Not before first use, since the engine may still be loading. */
  #open() {
    const former = /** @type {{ problem(): number, snapshot(): string } | undefined} */ (this.#wasm);
    if (this.#wasm instanceof engine().Records) return this.#wasm;
    this.#wasm = new (engine().Records)();
    if (former?.problem()) this.#wasm.adopt(former.snapshot());
    return this.#wasm;
  }
}

/**
 * @param {Float64Array | undefined} numbers
 * @returns {RecordEntry | null}
 */
function readEntry(numbers) {
  if (!numbers) return null;
  const [score, time, lines, pieces, date] = numbers;
  return { score, time, lines, pieces, date };
}
