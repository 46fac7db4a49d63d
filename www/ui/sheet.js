// The parts of the screens that load on demand.
import { h } from "../base/dom.js";
import "./sheet.css";
import { wordsOf } from "./text.js";
import { button } from "./widgets.js";

/** @typedef {import("../base/dom.js").Child} Child */

/**
 * A screen that fills the element, with a way back.
 * @param {import("./types.js").Context} context
 * @param {string} title
 * @param {...Child} children
 */
export function sheet(context, title, ...children) {
  const back = button(wordsOf(context)("back"), () => context.navigate.back(), { class: "back" });
  return h(
    "div",
    { class: "screen", role: "dialog", "aria-label": title },
    h("div", "sheet", h("div", "heading", back, h("h2", {}, title)), ...children),
  );
}

/** @param {[label: string, value: string][]} stats */
export const statList = (stats) =>
  h(
    "dl",
    { class: "stat-list", "data-count": stats.length },
    ...stats.map(([label, value]) =>
      h("div", {}, h("dt", "label", label), h("dd", { translate: "no" }, value)),
    ),
  );
