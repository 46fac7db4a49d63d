// Speed, keys, finesse and attack, game by game.
import { h } from "../../../base/dom.js";
import { drawChart, formatDate } from "../../../ui/chart.js";

/** @import { Played } from "../../../play/history.js" */

const AVERAGED = 5;

/** NaN where a game does not have the figure. @type {Record<"speed" | "keys" | "finesse" | "attack", (game: Played) => number>} */
export const RATES = {
  speed: ({ pieces, time }) => (1000 * pieces) / time,
  keys: ({ pieces, keys = NaN }) => keys / pieces,
  finesse: ({ pieces, faults = NaN }) => 100 * (1 - faults / pieces),
  attack: ({ pieces, attack = NaN }) => attack / pieces,
};

/** @param {Played[]} latestFirst @param {import("./text.js").Translate} t @param {string} language */
export function trends(latestFirst, t, language) {
  return /** @type {(keyof typeof RATES)[]} */ (Object.keys(RATES)).flatMap((name) => {
    const games = latestFirst.filter((game) => Number.isFinite(RATES[name](game))).reverse();
    if (games.length < 2) return [];
    const format = (/** @type {number} */ value) => value.toFixed(name === "finesse" ? 0 : 2);
    const dates = games.map(({ date }) => formatDate(date, language));
    const points = games.map(RATES[name]).map((y, x) => ({ x, y, tip: `${format(y)} · ${dates[x]}` }));
    const averages = points.map(({ x }) => {
      const last = points.slice(Math.max(0, x + 1 - AVERAGED), x + 1);
      return { x, y: last.reduce((sum, { y }) => sum + y, 0) / last.length };
    });
    const width = games.length - 1;
    const [first, now] = [averages[0], averages[width]].map(({ y }) => format(y));
    const chart = drawChart({
      series: [
        { shape: "dots", ink: "quiet", points },
        { shape: "line", ink: "main", points: averages },
      ],
      width,
      across: [dates[0], dates[width]],
      summary: t("trend", t(name), games.length, first, now),
    });
    return h("section", {}, h("h3", {}, t(name), h("b", {}, now)), chart);
  });
}
