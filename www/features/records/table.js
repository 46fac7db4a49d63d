import { h } from "../../base/dom.js";
import { formatDate } from "../../ui/chart.js";
import { link } from "../../ui/widgets.js";
import { formatResult } from "./format.js";

/** @typedef {import("./format.js").Result & { replay?: string }} Result */

/** What stands beside the figure that ranks. A narrow screen shows only the first. */
const BESIDE = /** @type {const} */ ({
  score: ["lines", "time"],
  time: ["pieces", "pps"],
  lines: ["time", "pieces"],
});

/** @param {import("../../ui/types.js").Context} context @param {Result[]} results best first @param {import("./text.js").Translate} t */
export function bestTen(context, results, t) {
  const { measure } = results[0];
  const [main, extra] = BESIDE[measure];
  const unseen = (/** @type {string} */ text) => h("span", "unseen", text);
  const heading = h(
    "tr",
    {},
    h("th", {}, unseen(t("place"))),
    h("th", "result", t(measure)),
    h("th", {}, t(main)),
    h("th", "extra", t(extra)),
    h("th", {}, t("date")),
    h("th", {}, unseen(t("replay"))),
  );
  /** @param {Result} result @param {number} index */
  const row = (result, index) => {
    const { replay } = result;
    const label = t("watchPlace", index + 1, formatResult(result));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, String(index + 1)),
      h("td", "result", formatResult(result)),
      h("td", {}, formatResult(result, main)),
      h("td", "extra", formatResult(result, extra)),
      h("td", "about", formatDate(result.date, context.look.language)),
      h(
        "td",
        {},
        replay && link(context, t("watchIt"), "replay", { replay, plays: true }, { "aria-label": label }),
      ),
    );
  };
  const rows = results.map(row);
  return h("table", { "aria-label": t("bestTen") }, h("thead", {}, heading), h("tbody", {}, ...rows));
}
