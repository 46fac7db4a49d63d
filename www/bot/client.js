// The page's end of a conversation with the bot.

/** @typedef {import("../engine/bot.js").Message} Message */
/** @typedef {{ send: (message: Message) => void, close: () => void }} Connection */

/**
 * Starts a bot. Its first message is `info`, and one that it cannot answer brings `error`. Rejects if it
 * cannot be loaded.
 * @param {(message: any) => void} onMessage
 * @returns {Promise<Connection>}
 */
export async function connectBot(onMessage) {
  const { address, runOnPage } = await import("./thinker.js");
  return startWorker(address, onMessage).catch(() => runOnPage(onMessage));
}

/**
 * A worker's script must be of the page's origin, but it may import a module from any.
 * @param {string} address
 * @param {(message: Message) => void} onMessage
 * @returns {Promise<Connection>}
 */
async function startWorker(address, onMessage) {
  const script = `import(${JSON.stringify(address)}).then((bot) => bot.runInWorker()).catch(() => postMessage(null))`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    const worker = new Worker(url);
    const info = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(null);
      };
    });
    const close = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    if (!info) {
      close();
      throw new Error("the worker did not start");
    }
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => onMessage({ type: "error", reason: event.message });
    onMessage(info);
    // Sent after the frame in hand, since the worker that it wakes may take this thread's core.
    return { send: (message) => void setTimeout(() => worker.postMessage(message)), close };
  } finally {
    URL.revokeObjectURL(url);
  }
}
