import { h } from "../base/dom.js";
import { later } from "../base/lifetime.js";
import { button, card, primary } from "./widgets.js";

/** Longer than a double tap. */
const ARMING_MS = 500;

/**
 * Asks before something is lost. The choice that loses nothing is the default.
 * @param {import("./screen.js").Screen} screen
 * @param {object} question
 * @param {string} question.title
 * @param {import("../base/dom.js").Child} question.about
 * @param {[label: string, action?: () => unknown]} question.keep
 * @param {[label: string, action: () => unknown]} question.lose
 * @param {string} [question.cancel] a third choice, where keeping does something too
 */
export function ask(screen, { title, about, keep, lose, cancel }) {
  const back = () => screen.ask();
  const answer = (/** @type {(() => unknown) | undefined} */ action) => () => {
    back();
    action?.();
  };
  let isArmed = false;
  screen.ask((signal) => {
    const risky = button(lose[0], answer(lose[1]), { class: "risky", disabled: !isArmed });
    later(signal, ARMING_MS, () => (risky.disabled = !(isArmed = true)));
    const choices = h(
      "div",
      "menu",
      primary(keep[0], answer(keep[1])),
      risky,
      cancel && button(cancel, back),
    );
    return { node: card(title, typeof about === "string" ? h("p", "about", about) : about, choices), back };
  });
}
