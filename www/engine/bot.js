// The bot. This has a wasm module of its own, and runs in www/workers/thinker.js.
import instantiate, * as wasm from "../../build/bot/bindings.js";
import { argumentsOf } from "./sight.js";

/** Must have resolved before a `Bot` is made, or the coach is asked. @param {WebAssembly.Module} module */
export const load = (module) => instantiate({ module_or_path: module });

/** @param {{ name: string, file: ArrayBuffer }} weights */
export const learn = ({ name, file }) => wasm.learn(name, new Uint8Array(file));

/** Throws if it has yet to learn the weights for versus. @param {string} rules */
export const prepare = (rules) => wasm.prepare(rules === "all-spin");

/** Thinks about one piece at a time. */
export class Bot {
  /** @type {wasm.Bot | undefined} */
  #thought;

  /** @param {import("./sight.js").Sight} sight */
  start(sight) {
    this.stop();
    this.#thought = new wasm.Bot(...argumentsOf(sight));
  }

  /** @param {number} expansions @returns {boolean} whether there is more to think about */
  think(expansions) {
    return this.#thought?.think(expansions) ?? false;
  }

  /** The keys before its hard drop, after which it stops. @returns {string[]} */
  move() {
    const path = this.#thought?.keys() ?? [];
    this.stop();
    return path;
  }

  stop() {
    this.#thought?.free();
    this.#thought = undefined;
  }
}
