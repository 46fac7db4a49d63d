// What stands in a screen's place while it loads, or when it cannot open.
import { h } from "../base/dom.js";
import { messageOf, messages } from "../base/text.js";
import { wayOut, wordsOf } from "../ui/text.js";
import { button, card, primary } from "../ui/widgets.js";

const STATUS_TEXT = messages({
  loading: ["Loading…", "加载中…"],
  cannotStart: ["Stackwell could not start", "Stackwell 无法启动"],
  cannotLoad: ["This could not be loaded", "加载失败"],
  cannotWatch: ["This replay could not be opened", "无法打开回放"],
  notFound: ["Nothing is here", "页面不存在"],
  "no-screen": ["This address names no screen of the game.", "游戏里没有这个地址对应的页面。"],
  download: [
    "Part of the game could not be downloaded. Check your connection.",
    "游戏的一部分下载失败，请检查网络。",
  ],
  blocked: [
    "This page's Content Security Policy blocks WebAssembly. Its author can add 'wasm-unsafe-eval' to script-src, or use the iframe.",
    "本页的内容安全策略禁止了 WebAssembly。作者可以在 script-src 中加入 'wasm-unsafe-eval'，或改用 iframe。",
  ],
  unsupported: [
    "This browser has no WebAssembly, or it is turned off. Try a newer browser.",
    "此浏览器不支持或已关闭 WebAssembly，请换用较新的浏览器。",
  ],
  damaged: [
    "The game's files are damaged or don't match. Reload the page.",
    "游戏文件已损坏或版本不一致，请刷新页面。",
  ],
  "not-a-replay": ["That is not a Stackwell replay.", "这不是 Stackwell 的回放。"],
  "cut-off": [
    "This replay is cut off. Ask for the whole link, or the file.",
    "回放不完整，请索取完整的链接或文件。",
  ],
  corrupt: ["This replay is damaged.", "回放已损坏。"],
  newer: ["This replay is from a newer version of Stackwell.", "回放来自更新版本的 Stackwell。"],
  mismatch: ["This replay does not play out to its stored result.", "回放的播放结果与记录的成绩不一致。"],
  bot: ["The bot has stopped. Your match is saved.", "电脑对手已停止运行，比赛进度已保存。"],
  badSetup: ["Something in this game's set-up is wrong.", "这局游戏的配置有误。"],
});

/** The heading of each `code` that an error can have. @type {Partial<Record<keyof typeof STATUS_TEXT, keyof typeof STATUS_TEXT>>} */
const HEADINGS = {
  download: "cannotLoad",
  bot: "cannotLoad",
  blocked: "cannotStart",
  unsupported: "cannotStart",
  damaged: "cannotStart",
  "no-screen": "notFound",
  "not-a-replay": "cannotWatch",
  "cut-off": "cannotWatch",
  corrupt: "cannotWatch",
  newer: "cannotWatch",
  mismatch: "cannotWatch",
};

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
 * Says what went wrong and what to do.
 * @param {import("../ui/types.js").Context} context
 * @param {unknown} error
 * @param {{ retry: () => void, startPlain: () => void }} ways
 * @returns {import("../ui/screen.js").Menu}
 */
export function failureCard(context, error, { retry, startPlain }) {
  const t = wordsOf(context, STATUS_TEXT);
  const { navigate, page } = context;
  /** @type {keyof typeof STATUS_TEXT} */
  const code = Object.hasOwn(HEADINGS, Object(error).code) ? Object(error).code : "badSetup";
  const canRetry = code === "download" || code === "bot";
  const leave = navigate.from ? () => navigate.back() : code === "badSetup" && page.standalone && startPlain;
  const node = card(
    t(HEADINGS[code] ?? "cannotStart"),
    h(
      "div",
      { role: "alert" },
      h("p", {}, t(code)),
      h("p", { class: "detail", lang: "en" }, messageOf(error)),
    ),
    canRetry && primary(t("tryAgain"), retry),
    leave && (canRetry ? button : primary)(navigate.from ? wayOut(context) : t("menu"), leave),
  );
  return { node, back: () => navigate.back() };
}
