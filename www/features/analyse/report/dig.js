// How many pieces did it take?
import { drawChart } from "../../../ui/chart.js";
import { statList } from "../../../ui/sheet.js";
import { button } from "../../../ui/widgets.js";

/** @param {number[]} dug the rows dug after each piece @param {number} rows @returns {number[]} the pieces by which each row was gone */
const finishes = (dug, rows) =>
  Array.from({ length: rows }, (_, row) => dug.findIndex((count) => count > row) + 1);

/** @param {number[]} ends */
const costsOf = (ends) => ends.map((end, row) => end - (ends[row - 1] ?? 0));

/** @param {import("./index.js").Inquiry} inquiry */
export async function digReport({ context, t, turns, options, replays, ask, reveal, show }) {
  const dug = turns.map(({ progress }) => progress);
  const rows = dug[dug.length - 1];
  if (rows === 0) return;
  const fewest = Math.min(...context.records.list(options).results.map(({ pieces }) => pieces));
  const ends = finishes(dug, rows);
  const costs = costsOf(ends);
  const [pieces, hardest] = [ends[rows - 1], costs.indexOf(Math.max(...costs))];

  /** @param {string} par @param {number[]} parCosts */
  const parts = (par, parCosts) => ({
    question: t("digQuestion"),
    answer: [t("dug", pieces, rows), t("hardestRow", hardest + 1, costs[hardest])],
    columns: [
      [
        statList([
          [t("pieces"), String(pieces)],
          [t("perRow"), (pieces / rows).toFixed(2)],
          [t("fewest"), fewest < Infinity ? String(fewest) : "–"],
          [t("par"), par],
        ]),
        button(t("seeRow", hardest + 1), () => reveal(ends[hardest - 1] ?? 0)),
      ],
      [
        drawChart({
          series: [
            { shape: "bars", ink: "main", name: t("thisGame"), points: costs.map((y, x) => ({ x, y })) },
            {
              shape: "dots",
              ink: "cool",
              name: t("par"),
              points: parCosts.map((y, x) => ({ x: x + 0.5, y })),
            },
          ],
          width: rows,
          across: [t("row", 1), t("row", rows)],
          summary: t("rowChart"),
        }),
      ],
    ],
  });
  show(() => parts("…", []));

  /** @type {number[]} */
  const botDug = [];
  for (
    let next;
    (next = (await ask("par", { replay: replays[0], piece: botDug.length })).rows) !== undefined;
  )
    botDug.push(next);
  const isWhole = botDug.some((count) => count >= rows);
  show(() => (isWhole ? parts(String(botDug.length), costsOf(finishes(botDug, rows))) : parts("–", [])));
}
