// What the solver has found.
import { h } from "../../../base/dom.js";
import { formatCount } from "../../../base/text.js";
import { copyBox } from "../../../ui/copy-box.js";
import { contain } from "../../../figure/nested.js";
import { button } from "../../../ui/widgets.js";

/** @import { ClearReport } from "../../../engine/types.js" */
/** @typedef {import("../../../ui/text.js").Words<keyof typeof import("./text.js").SOLVER_TEXT>} Words */

const FIGURES_AT_ONCE = 24;

/** Only what is certain shows as 0% or 100%. @param {number} count @param {number} total */
function percent(count, total) {
  const share = (100 * count) / total;
  return `${(count > 0 && count < total ? Math.min(99.99, Math.max(0.01, share)) : share).toFixed(2)}%`;
}

/** Its contents are made when it is first opened. @param {string} summary @param {() => Node[]} contents */
function folded(summary, contents) {
  const node = h("details", {}, h("summary", {}, summary));
  node.addEventListener("toggle", () => node.append(...contents()), { once: true });
  return node;
}

/** @param {Words} t @param {ClearReport} report @param {boolean} flips */
export const chanceOf = (t, { solved, total }, flips) =>
  h(
    "p",
    "chance",
    h("span", "label", t(flips ? "with" : "without")),
    h("strong", {}, percent(solved, total)),
    h("small", "about", t("ofQueues", formatCount(solved), formatCount(total))),
  );

/** @param {import("../../../ui/types.js").Context} context @param {Words} t @param {ClearReport} report */
export function detailsOf(context, t, { total, failing, solutions = [], smallSet = [], leftover = {} }) {
  const { theme, language } = context.look;
  const queuesBox = (/** @type {string[]} */ queues) => [copyBox(context, t("queues"), queues.join(" "), 4)];

  /** @param {typeof solutions} all */
  function gallery(all) {
    const list = contain(h("div", "gallery"));
    const figureOf = (/** @type {(typeof all)[number]} */ { fumen, queues, leftover: kept }) => {
      const caption = kept ? t("keeps", percent(queues.length, total), kept) : percent(queues.length, total);
      const figure = h(/** @type {"div"} */ ("stackwell-figure"), {
        fumen,
        caption,
        size: 16,
        theme,
        lang: language,
      });
      return h(
        "div",
        {},
        figure,
        folded(t("covered"), () => queuesBox(queues)),
      );
    };
    function extend() {
      list.append(...all.slice(list.children.length, list.children.length + FIGURES_AT_ONCE).map(figureOf));
      more.hidden = list.children.length === all.length;
    }
    const more = button(t("showMore"), extend);
    extend();
    const exporter = folded(t("asFumen"), () => {
      const box = h("div");
      const pages = all
        .slice(0, 5000)
        .map(({ board, queues }) => ({ board, comment: percent(queues.length, total) }));
      import("../../../engine/fumen.js")
        .then(async ({ encodeFumen }) => box.append(copyBox(context, "Fumen", await encodeFumen(pages))))
        .catch(() => context.notify(t("cannotOpen")));
      return [box];
    });
    return [list, more, exporter];
  }
  const kept = Object.entries(leftover).filter(([, count]) => count > 0);
  return [
    kept.length > 0 && h("h3", {}, t("leftover")),
    kept.length > 0 &&
      h(
        "p",
        "kept",
        ...kept.map(([letter, count]) =>
          h(
            "span",
            {},
            h(/** @type {"span"} */ ("stackwell-piece"), {}, letter),
            ` ${percent(count, total)}`,
          ),
        ),
      ),
    smallSet.length > 0 && h("h3", {}, smallSet.length === 1 ? t("onlyOne") : t("smallSet", smallSet.length)),
    ...(smallSet.length > 0 ? gallery(smallSet.map((index) => solutions[index])) : []),
    solutions.length > smallSet.length &&
      folded(t("all", formatCount(solutions.length)), () => gallery(solutions)),
    failing.length > 0 && folded(t("failing", formatCount(failing.length)), () => queuesBox(failing)),
  ];
}
