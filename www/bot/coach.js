import { onAbort } from "../base/lifetime.js";
import { connectBot } from "./client.js";

/**
 * Starts a coach, which lives until the signal aborts. Ask it one question at a time.
 * @param {AbortSignal} signal
 * @returns {Promise<(question: import("../engine/coach.js").Question) => Promise<any>>}
 */
export async function startCoach(signal) {
  /** @type {{ resolve: (reply: unknown) => void, reject: (error: unknown) => void } | undefined} */
  let waiting;
  const send = await connectBot(signal, (message) => {
    if (message.type === "error") waiting?.reject(new Error(message.reason));
    else if (message.type !== "info") waiting?.resolve(message);
  });
  onAbort(signal, () => waiting?.reject(signal.reason));
  return (question) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      waiting = { resolve, reject };
      send(question);
    });
}
