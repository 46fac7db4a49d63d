import { h } from "../../base/dom.js";
import { wordsOf } from "../../ui/text.js";
import { keepName, nameIn } from "./identity.js";
import { LONGEST_NAME, tidyName } from "./names.js";
import { ONLINE_TEXT } from "./text.js";

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => h("label", "entry", h("span", {}, label), control);

/** @param {import("../../ui/types.js").Context} context @param {(name: string) => void} onName */
export function nameField(context, onName) {
  const { store } = context;
  const box = h("input", {
    type: "text",
    value: nameIn(store),
    // An emoji counts twice here.
    maxlength: LONGEST_NAME * 2,
    autocomplete: "nickname",
    onchange: () => (box.value = tidyName(box.value)),
    oninput() {
      keepName(store, tidyName(box.value));
      onName(tidyName(box.value));
    },
  });
  return field(wordsOf(context, ONLINE_TEXT)("nickname"), box);
}
