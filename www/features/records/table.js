import { h } from "../../base/dom.js";
import { gradeName } from "../../engine/frame.js";
import { resumeGame } from "../../engine/index.js";
import { formatDate } from "../../ui/chart.js";
import { link } from "../../ui/widgets.js";
import { formatResult } from "./format.js";

/** @typedef {import("./format.js").Result & { replay?: string, grade?: number | null }} Result */

/** What stands beside the figure that ranks. A narrow screen shows only the first. */
const BESIDE = /** @type {const} */ ({
  score: ["lines", "time"],
  time: ["pieces", "pps"],
  lines: ["time", "pieces"],
});

/** The last grade that a score gives. Only the game itself tells whether it earned the one above. */
const S9 = 17;

/** @param {Result} result */
function gradeOf({ grade, replay }) {
  if (grade !== S9 || !replay) return gradeName(grade ?? 0);
  const game = resumeGame(replay);
  const earned = game.state().grade;
  game.free();
  return earned;
}

/** @param {import("../../ui/types.js").Context} context @param {Result[]} results best first @param {import("./text.js").Translate} t */
export function bestTen(context, results, t) {
  const { measure } = results[0];
  const isGraded = typeof results[0].grade === "number";
  const [main, extra] = BESIDE[measure];
  const unseen = (/** @type {string} */ text) => h("span", "unseen", text);
  const heading = h(
    "tr",
    {},
    h("th", {}, unseen(t("place"))),
    h("th", "result", t(measure)),
    h("th", {}, t(isGraded ? "grade" : main)),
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
      h("td", {}, isGraded ? gradeOf(result) : formatResult(result, main)),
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
