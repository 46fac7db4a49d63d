// The bot. This has a wasm module of its own, and runs in www/bot/thinker.js.
import instantiate, { Bot as WasmBot, nextRung, schedule, strength } from "../../build/bot/bindings.js";

/** @typedef {{ type: string, [attribute: string]: any }} Message */
/** @typedef {{ level?: number, speed?: number, rung?: number, streak?: number }} Wish a level and perhaps a speed, or a rung and the streak that leaves it */
/** @typedef {{ level: number, speed: number, thought: number, rung?: number }} Strength in pieces a second, and ms a piece */

/** @param {Wish} wish */
function strengthFor({ level = 1, speed, rung, streak = 0 }) {
  const next = rung === undefined ? undefined : nextRung(rung, streak);
  return { type: "strength", rung: next, ...strength(next, level, speed) };
}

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
    if (message.type === "strength") return strengthFor(/** @type {Wish} */ (message.wish));
    if (message.type === "move") return this.#timedMove(message.speed, message.sinceSpawn);
    const reply = this.#wasm.receive(JSON.stringify(message));
    return reply ? JSON.parse(reply) : undefined;
  }

  /** The suggested move's keys, each with its time since the spawn. @param {number} speed @param {number} sinceSpawn */
  #timedMove(speed, sinceSpawn) {
    /** @type {string[]} */
    const path = this.receive({ type: "suggest" })?.moves[0]?.keys ?? [];
    const times = schedule(speed, path.join(" "), sinceSpawn);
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
