// A search's own end of its conversation with searcher.js.

/** @typedef {{ id: number, type: string, question: any }} Request */
/** @typedef {{ id?: number, answer?: unknown, share?: number, error?: { message: string } }} Reply with no id, the thread has crashed */
/** @typedef {(share: number) => boolean} OnProgress returns true to stop the search */
/** @typedef {(module: WebAssembly.Module, reply: (reply: Reply) => void) => Promise<import("./searcher.js").Thread>} Start */

const PROGRESS_MS = 100;

/**
 * @param {Record<string, (question: any, onProgress: OnProgress) => unknown>} answers
 * @param {(reply: Reply) => void} reply
 * @param {() => void} [onClose]
 * @returns {import("./searcher.js").Thread}
 */
export function serve(answers, reply, onClose) {
  let isOpen = true;
  return {
    send({ id, type, question }) {
      let toldAt = performance.now();
      /** @type {OnProgress} */
      function onProgress(share) {
        if (performance.now() - toldAt < PROGRESS_MS) return false;
        toldAt = performance.now();
        reply({ id, share });
        return !isOpen;
      }
      try {
        reply({ id, answer: answers[type](question, onProgress) });
      } catch (error) {
        // Posting an Error would drop all but its message.
        reply({ id, error: { ...Object(error), message: Object(error).message } });
      }
    },
    close() {
      if (isOpen) onClose?.();
      isOpen = false;
    },
  };
}
