// Results in the order played, and the best so far.
import { drawChart, formatDate } from "../../ui/chart.js";
import { formatResult } from "./format.js";

/** @param {import("./format.js").Result[]} results at least two @param {import("./text.js").Translate} t @param {string} language */
export function chart(results, t, language) {
  const games = [...results].sort((one, other) => one.date - other.date);
  const [first, last] = [games[0], games[games.length - 1]];
  const isTime = first.measure === "time";
  const all = games.map((game, x) => ({
    x,
    y: game[game.measure],
    tip: `${formatResult(game)} · ${formatDate(game.date, language)}`,
  }));
  let [best] = all;
  const bests = all.filter(
    (point) => (point === best || (isTime ? point.y < best.y : point.y > best.y)) && (best = point),
  );
  const across = [first, last].map((game) => formatDate(game.date, language));
  return drawChart({
    series: [
      {
        shape: "dots",
        ink: "quiet",
        name: t("eachGame"),
        points: all.filter((point) => !bests.includes(point)),
      },
      { shape: "steps", ink: "main", name: t("runningBest"), points: bests },
      { shape: "rings", ink: "main", points: bests },
    ],
    width: games.length - 1,
    across,
    summary: t(
      "chart",
      games.length,
      ...across,
      formatResult(first),
      formatResult(last),
      formatResult(games[best.x]),
    ),
    isTime,
  });
}
