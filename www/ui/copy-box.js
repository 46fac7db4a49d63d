import { h } from "../base/dom.js";
import { messages } from "../base/text.js";
import "./copy-box.css";
import { wordsOf } from "./text.js";
import { button } from "./widgets.js";

const COPY_TEXT = messages({
  copy: ["Copy", "复制"],
  copied: ["Copied.", "已复制。"],
  copyByHand: [
    "The browser would not copy it. It is selected, so copy it by hand.",
    "浏览器不允许自动复制。文字已选中，请手动复制。",
  ],
});

/** Text to take away, with a button that copies it. @param {import("./types.js").Context} context @param {string} label @param {string} text @param {number} [rows] */
export function copyBox(context, label, text, rows = 2) {
  const t = wordsOf(context, COPY_TEXT);
  const box = h("textarea", { readonly: true, rows, spellcheck: "false" }, text);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      context.notify(t("copied"));
    } catch {
      box.focus();
      box.select();
      context.notify(t("copyByHand"));
    }
  }
  return h("div", "copy-box", h("label", {}, label, box), button(t("copy"), copy));
}
