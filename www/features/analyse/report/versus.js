// A round in figures.
import { formatTime } from "../../../base/text.js";
import { drawChart } from "../../../ui/chart.js";
import { retryOf } from "../../../game/moments.js";
import { comparison } from "../../../game/match.js";
import { link } from "../../../ui/widgets.js";

/** @import { Attack } from "../../../engine/coach.js" */

const RETRY_MS = 10_000;
const MOST_BARS = 40;

const total = (/** @type {Attack[]} */ attacks) => attacks.reduce((sum, { lines }) => sum + lines, 0);

/** Attack made stands above the line, and attack received hangs below it. @param {import("./index.js").Inquiry} inquiry @param {string} summary */
function timelineOf({ t, turns, received, state }, summary) {
  const slot = 1000 * Math.ceil((state.time + 1) / MOST_BARS / 1000);
  const width = Math.floor(state.time / slot) + 1;
  /** @param {Attack[]} attacks */
  const bars = (attacks) =>
    Array.from({ length: width }, (_, x) => ({
      x,
      y: total(attacks.filter(({ time }) => Math.floor(time / slot) === x)),
    }));
  const made = (/** @type {"attack" | "sent"} */ name) =>
    bars(
      turns.map((turn, index) => ({ time: turn.time, lines: turn[name] - (turns[index - 1]?.[name] ?? 0) })),
    );
  return drawChart({
    series: [
      { shape: "bars", ink: "cool", name: t("cancelled"), points: made("attack") },
      { shape: "bars", ink: "main", name: t("sent"), points: made("sent") },
      {
        shape: "bars",
        ink: "hostile",
        name: t("received"),
        points: bars(received).map(({ x, y }) => ({ x, y: -y })),
      },
    ],
    width,
    across: [0, width * slot].map((time) => formatTime(time, 0)),
    summary,
  });
}

/** @param {import("./index.js").Inquiry} inquiry */
export async function versusReport(inquiry) {
  const { context, t, turns, state, replays, ask, names } = inquiry;
  const sides = await ask("round", { replay: replays[0], other: replays[1] });
  const [{ sent, cancelled, received }] = sides;
  const index = Math.max(
    0,
    turns.findLastIndex(({ start }) => start <= state.time - RETRY_MS),
  );
  const isWon = state.end === "goal";
  /** @param {keyof (typeof sides)[0]} name @returns {[string, ...string[]]} */
  const row = (name, decimals = 0) => [t(name), ...sides.map((side) => side[name].toFixed(decimals))];
  inquiry.show(() => ({
    question: t("roundQuestion"),
    answer: [],
    columns: [
      [
        comparison(formatTime(state.time, 0), names.slice(0, sides.length), [
          row("attack"),
          row("sent"),
          row("cancelled"),
          row("received"),
          row("app", 2),
          row("pace", 2),
        ]),
      ],
      [
        timelineOf(inquiry, t("timeline", sent, cancelled, received)),
        !isWon &&
          link(context, t("retryEnd"), "retry", () =>
            retryOf([{ replay: replays[0], index, task: "survive" }]),
          ),
      ],
    ],
  }));
}
