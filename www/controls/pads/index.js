import { listen } from "../../base/dom.js";
import { within } from "../../base/lifetime.js";
import { connectedPads } from "../devices.js";
import { commandFor } from "../keyboard.js";
import { CENTRED_MS, PadReader } from "./reader.js";
import { keepAwake } from "./wake-lock.js";

/** @typedef {import("../../store/settings.js").Bindings} Bindings */
/** @typedef {import("./reader.js").PadState} PadState */
/** @typedef {"up" | "down" | "left" | "right" | "accept" | "back" | "start"} MenuCommand */
/** @typedef {{ code: string, index: number, pad: PadReader }} Input */
/** @typedef {Map<string, Input>} Inputs what is down, by a source that names the pad and the code */

/**
 * @typedef {object} PadHost
 * @property {AbortSignal} signal
 * @property {() => boolean} isActive pads are shared by the whole page, so they act only while this is true
 * @property {(command: MenuCommand) => void} onMenu
 * @property {() => void} onUnplug
 * @property {() => Bindings} [bindings] steer the menus on a pad without the standard layout
 */

const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 110;
/** The standard layout's d-pad, whose bindings a hat takes unless it has its own. @type {Record<string, string>} */
const DPAD = { "hat-up": "b12", "hat-down": "b13", "hat-left": "b14", "hat-right": "b15" };

/** The codes of each menu command, and the game command whose bindings stand in on an odd pad. @type {[MenuCommand, ...string[]][]} */
const MENU = [
  ["up", "hardDrop", "b12", "a1-", "hat-up"],
  ["down", "softDrop", "b13", "a1+", "hat-down"],
  ["left", "left", "b14", "a0-", "hat-left"],
  ["right", "right", "b15", "a0+", "hat-right"],
  ["accept", "ccw", "b0"],
  ["back", "cw", "b1"],
  ["start", "pause", "b9"],
];
const MENU_DIRECTIONS = 4;

/** Every gamepad, as presses for whoever is bound to them, or else as menu commands. */
export class Pads {
  #host;
  /** @type {Map<number, PadReader>} */
  #pads = new Map();
  /** @type {Set<(inputs: Inputs, now: number) => void>} */
  #watchers = new Set();
  /** @type {Inputs} */
  #lastInputs = new Map();
  /** @type {{ source: string, command: MenuCommand, time: number } | undefined} */
  #repeat;
  #request = 0;

  /** @param {PadHost} host @param {PadState[]} atFirst the pads as they were first seen */
  constructor(host, atFirst) {
    this.#host = host;
    listen(window, "gamepaddisconnected", host.signal, () => this.poll());
    this.wake(atFirst);
  }

