import { formatCount, formatTime } from "../base/text.js";
import { MODES } from "../play/modes.js";

/** @typedef {import("./app.js").App} App */

/** What a mode's records go by, in words. @param {App} app @param {import("../play/modes.js").Mode} mode @param {{ score: number, time: number, lines: number, end?: string | null }} result */
export function describeResult(app, mode, { score, time, lines, end = "goal" }) {
  const { rank } = MODES[mode];
  if (mode === "versus") return formatTime(time, 0);
  if (rank === "time" && end !== "goal") return app.t("nLines", lines);
  return rank === "time" ? formatTime(time) : rank === "lines" ? app.t("nLines", lines) : formatCount(score);
}

/** The best result of the mode on show. @param {App} app */
export function describeBest(app) {
  if (!app.isLoaded || !MODES[app.mode].rank) return "";
  const best = app.records.best(app.modeOptions);
  // A reader who has not played has nothing to be warned of.
  if (app.config.standalone) app.reportStorage(app.records.problem);
  return best ? app.t("best", describeResult(app, app.mode, best)) : app.t("noBest");
}
