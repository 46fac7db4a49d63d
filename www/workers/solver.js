// The page's end of the solver.
import wasmUrl from "../../build/drills/bindings_bg.wasm";
import { Searcher, programOf } from "./searcher.js";
import scriptUrl from "./solving.js?worker";

/** @import { Searches } from "../engine/solver.js" */
/** @typedef {<Type extends keyof Searches>(type: Type, question: Searches[Type][0], control?: import("./searcher.js").Control) => Promise<Searches[Type][1]>} Ask */

const PROGRAM = programOf(scriptUrl, wasmUrl);

/** It lives until the signal aborts. @param {AbortSignal} signal @returns {Ask} */
export function startSolver(signal) {
  const searcher = new Searcher(PROGRAM, signal);
  return (type, question, control) => searcher.ask(type, question, control);
}
