// Importing a style sheet adds it to every element on the page: see scripts/lib/bundle.js.
import { Listeners } from "./lifetime.js";

/** @type {{ css: string, sheet?: CSSStyleSheet }[]} */
const styles = [];
/** How many of them each root has. @type {WeakMap<ShadowRoot, number>} */
const counts = new WeakMap();
/** @type {Listeners<[]>} */
const roots = /* @__PURE__ */ new Listeners();

/** A constructed sheet works under a CSP that forbids inline styles. @param {(typeof styles)[number]} style */
function sheetOf(style) {
  if (!style.sheet) (style.sheet = new CSSStyleSheet()).replaceSync(style.css);
  return style.sheet;
}

/** @param {string} css */
export function addStyles(css) {
  const style = { css };
  // At once, so that a browser too old for it stops before an element hides its own text. A server has no sheets.
  if (globalThis.CSSStyleSheet) sheetOf(style);
  styles.push(style);
  roots.tell();
}

/** @param {ShadowRoot} root @param {(typeof styles)[number]} style */
export function adoptStyle(root, style) {
  root.adoptedStyleSheets.push(sheetOf(style));
}

/** Gives a root the styles that it lacks. @param {ShadowRoot} root */
export function adoptStyles(root) {
  for (const style of styles.slice(counts.get(root))) adoptStyle(root, style);
  counts.set(root, styles.length);
}

/** The same, and again whenever more load. @param {ShadowRoot} root @param {AbortSignal} signal */
export function keepStyled(root, signal) {
  adoptStyles(root);
  roots.add(signal, () => adoptStyles(root));
}
