// The solver and the dealer of drills. They have a wasm module of their own, and run in www/workers/solving.js.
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

/** @typedef {{ flips: boolean, isSrsPlus: boolean, isInstant: boolean }} Moves what the player can do; the last is of soft drop */

/**
 * Each kind of question, and its answer.
 * @typedef {object} Searches
 * @property {[{ board: string, lines: number, queue: string, hold: boolean, flips: boolean, lists: boolean }, Report]} solve
 * @property {[{ board: string, queue: string, hold: boolean, moves: Moves }, boolean | undefined]} canClear undefined if it cannot tell
 * @property {[{ boards: string, queue: string, hold: string, goal: string, isFair: boolean, moves: Moves, seed: number, ms: number }, Deal]} deal
 * @property {[{ name: string, level: number, moves: Moves, seed: number }, Deal]} generate
 * @property {[{ attack: number, burst: number, messiness: number, seed: number, end: number }, Uint32Array]} attacks times and lines in turn
 */

/** @type {{ [Type in keyof Searches]: (question: Searches[Type][0], onProgress: (share: number) => boolean) => Searches[Type][1] }} */
export const SEARCHES = {
  solve: ({ board, lines, queue, hold, flips, lists }, onProgress) =>
    wasm.solve(board, lines, queue, hold, flips, lists, onProgress),
  canClear: ({ board, queue, hold, moves }) => wasm.canClear(board, queue, hold, moves),
  deal({ boards, queue, hold, goal, isFair, moves, seed, ms }, onProgress) {
    const began = performance.now();
    const isStopped = (share = (performance.now() - began) / ms) => share >= 1 || onProgress(share);
    return wasm.deal(boards, queue, hold, goal, isFair, moves, seed, () => isStopped());
  },
  generate: ({ name, level, moves, seed }) => wasm.generate(name, level, moves, seed),
  attacks: ({ attack, burst, messiness, seed, end }) => wasm.attacks(attack, burst, messiness, seed, end),
};
