// Ranks and schedules. They are in the records module, which `load` must have fetched.
import * as wasm from "../../build/records/bindings.js";
import { MODES, RULES } from "../../build/tables.js";

export { blunderWinsAfter, outlineStrength, shapeWinsAfter } from "../../build/records/bindings.js";
export { load } from "./records-archive.js";

/** @typedef {{ tries: number, wins: number, streak: number, best: number, level: number }} Progress `best` is a streak, a combo or a time */

/** @param {Progress} before @param {boolean} isWon @param {number} topLevel @returns {Progress} */
export function progressAfter(before, isWon, topLevel) {
  const numbers = Uint32Array.of(before.tries, before.wins, before.streak, before.best, before.level);
  const [tries, wins, streak, best, level] = wasm.progressAfter(numbers, isWon, topLevel);
  return { tries, wins, streak, best, level };
}

/**
 * @param {import("./types.js").State} state
 * @param {number} result by the mode's own measure
 * @param {number} lines that a race was over
 * @returns {{ place: number, next?: number } | undefined}
 */
export const rankOf = ({ mode, rules }, result, lines) =>
  wasm.rankOf(MODES.indexOf(mode), RULES.indexOf(rules), result, lines);

/** 1 if the first result is the better, -1 if it is the worse, and 0 for a tie. @param {import("./types.js").Standing} one @param {import("./types.js").Standing} other */
export const compare = (one, other) =>
  wasm.compareStandings(one.measure, one.value, other.measure, other.value);
