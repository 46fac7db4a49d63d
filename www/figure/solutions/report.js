// The parts of a solver's report that its screen and <stackwell-solutions> both show.
import { h } from "../../base/dom.js";
import { formatCount } from "../../base/text.js";

/** @import { ClearReport, SearchTerms } from "../../engine/types.js" */
/** @import { Words } from "./text.js" */

/** A longer one is no help beside a figure. */
const LONGEST_PATTERN = 30;

/** Only what is certain shows as 0% or 100%. @param {number} count @param {number} total */
export function percent(count, total) {
  const share = (100 * count) / total;
  return `${(count > 0 && count < total ? Math.min(99.99, Math.max(0.01, share)) : share).toFixed(2)}%`;
}

/** A figure never stands without the terms that it holds under. @param {Words} t @param {number} count @param {SearchTerms & { total: number, lines?: number, save?: string, setups?: unknown[] }} report */
export const chanceOf = (t, count, { total, lines, hold, flips, kicks, queue, save, setups = [] }) =>
  h(
    "p",
    "chance",
    h("span", "label", t(flips ? kicks : "without")),
    h("strong", {}, percent(count, total)),
    h(
      "small",
      "about",
      t("ofQueues", formatCount(count), formatCount(total)),
      queue.length < LONGEST_PATTERN && ` (${queue.trim().replace(/\s*\n/g, "; ")})`,
    ),
    h(
      "small",
      "about",
      [
        lines && t("inLines", lines),
        t(hold ? "holdOn" : "holdOff"),
        "SRS",
        save && t("saving", save),
        setups.length > 1 && t("anyOf", formatCount(setups.length)),
      ]
        .filter(Boolean)
        .join(" · "),
    ),
  );

/** @param {Words} t @param {ClearReport} report */
export function savesOf(t, { total, saves = {} }) {
  const kept = Object.entries(saves).filter(([, count]) => count > 0);
  const shares = kept.map(([letter, count]) =>
    h("span", {}, h(/** @type {"span"} */ ("stackwell-piece"), {}, letter), ` ${percent(count, total)}`),
  );
  return kept.length > 0 ? [h("h3", {}, t("leftover")), h("p", "kept", ...shares)] : [];
}

/** @param {Words} t @param {ClearReport} report */
export const minimalHeading = (t, { smallSet = [], isSmallest }) => [
  smallSet.length > 0 && h("h3", {}, smallSet.length === 1 ? t("onlyOne") : t("smallSet", smallSet.length)),
  smallSet.length > 1 && h("p", "about", t(isSmallest ? "proven" : "unproven")),
];

/** @param {Words} t @param {NonNullable<ClearReport["solutions"]>[number]} solution @param {number} total */
export const captionOf = (t, { queues, leftover }, total) =>
  leftover
    ? t("keeps", percent(queues.length, total), [...leftover].join("/"))
    : percent(queues.length, total);

/** @param {string[]} board @param {string} caption @param {Record<string, unknown>} look */
export const figureOf = (board, caption, look) =>
  h(/** @type {"div"} */ ("stackwell-figure"), { board: board.join("/"), caption, size: 14, ...look });
