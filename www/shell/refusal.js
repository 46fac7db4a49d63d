// The card for a link, a replay, an attribute or a browser that the game cannot use.
import { inLanguage, messages } from "../base/text.js";
import { explain, explainField } from "../ui/error-text.js";
import { wordsOf } from "../ui/text.js";
import { detailOf, faultCard } from "./status.js";

const REFUSAL_TEXT = messages({
  cannotStart: ["Stackwell could not start", "Stackwell 无法启动"],
  badSetup: ["Something in this game's set-up is wrong.", "这局游戏的配置有误。"],
  notFound: ["Nothing is here", "页面不存在"],
  noScreen: ["This address names no screen of the game.", "游戏里没有这个地址对应的页面。"],
  cannotWatch: ["This replay could not be opened", "无法打开回放"],
  cannotRace: ["This challenge could not be opened", "无法打开挑战"],
  "bad-challenge": [
    "Its link is cut off or damaged. Ask your friend to send it again.",
    "链接不完整或已损坏，请好友重新发一次。",
  ],
  "newer-challenge": [
    "It is from a newer version of Stackwell. Reload the page.",
    "它来自较新版本的 Stackwell，请刷新页面。",
  ],
});

const LOAD_TEXT = messages({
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
});

const REPLAY_TEXT = messages({
  "not-a-replay": ["That is not a Stackwell replay.", "这不是 Stackwell 的回放。"],
  "cut-off": [
    "This replay is cut off. Ask for the whole link, or the file.",
    "回放不完整，请索取完整的链接或文件。",
  ],
  corrupt: [
    "This replay is damaged: some of its characters have changed. Ask for the file.",
    "回放已损坏：其中有字符被改动，请索取回放文件。",
  ],
  newer: ["This replay is from a newer version of Stackwell.", "回放来自较新版本的 Stackwell。"],
  mismatch: ["This replay does not play out to its stored result.", "回放的播放结果与记录的成绩不一致。"],
});

/** @param {import("../ui/types.js").Context} context @param {unknown} error @param {{ retry: () => void, startPlain: () => void }} ways */
export function refusalCard(context, error, { retry, startPlain }) {
  const t = wordsOf(context, { ...REFUSAL_TEXT, ...LOAD_TEXT, ...REPLAY_TEXT });
  const { code, heading } = Object(error);
  if (Object.hasOwn(LOAD_TEXT, code))
    return faultCard(context, {
      heading: t("cannotStart"),
      about: t(code),
      detail: detailOf(error),
      retry: code === "damaged" ? retry : undefined,
    });
  if (Object.hasOwn(REPLAY_TEXT, code))
    return faultCard(context, { heading: t("cannotWatch"), about: t(code) });
  if (code === "bad-challenge" || code === "newer-challenge")
    return faultCard(context, { heading: t("cannotRace"), about: t(code) });
  if (code === "no-screen") return faultCard(context, { heading: t("notFound"), about: t("noScreen") });
  const instead = context.page.standalone ? startPlain : undefined;
  // A screen that knows what it was asked to do says so itself. In an article, the author needs the attribute's name.
  if (heading) {
    const about = (context.page.standalone ? explainField : explain)(context, error);
    return faultCard(context, { heading: inLanguage(heading, context.look.language), about, instead });
  }
  return faultCard(context, {
    heading: t("cannotStart"),
    about: t("badSetup"),
    detail: explain(context, error),
    instead,
  });
}
