// Reads the events that src/frame/ packs as numbers.
import { EVENTS, SPINS, STEPS } from "../../build/tables.js";

/** @import { Cell, GameEvent, LockEvent, Step } from "./types.js" */

/**
 * @param {Float64Array} numbers
 * @returns {GameEvent}
 */
export function readEvent(numbers) {
  const type = EVENTS[numbers[0]];
  if (type === "fault") return { type, used: numbers[1], best: readSteps(numbers[2]) };
  if (type === "hardDrop") return { type, kind: numbers[1], rows: numbers[2], cells: cells(numbers) };
  return type === "lock" || type === "clear" ? readLock(type, numbers) : { type };
}

/**
 * @param {LockEvent["type"]} type
 * @param {Float64Array} numbers
 * @returns {LockEvent}
 */
export function readLock(type, numbers) {
  const [, kind, rowBits, lines, spin, backToBack, combo, perfectClear, attack, points] = numbers;
  const rows = [];
  // Forty rows are too many for JavaScript's 32-bit operators.
  for (let y = 0, rest = rowBits; rest > 0; y++, rest = Math.floor(rest / 2)) {
    if (rest % 2) rows.push(y);
  }
  return {
    type,
    kind,
    cells: cells(numbers),
    rows,
    lines,
    spin: SPINS[spin],
    backToBack: backToBack > 0,
    combo,
    perfectClear: perfectClear > 0,
    attack,
    points,
  };
}

/**
 * @param {Float64Array} numbers
 * @returns {Cell[]}
 */
function cells(numbers) {
  return [10, 12, 14, 16].map((index) => [numbers[index], numbers[index + 1]]);
}

/** @param {number} digits in octal, the first lowest @returns {Step[]} */
export const readSteps = (digits) =>
  digits > 0 ? [/** @type {Step} */ (STEPS[digits & 7]), ...readSteps(digits >> 3)] : [];
