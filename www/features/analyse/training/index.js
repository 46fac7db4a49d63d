// Training: recent games, how the player's figures move, and their own blunders as drills.
import { fill, h } from "../../../base/dom.js";
import { formatCount, formatTime } from "../../../base/text.js";
import { Analysis } from "../../../workers/analysis.js";
import { dueBlunders, noteBlunders } from "../blunders.js";
import { boardPicker } from "../../../game/boards.js";
import { GAMES, gamesTagged, kindOf, replayOf } from "../../../play/history.js";
import { MODES, isMode, rulesOf } from "../../../play/modes.js";
import { rulesFor } from "../../../engine/tables.js";
import { formatDate } from "../../../ui/chart.js";
import { retryOf } from "../moments.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link, primary } from "../../../ui/widgets.js";
import { TRAINING_TEXT } from "./text.js";
import "./training.css";
import { RATES, trends } from "./trends.js";

/** @import { Played } from "../../../play/history.js" */
/** @import { Context } from "../../../ui/types.js" */
/** @import { Translate } from "./text.js" */
/** @typedef {Played & { replay?: string }} Listed */

const GAMES_LISTED = 20;
const GAMES_CHARTED = 300;
/** How many of the latest games are searched for blunders, and the longest that is. */
const SEARCHED = { games: 5, among: 100, pieces: 1000 };
const DRILLS_AT_ONCE = 10;

const hasCoach = (/** @type {Played} */ { mode, rules }) => isMode(mode) && rulesOf(mode, rules).hasCoach;

/** @param {Translate} t @param {Played} game */
function resultOf(t, { mode, isWon, time, lines, score }) {
  const main = isMode(mode) && MODES[mode].stats[0];
  if (mode === "versus") return t(isWon ? "won" : "lost");
  if (main === "stopwatch" && isWon) return formatTime(time);
  return main === "score" ? formatCount(score) : t(lines === 1 ? "oneLine" : "nLines", lines);
}

/** @param {Context} context @param {Translate} t @param {Listed[]} games @param {import("../../../base/dom.js").Child} more */
function gameList(context, t, games, more) {
  const heading = h(
    "tr",
    {},
    h("th", {}, t("result")),
    h("th", {}, t("pps")),
    h("th", {}, t("date")),
    h("td"),
  );
  /** @param {Listed} game */
  const row = (game) => {
    const { replay, date, time, names = [], place } = game;
    const ways = h("td");
    /** @param {number} chosen */
    function offer(chosen) {
      const boards = replay?.split("~") ?? [];
      const picked =
        names.length > 1 &&
        names.length === boards.length &&
        boardPicker(
          context,
          boards,
          names,
          chosen,
          (next) => (offer(next), ways.querySelector("select")?.focus()),
        );
      const params = picked ? { replay: picked.replay, names: picked.names } : { replay };
      fill(
        ways,
        picked && picked.node,
        link(context, t("watchIt"), "replay", { ...params, plays: true }),
        hasCoach(game) && link(context, t("review"), "review", params),
      );
    }
    if (replay) offer(0);
    const { language } = context.look;
    const rivals =
      names.length > 1 &&
      h("small", "about", t("against", new Intl.ListFormat(language).format(names.slice(1))));
    const hour =
      rivals && h("small", {}, new Date(date).toLocaleTimeString(language, { timeStyle: "short" }));
    return h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        names.length > 2 ? t("placed", place ?? "", names.length) : resultOf(t, game),
        rivals,
      ),
      h("td", {}, time ? RATES.speed(game).toFixed(2) : "–"),
      h("td", "about", formatDate(date, language), hour),
      ways,
    );
  };
  return h("section", {}, h("h3", {}, t("recent")), h("table", {}, heading, ...games.map(row)), more);
}

