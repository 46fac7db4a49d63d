// Runs a search in a worker if there can be one, and otherwise on the page.
import { downloaded } from "../engine/module.js";

/** @typedef {{ type: string, [attribute: string]: any }} Message */
/** @typedef {{ send: (message: Message) => void, close: () => void }} Connection */
/** @typedef {(message: any) => void} Listener */

/** The script exports `runInWorker` and `runOnPage`, and its first message is `info`. @type {typeof startOnPage} */
export const startThread = (scriptUrl, module, onMessage) =>
  startWorker(scriptUrl, module, onMessage).catch(() => startOnPage(scriptUrl, module, onMessage));

/** @param {URL} scriptUrl @param {WebAssembly.Module} module @param {Listener} onMessage @returns {Promise<Connection>} */
async function startOnPage(scriptUrl, module, onMessage) {
  const script = await downloaded("a search", import(/* @vite-ignore */ scriptUrl.href));
  return script.runOnPage(module, onMessage);
}

/**
 * A worker's script must be of the page's origin, but it may import a module from any.
 * @param {URL} scriptUrl
 * @param {WebAssembly.Module} module
 * @param {Listener} onMessage
 * @returns {Promise<Connection>}
 */
async function startWorker(scriptUrl, module, onMessage) {
  const script = `onmessageerror = () => postMessage(null);
    onmessage = ({ data }) => import(${JSON.stringify(scriptUrl)}).then((script) => script.runInWorker(data)).catch(onmessageerror);`;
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
