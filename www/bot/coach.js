import { onAbort } from "../base/lifetime.js";
import { connectBot } from "./client.js";

/** @import { Questions } from "../engine/coach.js" */
/** @typedef {<Type extends keyof Questions>(type: Type, question: Questions[Type][0] & { replay: string }) => Promise<Questions[Type][1]>} Ask */

/**
 * Starts a coach, which lives until the signal aborts, and answers in the order asked.
 * @param {AbortSignal} signal
 * @returns {Promise<Ask>}
 */
export async function startCoach(signal) {
  /** @type {{ resolve: (reply: any) => void, reject: (error: unknown) => void }[]} */
  const waiting = [];
  const send = await connectBot(signal, (message) => {
    if (message.type === "error") waiting.shift()?.reject(new Error(message.reason));
    else if (message.type !== "info") waiting.shift()?.resolve(message);
  });
  onAbort(signal, () => waiting.forEach(({ reject }) => reject(signal.reason)));
  return (type, question) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      waiting.push({ resolve, reject });
      send({ type, ...question });
    });
}
