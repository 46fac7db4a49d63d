// The page's end of the bot and the coach.
import wasmUrl from "../../build/bot/bindings_bg.wasm";
import allSpinUrl from "../../src/bot/weights/all-spin.bin";
import attackUrl from "../../src/bot/weights/attack.bin";
import digUrl from "../../src/bot/weights/dig.bin";
import { bytesAt, once } from "../engine/module.js";
import { Searcher, programOf } from "./searcher.js";
import scriptUrl from "./thinker.js?worker";

/** @import { Questions } from "../engine/coach.js" */
/** @typedef {<Type extends keyof Questions>(type: Type, question: Questions[Type][0] & { replay: string }) => Promise<Questions[Type][1]>} Ask */

const PROGRAM = programOf(scriptUrl, wasmUrl);
/** Each is downloaded when a search first asks for it. @type {Record<string, () => Promise<ArrayBuffer>>} */
const WEIGHTS = {
  attack: once(() => bytesAt(attackUrl)),
  "all-spin": once(() => bytesAt(allSpinUrl)),
  dig: once(() => bytesAt(digUrl)),
};

/** It lives until the signal aborts. thinker.js has its questions. @param {AbortSignal} signal @returns {(type: string, question?: unknown) => Promise<any>} */
export function startBot(signal) {
  const searcher = new Searcher(PROGRAM, signal);
  return (type, question) =>
    searcher.ask(type, question).catch(async (error) => {
      if (error.code !== "needs-weights") throw error;
      const [name] = error.values;
      await searcher.ask("learn", { name, file: await WEIGHTS[name]() });
      return searcher.ask(type, question);
    });
}

/** The same, for the coach's questions. @type {(signal: AbortSignal) => Ask} */
export const startCoach = startBot;
