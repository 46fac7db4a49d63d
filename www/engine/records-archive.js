// Lists and imports records. This has a wasm module of its own, so load it only with import().
import instantiate, * as wasm from "../../build/records/bindings.js";
import wasmUrl from "../../build/records/bindings_bg.wasm";
import { moduleLoader } from "./module.js";

/** @typedef {{ save: string, replays: string }} Snapshot */

/**
 * @typedef {object} Result
 * @property {Exclude<import("./types.js").State["mode"], "practice" | "versus">} mode
 * @property {import("./types.js").Rules} rules
 * @property {number | null} day of a daily
 * @property {number | null} length 0 if endless; null where the mode has no choice
 * @property {number | null} level
 * @property {number | null} lockDelay null if it is the mode's own
 * @property {"score" | "time" | "lines"} measure what it ranks by
 * @property {number | null} place from 1, if it is among the best ten
 * @property {number} score
 * @property {number} time
 * @property {number} lines
 * @property {number} pieces
 * @property {number} date
 * @property {string | null} replay
 */

/** Must have resolved before any other function here is called. */
export const load = moduleLoader(wasmUrl, instantiate);

/** @param {import("./records.js").Records} records @returns {Snapshot} */
export function snapshotOf(records) {
  const [save, ...replays] = records.snapshot().split(" ");
  return { save, replays: replays.join(" ") };
}

/** @param {import("./records.js").Records} records */
export function listRecords(records) {
  const { save, replays } = snapshotOf(records);
  const [games, time, lines, pieces] = wasm.totalsOf(save);
  const results = /** @type {Result[]} */ (wasm.listResults(save, replays));
  return { results, totals: { games, time, lines, pieces } };
}

/** Tells apart the lists of one mode. @param {Result} result */
export const listOf = ({ rules, day, length, level, lockDelay }) =>
  [rules === "modern" ? null : rules, day, length, level, lockDelay]
    .filter((part) => part !== null)
    .join("-");

/** The results that a game under these options competes with, best first. @param {import("./records.js").Records} records @param {import("./types.js").Options} options */
export function rivalsOf(records, options) {
  const [best, { results }] = [records.best(options), listRecords(records)];
  const first = results.find(({ date, time }) => date === best?.date && time === best.time);
  return results.filter((result) => result.mode === first?.mode && listOf(result) === listOf(first));
}

/**
 * @template Outcome
 * @param {() => Outcome} work
 * @returns {Outcome | { fault: "damaged" | "cutOff" | "newer" | "tooMany" | "unsaved" }}
 */
function refusing(work) {
  try {
    return work();
  } catch (fault) {
    if (typeof fault !== "string") throw fault;
    return { fault: /** @type {"damaged"} */ (fault) };
  }
}

/** Counts the results that an import would add, and changes nothing. @param {Snapshot} theirs */
export const checkRecords = ({ save, replays }) =>
  refusing(() => ({ added: wasm.checkRecords(save, replays) }));

/** Merges into the store, where every `Records` finds it. @param {Snapshot} theirs */
export const importRecords = ({ save, replays }) =>
  refusing(() => ({ hasDroppedReplays: wasm.importRecords(save, replays) }));
