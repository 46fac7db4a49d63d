import { formatCount, formatTime } from "../../base/text.js";

/** @typedef {import("../../engine/types.js").RecordEntry & { measure: import("../../engine/types.js").Measure }} Result */

/** @param {Result} result @param {Result["measure"] | "pieces" | "pps"} [name] by default, what it ranks by */
export function formatResult(result, name = result.measure) {
  if (name === "pps") return (result.time && (result.pieces * 1000) / result.time).toFixed(2);
  if (name === "time") return formatTime(result.time, result.measure === "time" ? 3 : 0);
  return formatCount(result[name]);
}

/** @param {number} ms @param {import("./text.js").Translate} t */
export function formatSpan(ms, t) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return t("minutes", minutes, Math.floor(ms / 1000) % 60);
  return t("hours", formatCount(Math.floor(minutes / 60)), minutes % 60);
}
