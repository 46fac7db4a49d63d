// The bot. This has a wasm module of its own, and runs in www/bot/thinker.js.
import instantiate, { Bot as WasmBot, schedule, thoughtMs } from "../../build/bot/bindings.js";

/** @typedef {{ type: string, [attribute: string]: any }} Message */

/** Must have resolved before a `Bot` is made, or the coach is asked. @param {WebAssembly.Module} module */
export const load = (module) => instantiate({ module_or_path: module });

/** Speaks the Tetris Bot Protocol, in objects, and answers two questions on pace. */
export class Bot {
  #wasm = new WasmBot();

  /** @returns {Message} */
  info() {
    return JSON.parse(WasmBot.info());
  }

  /** @param {Message} message @returns {Message | undefined} the reply, if it calls for one */
  receive(message) {
    if (message.type === "pace") return { type: "pace", thought: thoughtMs(message.level) };
    if (message.type === "move") return this.#timedMove(message.level, message.sinceSpawn);
    const reply = this.#wasm.receive(JSON.stringify(message));
    return reply ? JSON.parse(reply) : undefined;
  }

  /** The suggested move's keys, each with its time since the spawn. @param {number} level @param {number} sinceSpawn */
  #timedMove(level, sinceSpawn) {
    /** @type {string[]} */
    const path = this.receive({ type: "suggest" })?.moves[0]?.keys ?? [];
    const times = schedule(level, path.join(" "), sinceSpawn);
    return {
      type: "presses",
      presses: [...path, "hardDrop"].map((key, index) => ({ key, time: times[index] })),
    };
  }

  /** @param {number} expansions @returns {boolean} whether there is more to think about */
  think(expansions) {
    return this.#wasm.think(expansions);
  }

  free() {
    this.#wasm.free();
  }
}
