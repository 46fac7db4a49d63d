import { fill, focusedNear, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { button } from "../ui/widgets.js";
import "./panel.css";

/** @typedef {{ label: string, short?: string, onward?: string, action: () => unknown, picture?: import("../base/icons.js").IconName }} Choice `onward` is its label after a success */

/** The words above a board and the buttons below it. The buttons last, so that they keep the focus. */
export class Panel {
  #name = h("span", "name");
  #heading = h("strong");
  #comment = h("p", "about");
  #words = h(
    "div",
    { class: "words", part: "caption", "aria-live": "polite" },
    this.#name,
    this.#heading,
    this.#comment,
  );
  top = h("div", "caption tools", this.#words);
  #bar = h("div", { class: "bar", part: "toolbar" });
  #note = h("p", "note");
  bottom = h("div", "footing tools", this.#note, this.#bar);
  /** @type {Map<string, { node: HTMLButtonElement, choice?: Choice }>} */
  #buttons = new Map();
  #table;

  /** @param {import("../game/table.js").Table} table @param {string[]} names of the buttons, in order */
  constructor(table, names) {
    this.#table = table;
    for (const name of names) {
      const node = button("", () => this.press(name), { "data-name": name, part: "button" });
      // After a click, Space is for the board, and must not press this again.
      node.addEventListener(
        "click",
        ({ detail }) => detail > 0 && focusedNear(node) === node && table.focus(),
      );
      this.#buttons.set(name, { node });
      if (name === "back") this.top.prepend(node);
      else this.#bar.append(node);
    }
    table.area.prepend(this.top);
    table.stage.node.after(this.bottom);
  }

  /**
   * @param {{ name?: string, heading: string, comment: string | Node, note: string, tone?: string, playing: boolean }} words
   * @param {Record<string, Choice | false | undefined>} choices by button; "main" is the primary one
   */
  show({ name: title = "", heading, comment, note, tone = "", playing }, choices) {
    this.#name.textContent = title;
    this.#heading.textContent = heading;
    this.#heading.className = tone;
    fill(this.#comment, comment);
    this.#note.textContent = note;
    for (const [name, entry] of this.#buttons) {
      const { node } = entry;
      const choice = (entry.choice = choices[name] || undefined);
      if (!choice && focusedNear(node) === node) this.#table.focus();
      node.hidden = !choice;
      if (!choice) continue;
      // During play there are keys for these, and Tab must lead straight out of the game.
      node.tabIndex = playing ? -1 : 0;
      node.className = name === "main" && !playing ? "primary" : choice.picture ? "icon" : "";
      node.title = choice.picture ? choice.label : "";
      node.setAttribute("aria-label", choice.label);
      fill(node, choice.picture ? icon(choice.picture) : (choice.short ?? choice.label));
    }
    this.#table.context.gate.rebuilt();
    // A comment too long for its box must be scrollable by keyboard.
    if (!playing && this.#words.scrollHeight > this.#words.clientHeight + 1) this.#words.tabIndex = 0;
    else this.#words.removeAttribute("tabindex");
  }

  /** @param {string} name @returns {boolean} whether that button is on show */
  press(name) {
    const choice = this.#buttons.get(name)?.choice;
    choice?.action();
    return Boolean(choice);
  }
}
