// The solver and the dealer of drills. They have a wasm module of their own, and run in www/bot/solving.js.
import instantiate, * as wasm from "../../build/drills/bindings.js";

/**
 * @typedef {object} Report queues are split by spaces
 * @property {number} total
 * @property {number} solved
 * @property {number} lines
 * @property {number} pieces
 * @property {string} failing
 * @property {{ board: string[], queues: string, leftover: string }[]} [solutions]
 * @property {number[]} [smallSet]
 * @property {number[]} [leftover] in the order IJLOSTZ
 */

/**
 * @typedef {object} Deal
 * @property {string[][]} boards the drill's, or the one that was generated
 * @property {string} queue
 * @property {string} [goal]
 * @property {{ index: number, pages: import("./types.js").Page[] }[]} answers for each board that has one
 * @property {number} [topLevel]
 */

/** @param {WebAssembly.Module} module */
export const load = (module) => instantiate({ module_or_path: module });

/** src/wasm/drills.rs has their arguments. */
export const SEARCHES = {
  solve: wasm.solve,
  canClear: wasm.canClear,
  deal: wasm.deal,
  generate: wasm.generate,
  attacks: wasm.attacks,
};
