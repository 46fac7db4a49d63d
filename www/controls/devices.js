import { listen } from "../base/dom.js";
import { layoutLabels, printedLabel } from "./key-labels.js";
import { bindKeyboard, commandFor, mendCode } from "./keyboard.js";

/** @import { Bindings } from "../store/settings.js" */
/** @import { Receiver } from "./keyboard.js" */
/** @import { PadHost, Pads } from "./pads/index.js" */

export function connectedPads() {
  try {
    return /** @type {Gamepad[]} */ ([...navigator.getGamepads()].filter(Boolean));
  } catch {
    // Missing on an insecure page, and forbidden in some frames.
    return [];
  }
}

/** One element's keyboard, touch screen and pads. The code for pads loads only once there is one. */
export class Devices {
  #isHandheld = matchMedia("(pointer: coarse)").matches;
  /** Whether the player has a touch screen in use. */
  isTouch = this.#isHandheld;
  /** Whether it makes sense to speak of keys. */
  hasKeys = !this.#isHandheld;
  /** @type {Pads | undefined} */
  pads;
  /** What the player's layout prints on each key: as the browser tells, or as keys are pressed. @type {Record<string, string>} */
  layout = {};
  /** The keys that are down, and since when. @type {Map<string, number>} */
  #keysDown = new Map();
  /** @type {Set<Bindings>} */
  #bound = new Set();
  /** What is waiting for a first pad. @type {Set<(pads: Pads) => void>} */
  #padUsers = new Set();
  #host;
  #settings;
  #padHost;

  /** @param {HTMLElement} host @param {import("../store/settings.js").Settings} settings @param {PadHost} padHost */
  constructor(host, settings, padHost) {
    this.#host = host;
    this.#settings = settings;
    this.#padHost = padHost;
    const { signal } = padHost;
    layoutLabels().then((labels) => Object.assign(this.layout, labels));
    for (const type of ["keydown", "keyup"]) host.addEventListener(type, mendCode, { signal, capture: true });
    // Whatever fails to load here is tried again, and reported, when a screen opens.
    const load = () => this.loadPads().catch(() => {});
    listen(window, "gamepadconnected", signal, load);
    listen(host, "focusin", signal, load);
    listen(
      host,
      "pointerdown",
      signal,
      (event) => (this.isTouch = event.pointerType === "touch" || this.#isHandheld),
    );
    listen(host, "keydown", signal, ({ code, key = "", metaKey, altKey, shiftKey, repeat, timeStamp }) => {
      const label = !altKey && !shiftKey && printedLabel(code, key);
      if (label) this.layout[code] = label;
      this.hasKeys = true;
      // Neither Cmd nor an input method can be trusted to report a release.
      if (metaKey || key === "Process") this.forgetKeys();
      else if (!repeat) this.#keysDown.set(code, timeStamp);
    });
    listen(host, "keyup", signal, ({ code }) => this.#keysDown.delete(code));
  }

  /** Starts reading the pads, if there are any. */
  async loadPads() {
    if (this.pads) return this.pads.wake();
    // A pad's state is copied now, or a press made while its code loads would pass for one held all along.
    const atFirst = connectedPads().map(({ index, mapping, axes, buttons }) => {
      return { index, mapping, axes: [...axes], buttons: buttons.map(({ pressed }) => ({ pressed })) };
    });
    if (atFirst.length === 0) return;
    const { Pads } = await import("./pads/index.js");
    this.pads ??= new Pads(this.#padHost, atFirst);
    for (const use of this.#padUsers) use(this.pads);
    this.#padUsers.clear();
  }

  get usesButtons() {
    return this.isTouch && this.#settings.values.touch === "buttons";
  }

  get usesGestures() {
    return this.isTouch && !this.usesButtons;
  }

  /** Once the focus has gone, releases go elsewhere. */
  forgetKeys() {
    this.#keysDown.clear();
  }

  /** @param {Bindings} bindings @param {Receiver} receiver @param {AbortSignal} signal */
  bindKeys(bindings, receiver, signal) {
    for (const [code, since] of this.#keysDown) {
      const command = commandFor(bindings, code);
      if (command) receiver.keep(code, command, since);
    }
    this.#bound.add(bindings);
    signal.addEventListener("abort", () => this.#bound.delete(bindings));
    bindKeyboard(this.#host, bindings, receiver, signal, this.#bound);
  }

  /** Uses the pads now, or once there is one. @param {AbortSignal} signal @param {(pads: Pads) => void} use */
  withPads(signal, use) {
    if (this.pads) return use(this.pads);
    this.#padUsers.add(use);
    signal.addEventListener("abort", () => this.#padUsers.delete(use));
  }
}
