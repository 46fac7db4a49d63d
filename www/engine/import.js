// The reader of TETR.IO's files. It has a wasm module of its own, and runs in www/workers/importing.js.
import instantiate, { readTetrio } from "../../build/import/bindings.js";

/** @typedef {Required<Omit<import("../play/history.js").Played, "date" | "key" | "names" | "place" | "checksum" | "blunders" | "imported">>} Stats */

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {number} seed
 * @property {boolean} isWinner
 * @property {import("./types.js").Placement[]} placements if they were asked for
 * @property {string} [mismatch] a total that the file and the simulation disagree on. There is then no game
 * @property {{ replay: string, stats: Stats, board: string[] }} [shown] unless the board is a size that ours cannot show
 */
/** @typedef {{ mode: string, date: string, rounds: Board[][] }} TetrioFile */

/** @param {WebAssembly.Module} module */
export const load = (module) => instantiate({ module_or_path: module });

/** @param {{ text: string, listsPlacements: boolean }} question @returns {TetrioFile} */
export const read = ({ text, listsPlacements }) => readTetrio(text, listsPlacements);
