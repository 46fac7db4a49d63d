import { h } from "../base/dom.js";

/** @param {string} name @param {string} text @param {string} type */
export function saveTextFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  // Safari reads it only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
