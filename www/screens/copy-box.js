import { h } from "../base/dom.js";
import { messages, translator } from "../base/text.js";
import { button } from "./widgets.js";

const COPY_TEXT = messages({
  copy: ["Copy", "复制"],
  copied: ["Copied.", "已复制。"],
  copyByHand: [
    "The browser would not copy it. It is selected, so copy it by hand.",
    "浏览器不允许自动复制。文字已选中，请手动复制。",
  ],
});

/** Text to take away, with a button that copies it. @param {import("./app.js").App} app @param {string} label @param {string} text @param {number} [rows] */
export function copyBox(app, label, text, rows = 2) {
  const t = translator(COPY_TEXT, app.language);
  const box = h("textarea", { readonly: true, rows, spellcheck: "false" }, text);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      app.notify(t("copied"));
    } catch {
      box.focus();
      box.select();
      app.notify(t("copyByHand"));
    }
  }
  return h("div", "copy-box", h("label", {}, label, box), button(t("copy"), copy));
}
