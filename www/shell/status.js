// What stands in a screen's place while it loads, or when it cannot open.
import { h } from "../base/dom.js";
import { messageOf, messages } from "../base/text.js";
import { wayOut, wordsOf } from "../ui/text.js";
import { button, card, primary } from "../ui/widgets.js";

const STATUS_TEXT = messages({
  loading: ["Loading…", "加载中…"],
  cannotStart: ["Stackwell could not start", "Stackwell 无法启动"],
  cannotLoad: ["This could not be loaded", "加载失败"],
  download: [
    "Part of the game could not be downloaded. Check your connection, or reload.",
    "游戏的一部分下载失败，请检查网络或刷新页面。",
  ],
  blocked: [
    "This page's Content Security Policy blocks WebAssembly. Its author can add 'wasm-unsafe-eval' to script-src, or use the iframe and allow it in frame-src.",
    "本页的内容安全策略禁止了 WebAssembly。作者可以在 script-src 中加入 'wasm-unsafe-eval'，或改用 iframe 并在 frame-src 中允许它。",
  ],
  unsupported: [
    "This browser has no WebAssembly, or it is turned off. Try a newer browser.",
    "此浏览器不支持或已关闭 WebAssembly，请换用较新的浏览器。",
  ],
  damaged: [
    "The game's files are damaged or don't match. Reload the page.",
    "游戏文件已损坏或版本不一致，请刷新页面。",
  ],
  bot: ["The bot has stopped. Your match is saved.", "电脑对手已停止运行，比赛进度已保存。"],
});

/** The heading for each `code` of an error that is nobody's fault. */
const HEADINGS = /** @type {const} */ ({
  download: "cannotLoad",
  bot: "cannotLoad",
  blocked: "cannotStart",
  unsupported: "cannotStart",
  damaged: "cannotStart",
});

/** @param {unknown} error */
export const isFailure = (error) => Object.hasOwn(HEADINGS, Object(error).code);

/** @param {import("../ui/types.js").Context} context @returns {import("../ui/screen.js").Menu} */
export function loadingCard(context) {
  const t = wordsOf(context, STATUS_TEXT);
  const { from, back } = context.navigate;
  const node = card(
    t("loading"),
    h("progress", { "aria-label": t("loading") }),
    from && button(t("cancel"), () => back()),
  );
  node.classList.add("loading");
  return { node, focus: node.querySelector("div"), back };
}

/**
 * @param {import("../ui/types.js").Context} context
 * @param {{ heading: string, about: string, detail?: string, retry?: () => void, instead?: () => void }} fault
 * @returns {import("../ui/screen.js").Menu}
 */
export function faultCard(context, { heading, about, detail, retry, instead }) {
  const t = wordsOf(context);
  const { from, back } = context.navigate;
  const leave = from ? () => back() : instead;
  const node = card(
    heading,
    h("div", { role: "alert" }, h("p", {}, about), detail && h("p", "detail", detail)),
    retry && primary(t("tryAgain"), retry),
    leave && (retry ? button : primary)(from ? wayOut(context) : t("menu"), leave),
  );
  return { node, back };
}

/** For what `isFailure`. @param {import("../ui/types.js").Context} context @param {unknown} error @param {{ retry: () => void }} ways */
export function failureCard(context, error, { retry }) {
  const t = wordsOf(context, STATUS_TEXT);
  /** @type {keyof typeof HEADINGS} */
  const code = Object(error).code;
  return faultCard(context, {
    heading: t(HEADINGS[code]),
    about: t(code),
    // The file and the status read the same in any language.
    detail: messageOf(error)
      .match(/https?:\/\/\S*\w|HTTP \d+/g)
      ?.join(" "),
    retry: code === "blocked" || code === "unsupported" ? undefined : retry,
  });
}
