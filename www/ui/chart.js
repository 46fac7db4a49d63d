// A chart, laid out in per cent so that text and dots keep their size at any width.
import { h, svg } from "../base/dom.js";
import { formatCount, formatTime } from "../base/text.js";
import "./chart.css";

/**
 * @typedef {object} Series
 * @property {"line" | "steps" | "bars" | "dots" | "rings"} shape
 * @property {"main" | "quiet" | "cool" | "hostile"} ink
 * @property {{ x: number, y: number, tip?: string }[]} points a bar runs from its x to the next whole number
 * @property {string} [name] for the legend
 */

const MOST_GAPS = 4;
const CLOCK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000);
const STEPS = Array.from({ length: 23 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** (power - 2)),
).flat();

/** Round values that span these, highest first. @param {number[]} values @param {boolean} isTime */
function ticksFor(values, isTime) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const finest = values.every(Number.isInteger) ? 1 : 0;
  const whole = STEPS.filter((step) => step >= (isTime ? 1 : finest));
  const steps = isTime ? [...CLOCK_STEPS, ...whole.map((step) => step * 600_000)] : whole;
  const gaps = (/** @type {number} */ step) => Math.ceil(most / step) - Math.floor(least / step);
  const step = steps.find((size) => gaps(size) <= MOST_GAPS) ?? most;
  const count = Math.max(1, gaps(step));
  return Array.from({ length: count + 1 }, (_, index) => (Math.floor(least / step) + count - index) * step);
}

/**
 * @param {object} chart
 * @param {Series[]} chart.series the last is on top, and one at least has a point
 * @param {number} chart.width x runs from 0 to this
 * @param {string[]} chart.across labels from left to right
 * @param {string} chart.summary for those who cannot see it
 * @param {boolean} [chart.isTime]
 */
export function drawChart({ series, width, across, summary, isTime = false }) {
  const values = series.flatMap(({ shape, points }) => [
    ...(shape === "bars" ? [0] : []),
    ...points.map(({ y }) => y),
  ]);
  const ticks = ticksFor(values, isTime);
  const [top, bottom] = [ticks[0], ticks[ticks.length - 1]];
  const left = (/** @type {number} */ x) => (100 * x) / (width || 1);
  const down = (/** @type {number} */ y) => (100 * (top - y)) / (top - bottom || 1);

  const paths = [svg("path", { d: ticks.map((tick) => `M0 ${down(tick)}H100`).join("") })];
  const dots = [];
  for (const { shape, ink, points } of series) {
    const name = `${shape} ${ink}`;
    if (shape === "dots" || shape === "rings") {
      const r = shape === "rings" ? 4.5 : points.length > 150 ? 1.75 : 3;
      for (const { x, y, tip } of points) {
        const place = { cx: `${left(x)}%`, cy: `${down(y)}%` };
        dots.push(svg("circle", { class: name, ...place, r }, svg("title", {}, new Text(tip))));
      }
      continue;
    }
    const strokes = points.map(({ x, y }, index) => {
      if (shape === "bars") return `M${left(x + 0.12)} ${down(0)}V${down(y)}H${left(x + 0.88)}V${down(0)}z`;
      return index && shape === "steps"
        ? `H${left(x)}V${down(y)}`
        : `${index ? "L" : "M"}${left(x)} ${down(y)}`;
    });
    paths.push(svg("path", { class: name, d: strokes.join("") + (shape === "steps" ? "H100" : "") }));
  }
  const plain = (/** @type {number} */ tick) => formatCount(Number(Math.abs(tick).toFixed(2)));
  /** @param {string} name @param {(Node | string)[]} parts */
  const labels = (name, parts) =>
    h("div", { class: name, "aria-hidden": true }, ...parts.map((part) => h("span", {}, part)));
  const stretched = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...paths);
  return h(
    "div",
    "chart",
    labels(
      "scale",
      ticks.map((tick) => (isTime ? formatTime(tick, 0) : plain(tick))),
    ),
    svg("svg", { role: "img", "aria-label": summary }, stretched, ...dots),
    labels("across", across),
    labels(
      "legend",
      series.flatMap(({ name, shape, ink }) => (name ? h("span", `${shape} ${ink}`, name) : [])),
    ),
  );
}

/** Making one costs as much as using it hundreds of times. @type {Map<string, Intl.DateTimeFormat>} */
const dateFormats = new Map();

/** Leaves out the year while it is this one. @param {number} date @param {string} language */
export function formatDate(date, language) {
  const year = new Date(date).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const format =
    dateFormats.get(language + year) ??
    new Intl.DateTimeFormat(language, { year, month: "short", day: "numeric" });
  dateFormats.set(language + year, format);
  return format.format(date);
}
