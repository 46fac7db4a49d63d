// Why was it lost?
import { formatTime } from "../../../base/text.js";
import { drawChart } from "../../../ui/chart.js";
import { retryOf } from "../moments.js";
import { comparison } from "../../../game/match.js";
import { link } from "../../../ui/widgets.js";

/** @import { Attack, RoundVerdict } from "../../../engine/coach.js" */

const RETRY_MS = 10_000;
const MOST_BARS = 40;

const total = (/** @type {Attack[]} */ attacks) => attacks.reduce((sum, { lines }) => sum + lines, 0);

/** @param {import("./report.js").Inquiry} inquiry @param {RoundVerdict} verdict */
function explain({ t }, { sides: [own, theirs], cause, edge }) {
  const spiked = own.spike ? t("spiked", own.spike) : "";
  if (cause === "spiked") return [spiked];
  const verdict = t(cause, theirs?.attack ?? own.received, own.attack);
  if (cause !== "outAttacked") return [verdict];
  const how =
    edge && t(edge === "app" ? "byWorth" : "bySpeed", theirs[edge].toFixed(2), own[edge].toFixed(2));
  return [verdict, how ?? "", spiked];
}

/** Attack made stands above the line, and attack received hangs below it. @param {import("./report.js").Inquiry} inquiry @param {string} summary */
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

/** @param {import("./report.js").Inquiry} inquiry */
export async function versusReport(inquiry) {
  const { context, t, turns, state, replays, ask, names } = inquiry;
  const verdict = await ask("round", { replay: replays[0], other: replays[1] });
  const { sides } = verdict;
  const [{ sent, cancelled, received }] = sides;
  const index = Math.max(
    0,
    turns.findLastIndex(({ start }) => start <= state.time - RETRY_MS),
  );
  const isWon = state.end === "goal";
  /** @param {Exclude<keyof (typeof sides)[0], "spike">} name @returns {[string, ...string[]]} */
  const row = (name, decimals = 0) => [t(name), ...sides.map((side) => side[name].toFixed(decimals))];
  inquiry.show(() => ({
    question: t(isWon ? "wonQuestion" : "lostQuestion"),
    answer: explain(inquiry, verdict),
    columns: [
      [
        comparison(formatTime(state.time, 0), names().slice(0, sides.length), [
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
