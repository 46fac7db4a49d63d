// What the solver has found, under its form.
import { h } from "../../../base/dom.js";
import { formatCount } from "../../../base/text.js";
import { contain } from "../../../figure/nested.js";
import { captionOf, figureOf, minimalHeading, percent, savesOf } from "../../../figure/solutions/report.js";
import { copyBox } from "../../../ui/copy-box.js";
import { wordsOf } from "../../../ui/text.js";
import { button } from "../../../ui/widgets.js";
import { SOLVER_TEXT } from "./text.js";

/** @import { ClearReport, CoverReport, SetupReport } from "../../../engine/types.js" */
/** @import { Context } from "../../../ui/types.js" */
/** @typedef {{ board: string[], caption: string, more?: () => Node | false }} Item */

const FIGURES_AT_ONCE = 24;
const MOST_EXPORTED = 5000;

/** Its contents are made when it is first opened. @param {string} summary @param {() => Node[]} contents */
function folded(summary, contents) {
  const node = h("details", {}, h("summary", {}, summary));
  node.addEventListener("toggle", () => node.append(...contents()), { once: true });
  return node;
}

/** @param {Context} context @param {"covered" | "failing"} name @param {string[]} queues */
function queueList(context, name, queues) {
  const t = wordsOf(context, SOLVER_TEXT);
  return (
    queues.length > 0 &&
    folded(t(name, formatCount(queues.length)), () => [copyBox(context, t("queues"), queues.join(" "), 4)])
  );
}

/** @param {Context} context @param {Item[]} all */
function gallery(context, all) {
  const [t, list] = [wordsOf(context, SOLVER_TEXT), contain(h("div", "gallery"))];
  const look = { theme: context.look.theme, lang: context.look.language };
  function extend() {
    const next = all.slice(list.children.length, list.children.length + FIGURES_AT_ONCE);
    list.append(...next.map((item) => h("div", {}, figureOf(item.board, item.caption, look), item.more?.())));
    more.hidden = list.children.length === all.length;
  }
  const more = button(t("showMore"), extend);
  extend();
  const exporter = folded(t("asFumen"), () => {
    const box = h("div");
    const pages = all.slice(0, MOST_EXPORTED).map(({ board, caption }) => ({ board, comment: caption }));
    import("../../../engine/fumen.js")
      .then(async ({ encodeFumen }) => box.append(copyBox(context, "Fumen", await encodeFumen(pages))))
      .catch(() => context.notify(t("cannotOpen")));
    return [box];
  });
  return all.length > 0 ? [list, more, exporter] : [];
}

/** @param {Context} context @param {ClearReport} report */
export function clearResults(context, report) {
  const [t, { total, failing, solutions = [], smallSet = [] }] = [wordsOf(context, SOLVER_TEXT), report];
  const items = solutions.map((each) => ({
    board: each.board,
    caption: captionOf(t, each, total),
    more: () => queueList(context, "covered", each.queues),
  }));
  return [
    ...savesOf(t, report),
    ...minimalHeading(t, report),
    ...gallery(
      context,
      smallSet.map((index) => items[index]),
    ),
    solutions.length > smallSet.length &&
      folded(t("all", formatCount(solutions.length)), () => gallery(context, items)),
    queueList(context, "failing", failing),
  ];
}

/** @param {Context} context @param {CoverReport} report */
export function coverResults(context, { total, failing, setups }) {
  const items = setups.map((each) => ({
    board: each.board,
    caption: percent(each.covered, total),
    more: () => queueList(context, "failing", each.failing),
  }));
  return [...gallery(context, items.length > 1 ? items : []), queueList(context, "failing", failing)];
}

/** @param {Context} context @param {SetupReport} report */
export function setupResults(context, { total, setups }) {
  const t = wordsOf(context, SOLVER_TEXT);
  const items = setups.map(({ board, covered, clear }) => ({
    board,
    caption: clear
      ? t("thenClears", percent(covered, total), percent(clear.solved, clear.total))
      : percent(covered, total),
  }));
  return [h("h3", {}, t("ways", formatCount(setups.length))), ...gallery(context, items)];
}
