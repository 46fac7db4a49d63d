// The rules' own tables, for screens that show them.
import { engine } from "./load.js";

/**
 * The spawn shape of a kind, as a mask of a 4 × 4 box.
 * @param {number} kind 1-7
 * @param {boolean} classic
 */
export function shapeOf(kind, classic) {
  return engine().shapeOf(kind, classic);
}

/** What a mode's records go by, if it keeps any. @param {string} mode @returns {import("./types.js").Measure | undefined} */
export function measureOf(mode) {
  return engine().measureOf(mode);
}

/** Points at level 1, by lines cleared. */
export function scoreTables() {
  const names = ["plain", "mini", "full", "perfectClear", "classic", "allSpinMini", "retro"];
  return Object.fromEntries(names.map((name, index) => [name, [...engine().scoreTable(index)]]));
}
