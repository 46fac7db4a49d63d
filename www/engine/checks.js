// Checks on arguments, made here because the wasm bindings would quietly coerce a wrong type.

/** In the order of their numbers in Rust. */
const ACTIONS = ["left", "right", "softDrop", "hardDrop", "cw", "ccw", "flip", "hold"];

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function refusal(name, expected, value) {
  const isPrimitive = Object(value) !== value;
  const shown =
    typeof value === "string" ? `"${value.slice(0, 40)}"` : isPrimitive ? String(value) : "an object";
  return new Error(`${name} must be ${expected}, not ${shown}`);
}

/** @param {string} action */
export function actionNumber(action) {
  const number = ACTIONS.indexOf(action);
  if (number < 0) throw refusal("action", `one of ${ACTIONS.join(", ")}`, action);
  return number;
}

/** @param {number} time */
export function checkedTime(time, name = "time") {
  if (typeof time === "number" && time >= 0 && time <= Number.MAX_SAFE_INTEGER) return time;
  throw refusal(name, "a number of milliseconds from 0 to 2^53 - 1", time);
}
