// Training: recent games, how the player's figures move, and their own blunders as drills.
import { fill, h } from "../../base/dom.js";
import { formatCount, formatTime } from "../../base/text.js";
import { Analysis } from "../../bot/analysis.js";
import { load } from "../../engine/records-archive.js";
import { MODES, isMode, rulesOf } from "../../play/modes.js";
import { rulesFor } from "../../play/rule-sets.js";
import { dueBlunders, historyIn, noteBlunders } from "../../store/history.js";
import { formatDate } from "../../ui/chart.js";
import { retryOf } from "../../ui/exercises.js";
import { Screen } from "../../ui/screen.js";
import { sheet } from "../../ui/sheet.js";
import { wordsOf } from "../../ui/text.js";
import { button, link } from "../../ui/widgets.js";
import { TRAINING_TEXT } from "./text.js";
import "./training.css";
import { RATES, allGames, trends } from "./trends.js";

/** @import { Played } from "../../store/history.js" */
/** @import { Context } from "../../ui/types.js" */
/** @import { Translate } from "./text.js" */

const GAMES_LISTED = 20;
/** How many of the latest games are searched for blunders, and the longest that is. */
const SEARCHED = { games: 5, pieces: 1000 };
const DRILLS_AT_ONCE = 10;

const hasCoach = (/** @type {Played} */ { mode, rules }) => isMode(mode) && rulesOf(mode, rules).hasCoach;

/** Games are charted together if they share this. @param {Pick<Played, "mode" | "rules">} game */
const kindOf = ({ mode, rules = "modern" }) => (rules === "modern" ? mode : `${rules}-${mode}`);

/** @param {Translate} t @param {Played} game */
function resultOf(t, { mode, isWon, time, lines, score }) {
  const main = isMode(mode) && MODES[mode].figures[0];
  if (mode === "versus") return t(isWon ? "won" : "lost");
  if (main === "stopwatch" && isWon) return formatTime(time);
  return main === "score" ? formatCount(score) : t(lines === 1 ? "oneLine" : "nLines", lines);
}

/** @param {Context} context @param {Translate} t @param {Played[]} games */
function gameList(context, t, games) {
  const heading = h(
    "tr",
    {},
    h("th", {}, t("result")),
    h("th", {}, t("pps")),
    h("th", {}, t("date")),
    h("td"),
  );
  /** @param {Played} game */
  const row = (game) => {
    const { replay, date, time } = game;
    const ways = replay
      ? [
          link(context, t("watchIt"), "replay", { replay, plays: true }),
          hasCoach(game) && link(context, t("review"), "review", { replay }),
        ]
      : [];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, resultOf(t, game)),
      h("td", {}, time ? RATES.speed(game).toFixed(2) : "–"),
      h("td", "about", formatDate(date, context.look.language)),
      h("td", {}, ...ways),
    );
  };
  return h(
    "section",
    {},
    h("h3", {}, t("recent")),
    h("table", {}, heading, ...games.slice(0, GAMES_LISTED).map(row)),
  );
}

/** It reviews the latest games while it is on show. @param {Context} context @param {Translate} t @param {AbortSignal} signal */
function blunderBox(context, t, signal) {
  const { store } = context;
  const words = h("p", { class: "about", "aria-live": "polite" });
  const due = () => dueBlunders(historyIn(store));
  const drill = link(context, t("drillThem"), "retry", () => retryOf(due().slice(0, DRILLS_AT_ONCE), true), {
    class: "primary",
  });
  /** @param {string} otherwise */
  function draw(otherwise) {
    const { length } = due();
    fill(words, length > 0 ? t("due", length) : otherwise);
    if (drill) drill.hidden = length === 0;
  }
  async function search() {
    const latest = historyIn(store).filter((game) => hasCoach(game) && game.pieces <= SEARCHED.pieces);
    for (const { replay, blunders } of latest.slice(0, SEARCHED.games)) {
      if (!replay || blunders) continue;
      draw(t("looking"));
      const analysis = Analysis.of(replay.split("~")[0]);
      await analysis.run(signal);
      noteBlunders(store, replay, analysis.blunders);
    }
    draw(t("noneDue"));
  }
  search().catch(() => signal.aborted || draw(t("cannotOpen")));
  return h("section", "blunders", h("div", {}, h("h3", {}, t("blunders")), words), drill);
}

/** @type {import("../../ui/types.js").Open} */
export async function open(context, params, life) {
  await load();
  const t = wordsOf(context, TRAINING_TEXT);
  let wanted = params.mode;
  let games = allGames(context);

  /** @param {AbortSignal} signal */
  function contents(signal) {
    const played = games.map(kindOf);
    const kinds = rulesFor("marathon")
      .flatMap((rules) =>
        Object.keys(MODES)
          .filter(isMode)
          .map((mode) => ({ mode, rules })),
      )
      .filter((kind) => played.includes(kindOf(kind)));
    if (kinds.length === 0) return [h("p", "about", t("empty"))];
    const shown = played.includes(wanted) ? wanted : played[0];
    const ofMode = games.filter((game) => kindOf(game) === shown);
    const show = (/** @type {string} */ name) => {
      context.navigate.update({ mode: (wanted = name) });
      screen.refresh();
    };
    const tabs = kinds.map((kind) =>
      button(
        `${kind.rules === "modern" ? "" : `${t(kind.rules)} `}${t(kind.mode)}`,
        () => show(kindOf(kind)),
        { "aria-pressed": kindOf(kind) === shown },
      ),
    );
    const charts = trends(ofMode, t, context.look.language);
    return [
      blunderBox(context, t, signal),
      h("div", { class: "tabs", role: "group", "aria-label": t("mode") }, ...tabs),
      charts.length > 0 && h("div", "trends", ...charts),
      h("p", "about", t(charts.length > 0 ? "trendAbout" : "oneGame")),
      gameList(context, t, ofMode),
    ];
  }

  const screen = new Screen(context, life, (signal) => {
    const node = sheet(context, t("training"), ...contents(signal));
    node.classList.add("training");
    return { node };
  });
  context.store.watch("history", life, () => {
    games = allGames(context);
    screen.refresh();
  });
  return screen;
}
