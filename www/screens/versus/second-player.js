import { connectedPads } from "../../controls/gamepad.js";
import { bindKeyboard } from "../../controls/keyboard.js";
import { handlingOf } from "../../play/modes.js";

/** @import { Action } from "../../engine/types.js" */
/** @import { Command, Bindings } from "../../store/settings.js" */

/** Each player has one end of the keyboard. Restart has no key: a slip would end the other's game too. @type {Bindings[]} */
export const SHARED_KEYS = [
  {
    left: ["KeyA"],
    right: ["KeyD"],
    softDrop: ["KeyS"],
    hardDrop: ["KeyW"],
    ccw: ["KeyC"],
    cw: ["KeyV"],
    hold: ["KeyB"],
    pause: ["Escape", "KeyP"],
  },
  {
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    softDrop: ["ArrowDown"],
    hardDrop: ["ArrowUp"],
    ccw: ["Comma"],
    cw: ["Period"],
    hold: ["Slash"],
  },
];
const NO_PAD = -1;

/** The person at the other board. Their presses go by the first player's clock. */
export class SecondPlayer {
  #app;
  /** What each key or pad button is holding. @type {Map<string, Action>} */
  #held = new Map();

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * Shares the keyboard and pads between the two games until the signal aborts.
   * @param {import("../../play/play.js").Play} play the first player's
   * @param {import("../../engine/index.js").Game} game
   * @param {AbortSignal} signal
   */
  bind(play, game, signal) {
    const { controls, engine, host, pads, settings } = this.#app;
    const held = this.#held;
    /** @param {Action} action @param {boolean} pressed @param {number} stamp */
    const send = (action, pressed, stamp) => play.advance(stamp) && game.input(action, pressed, play.time);
    const receiver = {
      /** @param {string} source @param {Command} command @param {number} stamp */
      press(source, command, stamp) {
        if (command === "pause") return play.pause();
        if (command === "restart" || command === "undo" || command === "redo" || command === "hint") return;
        held.set(source, command);
        send(command, true, stamp);
      },
      /** @param {string} source @param {number} stamp */
      release(source, stamp) {
        const action = held.get(source);
        held.delete(source);
        if (action && ![...held.values()].includes(action)) send(action, false, stamp);
      },
      releaseAll() {
        held.clear();
        engine.releaseAll(game, play.time);
      },
    };
    const indexes = connectedPads().map(({ index }) => index);
    const [firstPad, secondPad] = indexes.length > 1 ? indexes : [NO_PAD, indexes[0] ?? NO_PAD];
    controls.bind(play, signal, SHARED_KEYS[0], firstPad);
    bindKeyboard(host, SHARED_KEYS[1], receiver, signal);
    pads.bind(settings.values.modernPad, receiver, signal, secondPad);
  }

  /** The clock has started. @param {import("../../engine/index.js").Game} game @param {number} time */
  run(game, time) {
    const { engine, settings } = this.#app;
    engine.changeHandling(game, handlingOf(settings.values), time);
    for (const action of this.#held.values()) engine.charge(game, action, time);
  }

  /** The clock has stopped. @param {import("../../engine/index.js").Game} game @param {number} time */
  rest(game, time) {
    this.#held.clear();
    this.#app.engine.releaseAll(game, time);
  }
}
