import { h } from "../../base/dom.js";
import { FIELDS } from "../../store/settings.js";
import { ask } from "../../ui/question.js";
import { SETTINGS_TEXT, valueName } from "../../ui/settings-text.js";
import { wordsOf } from "../../ui/text.js";
import { button, labelled, select } from "../../ui/widgets.js";
import { slider } from "./slider.js";

/** @typedef {import("../../store/settings.js").Values} Values */
/** @typedef {keyof typeof SETTINGS_TEXT} TextKey */
/** @template Shape @typedef {{ [Name in keyof Values]: (typeof FIELDS)[Name] extends Shape ? Name : never }[keyof Values] & TextKey} FieldLike */

const FRAME_MS = 1000 / 60;

/** Controls that each show one setting, and save it once the player has settled on a value. */
export class Form {
  /** @type {(keyof Values)[]} */
  #names = [];

  /** @param {import("../../ui/types.js").Context} context @param {import("../../ui/screen.js").Screen} screen @param {AbortSignal} signal aborts when the form goes */
  constructor(context, screen, signal) {
    this.context = context;
    this.screen = screen;
    this.signal = signal;
    this.t = wordsOf(context, SETTINGS_TEXT);
  }

  /** Told of each change. */
  onChange = () => {};

  /** Reads a setting, and counts it among those that "restore defaults" restores. @template {keyof Values} Name @param {Name} name */
  use(name) {
    this.#names.push(name);
    return this.context.settings.values[name];
  }

  /** @param {keyof Values} name @param {unknown} value */
  set(name, value) {
    this.context.settings.change({ [name]: value });
    this.onChange();
  }

  /** @param {FieldLike<{ initial: boolean }>} name */
  toggle(name) {
    const onchange = () => this.set(name, box.checked);
    const box = h("input", { type: "checkbox", role: "switch", name, checked: this.use(name), onchange });
    return labelled(this.t(name), box);
  }

  /** @param {FieldLike<{ values: unknown }>} name */
  choice(name) {
    const nameOf = (/** @type {unknown} */ value) => valueName(this.context, name, value);
    const node = select(/** @type {unknown[]} */ (FIELDS[name].values), nameOf, this.use(name), (value) =>
      this.set(name, value),
    );
    node.name = name;
    return labelled(this.t(name), node);
  }

  /** A slider, and a box for the exact figure. @param {FieldLike<{ max: number }>} name @param {string} [unit] @param {string} [about] @param {(value: number) => void} [onShow] */
  amount(name, unit, about, onShow) {
    return this.#amount(name, unit, about, onShow).node;
  }

  /** Milliseconds, which can be typed as frames too. @param {FieldLike<{ max: number }>} name @param {string} about */
  duration(name, about) {
    const { node, range, settle } = this.#amount(name, this.t("ms"), about, (ms) => show(ms));
    const frames = h("input", {
      type: "number",
      step: "any",
      min: 0,
      "aria-label": this.t("inFrames", this.t(name)),
      onchange: () => settle(Math.round(frames.valueAsNumber * FRAME_MS)),
    });
    const show = (/** @type {number} */ ms) =>
      void (frames.value = String(Number((ms / FRAME_MS).toFixed(1))));
    show(range.valueAsNumber);
    range.before(frames, h("span", "unit", this.t("frames")));
    node.classList.add("duration");
    return node;
  }

  /** @param {FieldLike<{ max: number }>} name @param {string} [unit] @param {string} [about] @param {(value: number) => void} [onShow] */
  #amount(name, unit, about, onShow) {
    const { min, max, accepts } = FIELDS[name];
    const label = this.t(name);
    const shared = { min, max, value: this.use(name), "aria-label": label };
    /** @param {number} value */
    const settle = (value) => {
      if (accepts(value)) this.set(name, value);
      else this.context.notify(this.t("outOfRange", label, min, max));
      range.value = String(this.context.settings.values[name]);
      show(range.valueAsNumber);
    };
    /** @param {number} value */
    const show = (value) => {
      exact.value = String(value);
      onShow?.(value);
    };
    const range = slider(shared, show, settle);
    // Not as it is typed: 60 is only on the way to 600.
    const exact = h("input", {
      ...shared,
      type: "number",
      name,
      onchange: () => settle(exact.valueAsNumber),
    });
    const node = h(
      "div",
      "field amount",
      h("span", {}, label, about && h("small", {}, about)),
      exact,
      h("span", "unit", unit),
      range,
    );
    return { node, range, settle };
  }

  resetButton() {
    const { t, screen } = this;
    const reset = () => {
      this.context.settings.change(Object.fromEntries(this.#names.map((name) => [name, undefined])));
      screen.refresh();
    };
    const question = { title: t("resetTitle"), about: t("resetAbout") };
    return button(
      t("reset"),
      () => ask(screen, { ...question, keep: [t("cancel")], lose: [t("reset"), reset] }),
      { class: "reset" },
    );
  }
}
