// Checks on arguments, made here because the wasm bindings would quietly coerce a wrong type.
import { ACTIONS } from "../../build/tables.js";
import { notOneOf, wrongType } from "./errors.js";

/** @param {import("./types.js").Action} action */
export function actionNumber(action) {
  const number = ACTIONS.indexOf(action);
  if (number < 0) throw notOneOf("action", ACTIONS, action);
  return number;
}

/** @param {number} time */
export function checkedTime(time, name = "time") {
  if (typeof time === "number" && time >= 0 && time <= Number.MAX_SAFE_INTEGER) return time;
  throw wrongType(name, "a number of milliseconds from 0 to 2^53 - 1", time);
}
