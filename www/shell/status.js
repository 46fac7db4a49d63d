// What stands in a screen's place while it loads, or when it cannot open.
import { h } from "../base/dom.js";
import { messageOf, messages } from "../base/text.js";
import { wayOut, wordsOf } from "../ui/text.js";
import { button, card, primary } from "../ui/widgets.js";

const STATUS_TEXT = messages({
  loading: ["Loading…", "加载中…"],
  cannotLoad: ["This could not be loaded", "加载失败"],
  download: [
    "Part of the game could not be downloaded. Check your connection, or reload.",
    "游戏的一部分下载失败，请检查网络或刷新页面。",
  ],
  bot: ["The bot has stopped. Your match is saved.", "电脑对手已停止运行，比赛进度已保存。"],
});

/** Whether it is a failure after which the card that explains others might not load. @param {unknown} error */
export const isFailure = (error) => ["download", "bot"].includes(Object(error).code);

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
  return faultCard(context, {
    heading: t("cannotLoad"),
    about: t(Object(error).code === "bot" ? "bot" : "download"),
    detail: detailOf(error),
    retry,
  });
}

/** The file and the status, which read the same in any language. @param {unknown} error */
export const detailOf = (error) =>
  messageOf(error)
    .match(/https?:\/\/\S*\w|HTTP \d+/g)
    ?.join(" ");
