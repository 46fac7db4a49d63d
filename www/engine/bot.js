// The bot. This has a wasm module of its own, and runs in www/workers/thinker.js.
import instantiate, { Bot as WasmBot, nextRung, schedule, strength } from "../../build/bot/bindings.js";

/** @typedef {{ level?: number, speed?: number, rung?: number, streak?: number }} Wish a level and perhaps a speed, or a rung and the streak that leaves it */
/** @typedef {{ level: number, speed: number, thought: number, rung?: number }} Strength in pieces a second, and ms a piece */
/** @typedef {{ key: import("./types.js").Action | "down" | "sonic", time: number }} Press its time is since the spawn */

/** @param {Wish} wish @returns {Strength} */
export function strengthFor({ level = 1, speed, rung, streak = 0 }) {
  const next = rung === undefined ? undefined : nextRung(rung, streak);
  return { rung: next, ...strength(next, level, speed) };
}

/** Must have resolved before a `Bot` is made, or the coach is asked. @param {WebAssembly.Module} module */
export const load = (module) => instantiate({ module_or_path: module });

/** The same bot that speaks the Tetris Bot Protocol elsewhere. */
export class Bot {
  #wasm = new WasmBot();

  /** @param {object} message */
  #tell(message) {
    const reply = JSON.parse(this.#wasm.receive(JSON.stringify(message)) ?? "{}");
    if (reply.type === "error") throw new Error(reply.reason);
    return reply;
  }

  /** @param {object} position as the protocol's `start` has it */
  start(position) {
    this.#tell({ type: "start", ...position });
  }

  /** Its choice as timed keys, after which it stops. @param {{ speed: number, sinceSpawn: number }} pace @returns {Press[]} */
  move({ speed, sinceSpawn }) {
    /** @type {Press["key"][]} */
    const path = this.#tell({ type: "suggest" }).moves[0]?.keys ?? [];
    const times = schedule(speed, path.join(" "), sinceSpawn);
    this.stop();
    return path.concat("hardDrop").map((key, index) => ({ key, time: times[index] }));
  }

  stop() {
    this.#tell({ type: "stop" });
  }

  /** @param {number} expansions @returns {boolean} whether there is more to think about */
  think(expansions) {
    return this.#wasm.think(expansions);
  }

  free() {
    this.#wasm.free();
  }
}
