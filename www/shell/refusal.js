// The card for a link, a replay or an attribute that the game cannot use.
import { inLanguage, messages } from "../base/text.js";
import { explain, explainField } from "../ui/error-text.js";
import { wordsOf } from "../ui/text.js";
import { faultCard } from "./status.js";

const REFUSAL_TEXT = messages({
  cannotStart: ["Stackwell could not start", "Stackwell 无法启动"],
  badSetup: ["Something in this game's set-up is wrong.", "这局游戏的配置有误。"],
  notFound: ["Nothing is here", "页面不存在"],
  noScreen: ["This address names no screen of the game.", "游戏里没有这个地址对应的页面。"],
  cannotWatch: ["This replay could not be opened", "无法打开回放"],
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

/** @param {import("../ui/types.js").Context} context @param {unknown} error @param {{ startPlain: () => void }} ways */
export function refusalCard(context, error, { startPlain }) {
  const t = wordsOf(context, { ...REFUSAL_TEXT, ...REPLAY_TEXT });
  const { code, heading } = Object(error);
  if (Object.hasOwn(REPLAY_TEXT, code))
    return faultCard(context, { heading: t("cannotWatch"), about: t(code) });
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
