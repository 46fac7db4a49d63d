// The parts that every screen is made of.
import { h } from "../base/dom.js";

/** @typedef {import("../base/dom.js").Child} Child */

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, unknown>} [attributes] */
export const button = (label, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** The button that takes the focus, and that Enter presses. @param {Child} label @param {() => unknown} onclick */
export const primary = (label, onclick) => button(label, onclick, { class: "primary", part: "button" });

/**
 * A button that opens another screen, if there is such a screen.
 * @param {import("./types.js").Context} context
 * @param {Child} label
 * @param {string} name
 * @param {import("./types.js").Params | (() => import("./types.js").Params)} [params]
 * @param {Record<string, unknown>} [attributes]
 */
export const link = ({ navigate }, label, name, params, attributes) =>
  navigate.has(name) &&
  button(label, () => navigate.go(name, typeof params === "function" ? params() : params), attributes);

/** Adds a key's name to a button. @param {HTMLElement} node @param {string | undefined} key */
export function withKey(node, key) {
  if (key) node.append(h("kbd", { "aria-hidden": true }, key));
  return node;
}

/** A small dialog over the game. @param {string} title @param {...Child} children */
export function card(title, ...children) {
  const attributes = { class: "card", part: "card", role: "dialog", "aria-label": title, tabindex: -1 };
  return h("div", "screen over", h("div", attributes, h("h2", {}, title), ...children));
}

/**
 * @template T
 * @param {readonly T[]} values
 * @param {(value: T) => string} nameOf
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 */
export function select(values, nameOf, chosen, onChoose) {
  const options = values.map((value) => h("option", { selected: value === chosen }, nameOf(value)));
  const node = h("select", { onchange: () => onChoose(values[node.selectedIndex]) }, ...options);
  return node;
}

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label", "field", h("span", {}, label), control);