/** It reviews the latest games while it is on show. @param {Context} context @param {Translate} t @param {AbortSignal} signal @param {number} waiting how many were due when last counted */
function blunderBox(context, t, signal, waiting) {
  const { database, navigate } = context;
  const words = h("p", { class: "about", "aria-live": "polite" });
  async function begin() {
    const due = (await dueBlunders(database)).slice(0, DRILLS_AT_ONCE);
    const exercises = await Promise.all(
      due.map(async ({ game, index }) => ({
        replay: (await replayOf(database, game))?.split("~")[0] ?? "",
        index,
      })),
    );
    const playable = exercises.filter(({ replay }) => replay);
    if (playable.length > 0) navigate.go("retry", retryOf(playable, true));
  }
  const drill = navigate.has("retry") && primary(t("drillThem"), begin);
  /** @param {number} count @param {string} otherwise */
  function draw(count, otherwise) {
    fill(words, count > 0 ? t("due", count) : otherwise);
    if (drill) drill.hidden = count === 0;
  }
  const recount = async (/** @type {string} */ otherwise) =>
    draw((await dueBlunders(database)).length, otherwise);
  async function search() {
    const latest = await gamesTagged(database, undefined, SEARCHED.among);
    const searched = latest.filter((game) => hasCoach(game) && game.pieces <= SEARCHED.pieces);
    for (const game of searched.slice(0, SEARCHED.games)) {
      const replay = !game.blunders && (await replayOf(database, game));
      if (!replay) continue;
      await recount(t("looking"));
      const analysis = new Analysis(replay.split("~")[0], false);
      await analysis.run(signal);
      await noteBlunders(database, replay, analysis.blunders);
    }
    await recount(t("noneDue"));
  }
  draw(waiting, t("looking"));
  search().catch(() => void (signal.aborted || recount(t("cannotOpen"))));
  return h("section", "blunders", h("div", {}, h("h3", {}, t("blunders")), words), drill);
}

/** What the screen shows. @param {Context} context @param {string | undefined} wanted a kind of game @param {number} count how many to list */
async function look({ database }, wanted, count) {
  const modes = Object.keys(MODES).filter(isMode);
  const all = [
    ...rulesFor("marathon").flatMap((rules) => modes.map((mode) => ({ mode, rules, imported: false }))),
    ...modes.map((mode) => ({ mode, rules: /** @type {const} */ ("modern"), imported: true })),
  ];
  const latest = await Promise.all(all.map((kind) => gamesTagged(database, `kind ${kindOf(kind)}`, 1)));
  const played = latest
    .flat()
    .sort((one, other) => other.date - one.date)
    .map(kindOf);
  const shown = played.find((kind) => kind === wanted) ?? played[0];
  const games = await gamesTagged(database, `kind ${shown}`, Math.max(GAMES_CHARTED, count + 1));
  const listed = await Promise.all(
    games.slice(0, count).map(async (game) => ({ ...game, replay: await replayOf(database, game) })),
  );
  const kinds = all.filter((kind) => played.includes(kindOf(kind)));
  return { kinds, shown, games, listed, waiting: (await dueBlunders(database)).length };
}

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, params, life) {
  const t = wordsOf(context, TRAINING_TEXT);
  let { mode: wanted, count = GAMES_LISTED } = params;
  count = Number(count) || GAMES_LISTED;
  let seen = await look(context, wanted, count);

  /** @param {string | undefined} kind @param {number} many */
  async function show(kind, many) {
    [wanted, count] = [kind, many];
    context.navigate.update({ mode: kind, count });
    const found = await look(context, kind, many);
    if (kind !== wanted || many !== count) return;
    seen = found;
    screen.refresh();
  }

  /** @param {AbortSignal} signal */
  function contents(signal) {
    const { kinds, shown, games, listed, waiting } = seen;
    if (kinds.length === 0) return [h("p", "about", t("empty"))];
    const tabs = kinds.map((kind) =>
      button(
        `${kind.imported ? "TETR.IO " : kind.rules === "modern" ? "" : `${t(kind.rules)} `}${t(kind.mode)}`,
        () => show(kindOf(kind), GAMES_LISTED),
        { "aria-pressed": kindOf(kind) === shown },
      ),
    );
    const charts = trends(games, t, context.look.language);
    const more =
      games.length > listed.length &&
      button(t("earlier"), () => show(shown, 2 * count), { class: "earlier" });
    return [
      blunderBox(context, t, signal, waiting),
      h("div", { class: "tabs", role: "group", "aria-label": t("mode") }, ...tabs),
      charts.length > 0 && h("div", "trends", ...charts),
      h("p", "about", t(charts.length > 0 ? "trendAbout" : "oneGame")),
      gameList(context, t, listed, more),
    ];
  }

  const screen = new Screen(context, life, (signal) => {
    const node = sheet(context, t("training"), ...contents(signal));
    node.classList.add("training");
    return { node };
  });
  context.database.watch(GAMES, life, () => show(wanted, count));
  return screen;
}
