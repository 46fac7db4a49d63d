// The page's end of the bot and the coach.
import wasmUrl from "../../build/bot/bindings_bg.wasm";
import { Searcher, programOf } from "./searcher.js";
import scriptUrl from "./thinker.js?worker";

/** @import { Questions } from "../engine/coach.js" */
/** @typedef {<Type extends keyof Questions>(type: Type, question: Questions[Type][0] & { replay: string }) => Promise<Questions[Type][1]>} Ask */

const PROGRAM = programOf(scriptUrl, wasmUrl);

/** It lives until the signal aborts. thinker.js has its questions. @param {AbortSignal} signal */
export const startBot = (signal) => new Searcher(PROGRAM, signal);

/** It lives until the signal aborts. @param {AbortSignal} signal @returns {Ask} */
export function startCoach(signal) {
  const searcher = startBot(signal);
  return (type, question) => searcher.ask(type, question);
}
