import { connectBot } from "../../bot/client.js";

/**
 * Starts a coach, which lives until the signal aborts. Ask it one question at a time.
 * @param {AbortSignal} signal
 * @returns {Promise<(question: import("../../engine/coach.js").Question) => Promise<any>>}
 */
export async function startCoach(signal) {
  /** @type {{ resolve: (reply: unknown) => void, reject: (error: unknown) => void } | undefined} */
  let waiting;
  const bot = await connectBot((message) => {
    if (message.type === "error") waiting?.reject(new Error(message.reason));
    else if (message.type !== "info") waiting?.resolve(message);
  });
  const close = () => {
    bot.close();
    waiting?.reject(signal.reason);
  };
  if (signal.aborted) close();
  signal.addEventListener("abort", close);
  return (question) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      waiting = { resolve, reject };
      bot.send(question);
    });
}
