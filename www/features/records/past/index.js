// The part of Records that reads many games. It is drawn when it is ready, so that the page opens as fast after years.
import { fill, h } from "../../../base/dom.js";
import { PARTNERS } from "../../../engine/tables.js";
import { dueBlunders, momentsOf, ownDay, searchForBlunders } from "../../../game/blunders.js";
import { retryOf } from "../../../game/moments.js";
import { partnerName, recordAgainst } from "../../../game/partners.js";
import { gamesTagged, replayOf } from "../../../play/history.js";
import { statList } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, primary } from "../../../ui/widgets.js";
import { gameList } from "./games.js";
import "./past.css";
import { PAST_TEXT } from "./text.js";
import { trends } from "./trends.js";

/** @import { Context } from "../../../ui/types.js" */

const GAMES_CHARTED = 300;
const DRILLS_AT_ONCE = 10;

/** One kind of game: its trends, and the latest. @param {Context} context @param {string} kind @param {number} count how many to list @param {() => void} showMore */
export async function gamesOfKind(context, kind, count, showMore) {
  const [{ database, look }, t] = [context, wordsOf(context, PAST_TEXT)];
  const games = await gamesTagged(database, `kind ${kind}`, Math.max(GAMES_CHARTED, count + 1));
  const listed = await Promise.all(
    games.slice(0, count).map(async (game) => ({ ...game, replay: await replayOf(database, game) })),
  );
  const charts = trends(games, t, look.language);
  const more = games.length > count && button(t("earlier"), showMore, { class: "earlier" });
  return [
    listed.length > 0 && gameList(context, t, listed, more),
    charts.length > 0 && h("section", {}, h("div", "trends", ...charts), h("p", "about", t("trendAbout"))),
  ];
}

/** @param {Context} context */
export async function partnerRecords(context) {
  const records = await Promise.all(PARTNERS.map((_, at) => recordAgainst(context, at + 1)));
  /** @type {[string, string][]} */
  const met = records.flatMap((record, at) => (record ? [[partnerName(context, at + 1), record]] : []));
  return (
    met.length > 0 &&
    h("section", "partners", h("h3", {}, wordsOf(context, PAST_TEXT)("partners")), statList(met))
  );
}

/** Reviews the latest games, and offers the blunders that are due. It is hidden while there are none. @param {Context} context @param {AbortSignal} signal */
export function blunderBox(context, signal) {
  const [{ database, navigate }, t] = [context, wordsOf(context, PAST_TEXT)];
  const node = h("section", { class: "blunders", hidden: true });
  let isLooking = false;
  async function begin() {
    const moments = await momentsOf(
      database,
      (await dueBlunders(database, ownDay())).slice(0, DRILLS_AT_ONCE),
    );
    if (moments.length > 0) navigate.go("retry", retryOf(moments, true));
  }
  async function draw() {
    const { length } = await dueBlunders(database, ownDay());
    const words = h("p", "about", length > 0 ? t("due", length) : t("looking"));
    node.hidden = !navigate.has("retry") || (length === 0 && !isLooking);
    if (node.querySelector("p")?.textContent === words.textContent) return;
    fill(node, h("div", {}, h("h3", {}, t("blunders")), words), length > 0 && primary(t("drillThem"), begin));
  }
  searchForBlunders(database, signal, () => ((isLooking = true), draw()))
    .catch(() => {})
    .then(() => ((isLooking = false), draw()));
  return { node, draw };
}
