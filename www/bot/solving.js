// Runs the solver and the dealer. It is bundled alone.
import { SEARCHES, load } from "../engine/solver.js";

const PROGRESS_MS = 100;

/** @param {WebAssembly.Module} module @param {(message: object) => void} reply @returns {Promise<import("./thread.js").Connection>} */
export async function runOnPage(module, reply) {
  await load(module);
  let [isOpen, toldAt] = [true, 0];
  /** @param {number} share */
  function onProgress(share) {
    if (performance.now() - toldAt < PROGRESS_MS) return false;
    toldAt = performance.now();
    reply({ type: "progress", share });
    return !isOpen;
  }
  reply({ type: "info" });
  return {
    send({ type, values }) {
      toldAt = performance.now();
      try {
        reply({ type: "answer", answer: Reflect.get(SEARCHES, type)(...values, onProgress) });
      } catch (error) {
        reply({ type: "error", reason: Object(error).message });
      }
    },
    close: () => (isOpen = false),
  };
}

/** @param {WebAssembly.Module} module */
export async function runInWorker(module) {
  const { send } = await runOnPage(module, (message) => postMessage(message));
  onmessage = ({ data }) => send(data);
}
