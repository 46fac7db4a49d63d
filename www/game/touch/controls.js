import { TouchButtons, bindGestures, holdStill, vibrate } from "../../controls/touch/index.js";
import { commandName } from "../../ui/command-text.js";

/** Small boards would otherwise need too fine a touch. */
const SHORTEST_STEP = 22;

/** Joins the touch screen to a table: by buttons or by gestures, as the settings say. */
export class TouchControls {
  /** @type {TouchButtons | undefined} */
  #buttons;
  #table;
  #hasFlips;

  /** @param {import("../table.js").Table} table @param {() => boolean} hasFlips */
  constructor(table, hasFlips) {
    this.#hasFlips = hasFlips;
    this.#table = table;
  }

  /** Shows the buttons, if they are in use. @param {boolean} isWanted */
  arrange(isWanted) {
    const { context, area, signal, rules } = this.#table;
    const { usesButtons } = context.devices;
    const nameOf = (/** @type {import("../../engine/types.js").Action} */ action) =>
      commandName(context, action, rules);
    if (usesButtons) this.#buttons ??= new TouchButtons(area, signal);
    this.#buttons?.show(
      isWanted && usesButtons
        ? { settings: context.settings.values, rules, nameOf, hasFlips: this.#hasFlips() }
        : undefined,
    );
  }

  /** @param {import("../../play/human-input.js").HumanInput} human @param {AbortSignal} signal */
  bind(human, signal) {
    const { context, area, stage, rules } = this.#table;
    const { devices, settings } = context;
    holdStill(area, signal);
    if (devices.usesButtons) {
      this.arrange(true);
      return this.#buttons?.bind(human, signal);
    }
    const scale = () => area.getBoundingClientRect().width / area.offsetWidth;
    const step = () => (Math.max(SHORTEST_STEP, stage.cell * scale()) * 100) / settings.values.sensitivity;
    const onDrop = () => vibrate(settings.values, 12);
    bindGestures(area, human, { ...rules, step, onDrop }, signal);
  }
}
