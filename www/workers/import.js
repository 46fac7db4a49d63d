// The page's end of the importer.
import wasmUrl from "../../build/import/bindings_bg.wasm";
import scriptUrl from "./importing.js?worker";
import { Searcher, programOf } from "./searcher.js";

/** @import { TetrioFile } from "../engine/import.js" */

const PROGRAM = programOf(scriptUrl, wasmUrl);

/** It lives until the signal aborts. A text that is no TETR.IO file gives nothing. @param {AbortSignal} signal */
export function startImporter(signal) {
  const searcher = new Searcher(PROGRAM, signal);
  /** @param {string} text @returns {Promise<TetrioFile | undefined>} */
  return async (text, listsPlacements = false) =>
    /^\s*\{/.test(text)
      ? searcher.ask("read", { text, listsPlacements }).catch((error) => {
          if (error.code !== "not-a-replay") throw error;
        })
      : undefined;
}
