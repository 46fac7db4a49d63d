// Runs the bot and the coach: in a worker if there can be one, and otherwise on the page. It is bundled alone.
import { Bot, load } from "../engine/bot.js";
import { ANSWERS } from "../engine/coach.js";

/** @import { Connection, Message } from "./thread.js" */

/** Even a worker rests between slices: on two cores, one that never does delays the page's frames. */
const SLICE_MS = 2;
const REST_MS = 4;
const EXPANSIONS_BETWEEN_CLOCK_READS = 8;

/**
 * Answers messages, and thinks in short slices between them.
 * @param {WebAssembly.Module} module
 * @param {(message: object) => void} reply
 * @returns {Promise<Connection>}
 */
async function run(module, reply) {
  await load(module);
  const bot = new Bot();
  let isOpen = true;
  let isSliceDue = false;

  function thinkLater() {
    if (!isSliceDue) setTimeout(think, REST_MS);
    isSliceDue = true;
  }
  function think() {
    isSliceDue = false;
    const until = performance.now() + SLICE_MS;
    while (isOpen && bot.think(EXPANSIONS_BETWEEN_CLOCK_READS)) {
      if (performance.now() >= until) return thinkLater();
    }
  }
  /** @param {Message} message @returns {object | undefined} */
  function respond(message) {
    try {
      if (Object.hasOwn(ANSWERS, message.type)) return Reflect.get(ANSWERS, message.type)(message);
      thinkLater();
      return bot.receive(message);
    } catch (error) {
      return { type: "error", reason: error instanceof Error ? error.message : String(error) };
    }
  }

  reply(bot.info());
  return {
    send(message) {
      const response = isOpen && respond(message);
      if (response) reply(response);
    },
    close() {
      if (isOpen) bot.free();
      isOpen = false;
    },
  };
}

/** @param {WebAssembly.Module} module */
export async function runInWorker(module) {
  const bot = await run(module, (message) => postMessage(message));
  onmessage = ({ data }) => (data?.type === "quit" ? close() : bot.send(data));
}

/** Each message is a task of its own, as with a worker. @param {WebAssembly.Module} module @param {(message: object) => void} reply @returns {Promise<Connection>} */
export async function runOnPage(module, reply) {
  const bot = await run(module, reply);
  return { send: (message) => void setTimeout(bot.send, 0, message), close: bot.close };
}
