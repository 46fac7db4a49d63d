import { listen } from "../base/dom.js";
import { TouchButtons } from "../controls/buttons.js";
import { bindKeyboard } from "../controls/keyboard.js";
import { bindGestures, holdStill, vibrate } from "../controls/touch.js";
import { commandName } from "./command-text.js";

/** Small boards would otherwise need too fine a touch. */
const SHORTEST_STEP = 22;

/** Joins the keyboard, the touch screen and pads to a game, as the settings say. */
export class Controls {
  #isHandheld = matchMedia("(pointer: coarse)").matches;
  /** Whether the player has a touch screen in use. */
  isTouch = this.#isHandheld;
  #app;
  #buttons;

  /** @param {import("./app.js").App} app @param {AbortSignal} signal */
  constructor(app, signal) {
    this.#app = app;
    this.#buttons = new TouchButtons(app.arena);
    listen(
      app.root,
      "pointerdown",
      signal,
      (event) => (this.isTouch = event.pointerType === "touch" || this.#isHandheld),
    );
    signal.addEventListener("abort", () => this.#buttons.dispose());
  }

  get usesGestures() {
    return this.isTouch && !this.#usesButtons;
  }

  get #usesButtons() {
    return this.isTouch && this.#app.settings.values.touch === "buttons";
  }

  /** Shows the touch buttons for a rule set, if they are in use. @param {"modern" | "classic"} [rules] */
  dress(rules) {
    const classic = rules === "classic";
    const app = this.#app;
    const nameOf = (/** @type {import("../engine/types.js").Action} */ action) =>
      commandName(app, action, classic);
    this.#buttons.show(
      rules && this.#usesButtons ? { settings: app.settings.values, classic, nameOf } : undefined,
    );
  }

  /** @param {import("../play/play.js").Play} play @param {AbortSignal} signal @param {number} [padIndex] every pad by default */
  bind(play, signal, keys = this.#app.keys, padIndex = undefined) {
    const { host, arena, pads, settings } = this.#app;
    const { classic } = play.read();
    holdStill(arena, signal);
    bindKeyboard(host, keys, play, signal);
    pads.bind(settings.values[classic ? "classicPad" : "modernPad"], play, signal, padIndex);
    if (this.#usesButtons) return this.#buttons.bind(play, signal);
    const step = () => (Math.max(SHORTEST_STEP, play.stage.cell) * 100) / settings.values.sensitivity;
    bindGestures(arena, play, { classic, step, onDrop: () => vibrate(settings.values, 12) }, signal);
  }
}
