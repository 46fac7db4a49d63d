// The page's end of a conversation with the bot.
import wasmUrl from "../../build/bot/bindings_bg.wasm";
import { onAbort } from "../base/lifetime.js";
import { compileModule, downloaded, once } from "../engine/module.js";
import thinkerUrl from "./thinker.js?worker";

/** @typedef {{ type: string, [attribute: string]: any }} Message */
/** @typedef {{ send: (message: Message) => void, close: () => void }} Connection */
/** @typedef {(message: any) => void} Listener */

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
  const { send, close } = await startWorker(module, onMessage).catch(() => startOnPage(module, onMessage));
  onAbort(signal, close);
  signal.throwIfAborted();
  return send;
}

/** @param {WebAssembly.Module} module @param {Listener} onMessage */
async function startOnPage(module, onMessage) {
  /** @type {typeof import("./thinker.js")} */
  const thinker = await downloaded("the bot", import(/* @vite-ignore */ thinkerUrl.href));
  return thinker.runOnPage(module, onMessage);
}

/**
 * A worker's script must be of the page's origin, but it may import a module from any.
 * @param {WebAssembly.Module} module
 * @param {Listener} onMessage
 * @returns {Promise<Connection>}
 */
async function startWorker(module, onMessage) {
  const script = `onmessageerror = () => postMessage(null);
    onmessage = ({ data }) => import(${JSON.stringify(thinkerUrl)}).then((bot) => bot.runInWorker(data)).catch(onmessageerror);`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let started;
  try {
    const worker = (started = new Worker(url));
    const info = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
      worker.onerror = (event) => reject(event.preventDefault());
      worker.postMessage(module);
    });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => onMessage({ type: "error", reason: event.message });
    onMessage(info);
    return {
      // Sent after the frame in hand, since the worker that it wakes may take this thread's core.
      send: (message) => void setTimeout(() => worker.postMessage(message)),
      close() {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      },
    };
  } catch (error) {
    started?.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
}
