import { h } from "../../base/dom.js";
import { translator } from "../../base/text.js";
import { FIELDS } from "../../store/settings.js";
import { button, labelled, select } from "../widgets.js";
import { SETTINGS_TEXT } from "./text.js";

/** @typedef {import("../../store/settings.js").Values} Values */
/** @typedef {keyof typeof SETTINGS_TEXT} TextKey */
/** @template Shape @typedef {{ [Name in keyof Values]: (typeof FIELDS)[Name] extends Shape ? Name : never }[keyof Values] & TextKey} FieldLike */

/** Controls that each show one setting and save it as it changes. */
export class Form {
  /** @type {(keyof Values)[]} */
  #names = [];

  /** @param {import("../app.js").App} app @param {AbortSignal} signal aborts when the form goes */
  constructor(app, signal) {
    this.app = app;
    this.signal = signal;
    this.t = translator(SETTINGS_TEXT, app.language);
  }

  /** Told of each change. */
  onChange = () => {};

  /** Reads a setting, and counts it among those that "restore defaults" restores. @template {keyof Values} Name @param {Name} name */
  use(name) {
    this.#names.push(name);
    return this.app.settings.values[name];
  }

  /** @param {keyof Values} name @param {unknown} value */
  set(name, value) {
    this.app.settings.change({ [name]: value });
    this.onChange();
  }

  /** @param {FieldLike<{ initial: boolean }>} name */
  toggle(name) {
    const onchange = () => this.set(name, box.checked);
    const box = h("input", { type: "checkbox", role: "switch", name, checked: this.use(name), onchange });
    return labelled(this.t(name), box);
  }

  /** @template {FieldLike<{ values: unknown }>} Name @param {Name} name @param {(value: Values[Name]) => string} nameOf */
  choice(name, nameOf) {
    const values = /** @type {Values[Name][]} */ (/** @type {unknown[]} */ (FIELDS[name].values));
    const node = select(values, nameOf, this.use(name), (value) => this.set(name, value));
    node.name = name;
    return labelled(this.t(name), node);
  }

  /** A slider, and a box for the exact figure. @param {FieldLike<{ max: number }>} name @param {string} [unit] @param {string} [about] */
  amount(name, unit, about) {
    const { min, max, accepts } = FIELDS[name];
    const label = this.t(name);
    const shared = { min, max, value: this.use(name), "aria-label": label };
    /** @param {HTMLInputElement} from @param {HTMLInputElement} to */
    const copy = (from, to) => {
      if (!accepts(from.valueAsNumber)) return;
      to.value = from.value;
      this.set(name, from.valueAsNumber);
    };
    const refuse = () => {
      if (accepts(exact.valueAsNumber)) return;
      this.app.notify(this.t("outOfRange", label, min, max));
      exact.value = slider.value;
    };
    const slider = h("input", { ...shared, type: "range", oninput: () => copy(slider, exact) });
    const exact = h("input", {
      ...shared,
      type: "number",
      name,
      oninput: () => copy(exact, slider),
      onchange: refuse,
    });
    return h(
      "div",
      "field amount",
      h("span", {}, label, about && h("small", {}, about)),
      exact,
      h("span", "unit", unit),
      slider,
    );
  }

  resetButton() {
    return button(
      this.t("reset"),
      () => {
        this.app.settings.reset(this.#names);
        this.app.screens.refresh();
      },
      { class: "reset" },
    );
  }
}
