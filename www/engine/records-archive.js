// Lays out the book of bests for the screen. This has a wasm module of its own, so load it only with import().
import instantiate, * as wasm from "../../build/records/bindings.js";
import wasmUrl from "../../build/records/bindings_bg.wasm";
import { moduleLoader } from "./module.js";

/** @import { RecordEntry } from "./types.js" */

/**
 * @typedef {object} List which results compete
 * @property {number[]} key
 * @property {Exclude<import("./types.js").State["mode"], "practice" | "versus">} mode
 * @property {import("./types.js").Rules} rules
 * @property {number | null} day of a daily
 * @property {number | null} length 0 if endless; null where the mode has no choice
 * @property {number | null} level
 * @property {number | null} lockDelay null if it is the mode's own
 * @property {"score" | "time" | "lines"} measure what it ranks by
 */

/** @typedef {List & RecordEntry & { place: number | null, grade: number | null }} Result its place is from 1, if it is among the best ten; its grade is what the score alone earns */

/** Must have resolved before any other function here is called. */
export const load = moduleLoader(wasmUrl, instantiate);

/** A save's results and these others, by list and best first. @param {string} save @param {(RecordEntry & { key?: number[] })[]} [more] @returns {Result[]} */
export function listResults(save, more = []) {
  const numbers = more.flatMap(({ key, score, time, lines, pieces, date }) =>
    key ? [...key, score, time, lines, pieces, date] : [],
  );
  return wasm.listResults(save, Float64Array.from(numbers));
}

/** @param {string} save */
export function totalsOf(save) {
  const [games, time, lines, pieces] = wasm.totalsOf(save);
  return { games, time, lines, pieces };
}

/** Whether no character has been changed or lost. @param {string} replay of one board, or both */
export const isIntact = (replay) => replay.split("~").every((board) => wasm.isIntact(board));

/** Tells apart the lists of one mode. @param {List} list */
export const listOf = ({ rules, day, length, level, lockDelay }) =>
  [rules === "modern" ? null : rules, day, length, level, lockDelay]
    .filter((part) => part !== null)
    .join("-");
