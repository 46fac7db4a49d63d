// The coach's side of the bot's wasm module, which the caller has loaded.
import { Review, hint } from "../../build/bot/bindings.js";

/** @typedef {"left" | "right" | "slideLeft" | "slideRight" | "cw" | "ccw" | "flip" | "down" | "sonic"} Step */
/** @typedef {{ kind: string, cells: number[][], hold: boolean }} Move */
/** @typedef {{ move: Move, keys: Step[] } | { none: "impossible" | "notFound" }} Hint */
/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/**
 * @typedef {"toppedOut" | "missedPerfectClear" | "missedSpinSingle" | "missedSpinDouble" | "missedSpinTriple"
 *   | "missedTetris" | "blockedWell" | "spoiledSlot" | "hole" | "buriedHole" | "brokeBackToBack" | "missedClear"
 *   | "tooHigh" | "rough" | "outlook"} Reason
 */

/**
 * One placement of a game, judged.
 * @typedef {object} Verdict
 * @property {number} count how many placements the game has
 * @property {"attack" | "lines" | "dig"} aim
 * @property {number} number of the piece, from 1
 * @property {number} time when it appeared
 * @property {number} height of the stack after it
 * @property {Grade} grade
 * @property {number} loss
 * @property {Reason} [reason] for an inaccuracy or worse
 * @property {Move} played
 * @property {Move} [better]
 * @property {{ board: string[], queue: string, hold?: string | boolean, previews: number, kicks: "srs" | "srs+" }} position
 */

/** @typedef {{ type: "hint", replay: string, slides: boolean, flips?: boolean } | { type: "review", replay: string, index: number }} Question */

/** A review asks about one game many times. @type {{ replay: string, review: Review } | undefined} */
let opened;

/** @param {string} replay */
function reviewOf(replay) {
  if (opened?.replay !== replay) {
    const review = new Review(replay);
    opened?.review.free();
    opened = { replay, review };
  }
  return opened.review;
}

/**
 * A hint for the end of a replay, or the verdict on one of its placements. Past the last placement there is
 * only the `count`.
 * @param {Question} question
 * @returns {any} a {@link Hint} or a {@link Verdict}
 */
export function answer(question) {
  if (typeof question.replay !== "string") throw new TypeError("replay must be a string");
  if (question.type === "hint")
    return hint(question.replay, Boolean(question.slides), question.flips !== false);
  return reviewOf(question.replay).judge(question.index);
}
