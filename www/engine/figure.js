// What a still figure needs. This has a small wasm module of its own, which `load` must have fetched.
import instantiate, * as wasm from "../../build/figure/bindings.js";
import wasmUrl from "../../build/figure/bindings_bg.wasm";
import { checkedLines, checkedText, textsOf } from "./fumen-text.js";
import { moduleLoader } from "./module.js";

/** @typedef {NonNullable<import("./types.js").Page["piece"]>} Piece */
/** @typedef {{ board: string[], parts: number[] }} Picture `parts` tells pieces of one colour apart */

/**
 * @typedef {object} Figure
 * @property {(Picture & { piece: Piece | null })[]} pages
 * @property {{ comment: string, hold: string, queue: string }[]} captions by page. Their pieces are never mirrored
 * @property {(Picture & { lastPage: number })[]} merged each run of steps, with its cleared rows put back
 * @property {Picture & { piece: null }} [start] the source's page, with nothing of an answer on it
 */

export const load = moduleLoader(wasmUrl, instantiate);

/** For a caller that cannot wait. @param {(address: URL) => BufferSource} read */
export const loadNow = (read) => wasm.initSync({ module: read(wasmUrl) });

/** @param {import("./fumen-text.js").Source & { hold?: string, queue?: string, page?: number }} source its pieces are those in hand on that page @returns {Figure} */
export const readFigure = ({ hold = "", queue = "", page = 1, ...source }) =>
  wasm.readFigure(...textsOf(source), source.mirror, hold, checkedText("queue", queue), page - 1);

/** Each as it spawns, on the floor and at the left wall. @param {unknown} letters @param {boolean} mirror @returns {Piece[]} */
export const readPieces = (letters, mirror) => wasm.readPieces(checkedLines("queue", letters), mirror);
