// Every kept result in the order played, and the best so far. Laid out in per cent, so that text and
// dots keep their size at any width.
import { h, svg } from "../../base/dom.js";
import { formatCount, formatTime } from "../../base/text.js";
import { figure, formatDate } from "./format.js";

/** @import { Result } from "../../engine/records-archive.js" */

const MOST_GAPS = 4;
const CLOCK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000);
const COUNT_STEPS = Array.from({ length: 21 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** Round values that span these, highest first. @param {number[]} values @param {boolean} isTime */
function ticksFor(values, isTime) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const steps = isTime ? [...CLOCK_STEPS, ...COUNT_STEPS.map((step) => step * 600_000)] : COUNT_STEPS;
  const gaps = (/** @type {number} */ step) => Math.ceil(most / step) - Math.floor(least / step);
  const step = steps.find((size) => gaps(size) <= MOST_GAPS) ?? most;
  const count = Math.max(1, gaps(step));
  return Array.from({ length: count + 1 }, (_, index) => (Math.floor(least / step) + count - index) * step);
}

/** @param {Result[]} results at least two @param {import("./text.js").Translate} t @param {string} language */
export function chart(results, t, language) {
  const games = [...results].sort((one, other) => one.date - other.date);
  const [first, last] = [games[0], games[games.length - 1]];
  const isTime = first.measure === "time";
  const values = games.map((game) => game[game.measure]);
  const ticks = ticksFor(values, isTime);
  const [top, bottom] = [ticks[0], ticks[ticks.length - 1]];
  const x = (/** @type {number} */ index) => (100 * index) / (games.length - 1);
  const y = (/** @type {number} */ value) => (100 * (top - value)) / (top - bottom || 1);

  let best = 0;
  let steps = `M0 ${y(values[0])}`;
  const dots = games.map((game, index) => {
    const value = values[index];
    const isRecord = index === 0 || (isTime ? value < values[best] : value > values[best]);
    if (isRecord) [best, steps] = [index, `${steps}H${x(index)}V${y(value)}`];
    const tip = svg("title", {}, new Text(`${figure(game)} · ${formatDate(game.date, language)}`));
    const r = isRecord ? 4.5 : games.length > 150 ? 1.75 : 3;
    return svg("circle", { class: isRecord && "record", cx: `${x(index)}%`, cy: `${y(value)}%`, r }, tip);
  });
  const rules = ticks.map((tick) => `M0 ${y(tick)}H100`).join("");
  const lines = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { class: "rules", d: rules }),
    svg("path", { class: "steps", d: `${steps}H100` }),
  );
  const dates = [first, last].map((game) => formatDate(game.date, language));
  const summary = t("chart", games.length, ...dates, figure(first), figure(last), figure(games[best]));
  /** @param {string} name @param {string[]} texts */
  const labels = (name, texts) =>
    h("div", { class: name, "aria-hidden": true }, ...texts.map((text) => h("span", {}, text)));
  return h(
    "div",
    "chart",
    labels(
      "scale",
      ticks.map((tick) => (isTime ? formatTime(tick, 0) : formatCount(tick))),
    ),
    svg("svg", { role: "img", "aria-label": summary }, lines, ...dots),
    labels("dates", dates),
    labels("legend", [t("eachGame"), t("runningBest")]),
  );
}
