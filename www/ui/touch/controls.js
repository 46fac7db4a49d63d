import { TouchButtons, bindGestures, holdStill, vibrate } from "../../controls/touch/index.js";
import { commandName } from "../command-text.js";

/** Small boards would otherwise need too fine a touch. */
const SHORTEST_STEP = 22;

/** @typedef {import("../game/arena.js").Arena & { rules: import("../../play/rule-sets.js").RuleSet }} Played */

/** Joins the touch screen to a sitting: by buttons or by gestures, as the settings say. */
export class TouchControls {
  /** @type {TouchButtons | undefined} */
  #buttons;
  #sitting;

  /** @param {Played} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** Shows the buttons, if they are in use. @param {boolean} isWanted */
  dress(isWanted) {
    const { context, area, signal, rules } = this.#sitting;
    const { usesButtons } = context.devices;
    const nameOf = (/** @type {import("../../engine/types.js").Action} */ action) =>
      commandName(context, action, rules);
    if (usesButtons) this.#buttons ??= new TouchButtons(area, signal);
    this.#buttons?.show(
      isWanted && usesButtons ? { settings: context.settings.values, rules, nameOf } : undefined,
    );
  }

  /** @param {import("../../play/hands.js").Hands} hands @param {AbortSignal} signal */
  bind(hands, signal) {
    const { context, area, stage, rules } = this.#sitting;
    const { devices, settings } = context;
    holdStill(area, signal);
    if (devices.usesButtons) {
      this.dress(true);
      return this.#buttons?.bind(hands, signal);
    }
    const scale = () => area.getBoundingClientRect().width / area.offsetWidth;
    const step = () => (Math.max(SHORTEST_STEP, stage.cell * scale()) * 100) / settings.values.sensitivity;
    const onDrop = () => vibrate(settings.values, 12);
    bindGestures(area, hands, { ...rules, step, onDrop }, signal);
  }
}
