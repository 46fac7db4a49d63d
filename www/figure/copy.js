// Copies what a figure shows, as a fumen.
import { setText } from "../base/dom.js";
import { later } from "../base/lifetime.js";
import { messages, translator } from "../base/text.js";

const TOLD_MS = 2500;
const COPY_TEXT = messages({ copied: ["Copied", "已复制"] });

/** @param {import("./picture.js").Picture} picture @param {HTMLElement} button */
export async function copy({ scene: { options }, t, language, signal }, button) {
  // What the author wrote may hold more than is drawn, such as a garbage row.
  let text = String(options.fumen).replace(/\s/g, "");
  if (options.mirror || options.board || !/^v115@[\w+/?]+$/.test(text))
    text = await (await import("../engine/fumen.js")).fumenOfFigure(options);
  try {
    await navigator.clipboard.writeText(text);
    setText(button, translator(COPY_TEXT, language)("copied"));
    later(signal, TOLD_MS, () => setText(button, t("copy")));
  } catch {
    prompt(t("copy"), text);
  }
}
