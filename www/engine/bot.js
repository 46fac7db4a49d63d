// The bot. This has a wasm module of its own, so load it only with import().
import instantiate, { Bot as WasmBot } from "../../build/bot/bindings.js";
import wasmUrl from "../../build/bot/bindings_bg.wasm";
import { moduleLoader } from "./module.js";

/** @typedef {{ type: string, [attribute: string]: any }} Message */

/** Must have resolved before a `Bot` is made, or the coach is asked. */
export const load = moduleLoader(wasmUrl, instantiate);

/** Speaks the Tetris Bot Protocol, in objects. */
export class Bot {
  #wasm = new WasmBot();

  /** @returns {Message} */
  info() {
    return JSON.parse(WasmBot.info());
  }

  /** @param {Message} message @returns {Message | undefined} the reply, if it calls for one */
  receive(message) {
    const reply = this.#wasm.receive(JSON.stringify(message));
    return reply ? JSON.parse(reply) : undefined;
  }

  /** @param {number} expansions @returns {boolean} whether there is more to think about */
  think(expansions) {
    return this.#wasm.think(expansions);
  }

  free() {
    this.#wasm.free();
  }
}