  get #shouldPoll() {
    return this.#pads.size > 0 && !this.#host.signal.aborted && this.#host.isActive();
  }

  /** Starts polling, if there is a pad. What is down already is not a press. */
  wake(/** @type {PadState[]} */ states = connectedPads()) {
    if (this.#request) return;
    this.#lastInputs = this.#read(true, states);
    this.#repeat = undefined;
    this.#requestFrame();
  }

  #requestFrame() {
    this.#request = this.#shouldPoll
      ? requestAnimationFrame(() => {
          this.#requestFrame();
          this.poll();
        })
      : 0;
  }

  /** @param {boolean} [forgetUnplugged] @param {PadState[]} [states] @returns {Inputs} */
  #read(forgetUnplugged, states = connectedPads()) {
    const known = this.#pads;
    const inputs = new Map();
    if (forgetUnplugged) this.#pads = new Map();
    for (const gamepad of states) {
      const { index } = gamepad;
      const pad = known.get(index) ?? new PadReader();
      this.#pads.set(index, pad);
      pad.update(gamepad, performance.now());
      for (const code of pad.down) inputs.set(`pad${index} ${code}`, { code, index, pad });
    }
    return inputs;
  }

  /** A game calls this before it ticks, so that a press lands in the same frame. */
  poll() {
    if (!this.#shouldPoll) return;
    const count = this.#pads.size;
    const inputs = this.#read(true);
    const now = performance.now();
    const before = this.#lastInputs;
    this.#lastInputs = inputs;
    if (this.#watchers.size === 0) this.#steerMenu(inputs, before, now);
    else for (const watcher of [...this.#watchers]) if (this.#watchers.has(watcher)) watcher(inputs, now);
    if (this.#pads.size < count) this.#host.onUnplug();
  }

  /** @param {Inputs} inputs @param {Inputs} before @param {number} now */
  #steerMenu(inputs, before, now) {
    for (const [source, { code, pad }] of inputs) {
      if (before.has(source)) continue;
      const bound = !pad.isStandard && commandFor(this.#host.bindings?.() ?? {}, code);
      const row = MENU.find((names) => names[1] === bound) ?? MENU.find((names) => names.includes(code));
      if (!row) continue;
      const [command] = row;
      const repeats = MENU.indexOf(row) < MENU_DIRECTIONS;
      this.#repeat = repeats ? { source, command, time: now + REPEAT_DELAY_MS } : undefined;
      return this.#host.onMenu(command);
    }
    if (this.#repeat && inputs.has(this.#repeat.source) && now >= this.#repeat.time) {
      this.#repeat.time = now + REPEAT_MS;
      this.#host.onMenu(this.#repeat.command);
    }
  }

  /** Takes the pads from the menus until the signal aborts. @param {AbortSignal} signal @param {(inputs: Inputs, now: number) => void} watcher */
  #watch(signal, watcher) {
    if (signal.aborted) return;
    this.#repeat = undefined;
    this.#watchers.add(watcher);
    signal.addEventListener("abort", () => this.#watchers.delete(watcher));
    this.wake();
  }

  /**
   * Turns pad inputs into presses and releases until the signal aborts.
   * @param {Bindings} bindings
   * @param {import("../keyboard.js").Receiver} receiver
   * @param {AbortSignal} signal
   * @param {number} [padIndex] every pad by default
   */
  bind(bindings, receiver, signal, padIndex) {
    const hats = Object.keys(DPAD).filter((hat) => !commandFor(bindings, hat));
    const withHats = (/** @type {string[]} */ codes) => [
      ...codes,
      ...hats.filter((hat) => codes.includes(DPAD[hat])),
    ];
    /** @type {Bindings} */
    const all = Object.fromEntries(
      Object.entries(bindings).map(([command, codes]) => [command, withHats(codes)]),
    );
    const { left = [], right = [], softDrop = [] } = all;
    const stayAwake = keepAwake(signal);
    const sideways = [...left, ...right];
    // The button that pressed Play must not turn the first piece, but a held direction should charge.
    let before = new Map(
      [...this.#read()].filter(([, { code }]) => ![...sideways, ...softDrop].includes(code)),
    );
    /** @type {Set<string>} */
    const held = new Set();
    this.#watch(signal, (inputs, now) => {
      for (const source of held)
        if (!inputs.has(source) && held.delete(source)) receiver.release(source, now);
      for (const [source, { code, index, pad }] of inputs) {
        if (before.has(source) || signal.aborted || index !== (padIndex ?? index)) continue;
        const command = commandFor(all, code);
        if (!command || (command === "hardDrop" && pad.isDiagonal(code, sideways))) continue;
        held.add(source);
        stayAwake();
        receiver.press(source, command, now);
      }
      before = inputs;
    });
  }

  /** Reports the next input, unless the signal aborts first. @param {AbortSignal} signal @param {(code: string) => void} done */
  capture(signal, done) {
    const waiting = within(signal);
    /** @param {string} code */
    const finish = (code) => {
      waiting.abort();
      done(code);
    };
    let before = this.#read();
    /** @type {{ source: string, code: string, time: number } | undefined} */
    let lowEnd;
    this.#watch(waiting.signal, (inputs, now) => {
      for (const [source, { code }] of inputs) {
        if (before.has(source) && source !== lowEnd?.source) continue;
        if (!code.endsWith("-")) return finish(code);
        // This may be where a trigger rests, so it counts only once the axis has stayed centred.
        lowEnd = { source, code, time: now };
      }
      if (lowEnd && now - lowEnd.time > CENTRED_MS) finish(lowEnd.code);
      before = inputs;
    });
  }
}
