// The page's end of a conversation with the bot.
import wasmUrl from "../../build/bot/bindings_bg.wasm";
import { onAbort } from "../base/lifetime.js";
import { compileModule, once } from "../engine/module.js";
import thinkerUrl from "./thinker.js?worker";
import { startThread } from "./thread.js";

/** @import { Connection, Listener } from "./thread.js" */

/** Compiled once, however many workers run it. */
const compile = once(() => compileModule(wasmUrl));

/**
 * Starts a bot, which lives until the signal aborts. Its first message is `info`, and one that it cannot
 * answer brings `error`. Rejects if it cannot be loaded.
 * @param {AbortSignal} signal
 * @param {Listener} onMessage
 * @returns {Promise<Connection["send"]>}
 */
export async function connectBot(signal, onMessage) {
  const module = await compile();
  signal.throwIfAborted();
  const { send, close } = await startThread(thinkerUrl, module, onMessage);
  onAbort(signal, close);
  signal.throwIfAborted();
  return send;
}
