// The rules' own tables, for screens that show them.
import { measureOf as wasmMeasureOf, scoreTable, shapeOf as wasmShapeOf } from "../../build/play/bindings.js";
import { requireInit } from "./load.js";

/**
 * The spawn shape of a kind, as a mask of a 4 × 4 box.
 * @param {number} kind 1-7
 * @param {boolean} classic
 */
export function shapeOf(kind, classic) {
  requireInit();
  return wasmShapeOf(kind, classic);
}

/** What a mode's records go by, if it keeps any. @param {string} mode @returns {import("./types.js").Measure | undefined} */
export function measureOf(mode) {
  requireInit();
  return wasmMeasureOf(mode);
}

/** Points at level 1, by lines cleared. */
export function scoreTables() {
  requireInit();
  const [plain, mini, full, perfectClear, classic] = [0, 1, 2, 3, 4].map((index) => [...scoreTable(index)]);
  return { plain, mini, full, perfectClear, classic };
}
