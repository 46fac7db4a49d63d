// Why was it lost?
import { formatTime } from "../../base/text.js";
import { drawChart } from "../../ui/chart.js";
import { retryOf } from "../../ui/exercises.js";
import { comparison } from "../../ui/game/match.js";
import { link } from "../../ui/widgets.js";

/** @import { Account, Attack } from "../../engine/coach.js" */

const RETRY_MS = 10_000;
const SPIKE = { ms: 5000, lines: 8 };
/** One side has out-attacked the other from this many lines more, and this many times as much. */
const LEAD = { lines: 4, times: 1.3 };
const MOST_BARS = 40;

const total = (/** @type {Attack[]} */ attacks) => attacks.reduce((sum, { lines }) => sum + lines, 0);
const leads = (/** @type {number} */ one, /** @type {number} */ other) =>
  one >= Math.max(other + LEAD.lines, other * LEAD.times);

/** @param {Account} account @param {number} time of the round's end */
function figuresOf({ turns, received }, time) {
  const { attack = 0, sent = 0 } = turns.at(-1) ?? {};
  const [app, pace] = [attack / Math.max(1, turns.length), (1000 * turns.length) / Math.max(1, time)];
  return { attack, sent, cancelled: attack - sent, received: total(received), app, pace };
}

/** @param {import("./report.js").Inquiry} inquiry @param {ReturnType<typeof figuresOf>[]} sides */
function explain({ t, state, received }, [own, theirs]) {
  // Without the other board, all that is known of its attack is what arrived.
  const against = theirs?.attack ?? own.received;
  if (state.end === "goal")
    return [t(leads(own.attack, against) ? "wonByAttack" : "wonByLasting", against, own.attack)];
  const spike = total(received.filter(({ time }) => time > state.time - SPIKE.ms));
  const spiked = spike >= SPIKE.lines ? t("spiked", spike) : "";
  if (!leads(against, own.attack)) return [spiked || t("selfMade", against, own.attack)];
  const by = theirs && theirs.app * own.pace > theirs.pace * own.app ? "app" : "pace";
  const how = theirs && t(by === "app" ? "byWorth" : "bySpeed", theirs[by].toFixed(2), own[by].toFixed(2));
  return [t("outAttacked", against, own.attack), how ?? "", spiked];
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
  const others = await Promise.all(replays.slice(1).map((replay) => ask("account", { replay })));
  const sides = [inquiry, ...others].map((account) => figuresOf(account, state.time));
  const [{ sent, cancelled, received }] = sides;
  const index = Math.max(
    0,
    turns.findLastIndex(({ start }) => start <= state.time - RETRY_MS),
  );
  const isWon = state.end === "goal";
  /** @param {keyof (typeof sides)[0]} name @returns {[string, ...string[]]} */
  const row = (name, decimals = 0) => [t(name), ...sides.map((side) => side[name].toFixed(decimals))];
  inquiry.show(() => ({
    question: t(isWon ? "wonQuestion" : "lostQuestion"),
    answer: explain(inquiry, sides),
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
