// Reads the events that src/frame/ packs as numbers.

/** @import { Cell, GameEvent, LockEvent, Spin, Step } from "./types.js" */

const PLAIN_TYPES = /** @type {const} */ (["move", "turn", "hold", "softDrop", "levelUp", "end"]);
const HARD_DROP = 6;
const LOCK = 7;
const GARBAGE = 9;
const FAULT = 10;
const STEPS = /** @type {const} */ (["left", "right", "slideLeft", "slideRight", "cw", "ccw"]);
/** @type {Spin[]} */
const SPINS = ["none", "mini", "full"];

/**
 * @param {Float64Array} numbers
 * @returns {GameEvent}
 */
export function readEvent(numbers) {
  const code = numbers[0];
  if (code < HARD_DROP) return { type: PLAIN_TYPES[code] };
  if (code === GARBAGE) return { type: "garbage" };
  if (code === FAULT) {
    /** @type {Step[]} */
    const best = [];
    for (let digits = numbers[2]; digits > 0; digits >>= 3) best.push(STEPS[(digits & 7) - 1]);
    return { type: "fault", used: numbers[1], best };
  }
  if (code === HARD_DROP)
    return { type: "hardDrop", kind: numbers[1], rows: numbers[2], cells: cells(numbers) };
  return readLock(code === LOCK ? "lock" : "clear", numbers);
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
