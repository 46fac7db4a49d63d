// The bot. This has a wasm module of its own, and runs in www/workers/thinker.js.
import instantiate, * as wasm from "../../build/bot/bindings.js";

/** @typedef {{ level?: number, speed?: number, rung?: number, streak?: number }} Wish a level and perhaps a speed, or a rung and the streak that leaves it */
/** @typedef {{ level: number, speed: number, thought: number, rung?: number }} Strength in pieces a second, and ms a piece */
/** @typedef {{ key: import("./types.js").Action | "down" | "sonic", time: number }} Press its time is since the spawn */

/** @param {Wish} wish @returns {Strength} */
export function strengthFor({ level = 1, speed, rung, streak = 0 }) {
  const next = rung === undefined ? undefined : wasm.nextRung(rung, streak);
  return { rung: next, ...wasm.strength(next, level, speed) };
}

/** Must have resolved before a `Bot` is made, or the coach is asked. @param {WebAssembly.Module} module */
export const load = (module) => instantiate({ module_or_path: module });

/** @param {{ name: string, file: ArrayBuffer }} weights */
export const learn = ({ name, file }) => wasm.learn(name, new Uint8Array(file));

/** Throws if it has yet to learn the weights for versus. @param {string} rules */
export const prepare = (rules) => wasm.prepare(rules === "all-spin");

/**
 * What a player can see of a game, and who is to play it.
 * @typedef {object} Sight
 * @property {Uint8Array} cells of the packed buffer
 * @property {import("./types.js").State} state
 * @property {string} [bag] the pieces left in it
 * @property {number} level
 * @property {number} [seed] of its slips
 */

/** Thinks about one piece at a time. */
export class Bot {
  /** @type {wasm.Bot | undefined} */
  #thought;

  /** @param {Sight} sight */
  start({ cells, state, bag = "", level, seed = 0 }) {
    const { current, next, hold, lastLock, combo, chain, waiting, rules } = state;
    const counts = Uint32Array.of(lastLock?.lines ? combo + 1 : 0, chain, waiting, level, seed);
    this.stop();
    this.#thought = new wasm.Bot(
      cells,
      [`${current}${next}`, hold, bag].join(" "),
      rules === "all-spin",
      counts,
    );
  }

  /** @param {number} expansions @returns {boolean} whether there is more to think about */
  think(expansions) {
    return this.#thought?.think(expansions) ?? false;
  }

  /** Its choice as timed keys, after which it stops. @param {{ speed: number, sinceSpawn: number }} pace @returns {Press[]} */
  move({ speed, sinceSpawn }) {
    /** @type {Press["key"][]} */
    const path = this.#thought?.keys() ?? [];
    const times = wasm.schedule(speed, path.join(" "), sinceSpawn);
    this.stop();
    return path.concat("hardDrop").map((key, index) => ({ key, time: times[index] }));
  }

  stop() {
    this.#thought?.free();
    this.#thought = undefined;
  }
}
