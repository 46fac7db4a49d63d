// The latest games of one kind, each with the ways back into it.
import { fill, h } from "../../../base/dom.js";
import { formatCount, formatTime } from "../../../base/text.js";
import { PARTNERS } from "../../../engine/tables.js";
import { hasCoach } from "../../../game/blunders.js";
import { boardPicker } from "../../../game/boards.js";
import { partnerName } from "../../../game/partners.js";
import { MODES, isMode } from "../../../play/modes.js";
import { formatDate } from "../../../ui/chart.js";
import { link } from "../../../ui/widgets.js";
import { RATES } from "./trends.js";

/** @import { Played } from "../../../play/history.js" */
/** @import { Context } from "../../../ui/types.js" */
/** @import { Translate } from "./text.js" */
/** @typedef {Played & { replay?: string }} Listed */

/** @param {Translate} t @param {Played} game */
function resultOf(t, { mode, isWon, time, lines, score }) {
  const main = isMode(mode) && MODES[mode].stats[0];
  if (mode === "versus") return t(isWon ? "won" : "lost");
  if (main === "stopwatch" && isWon) return formatTime(time);
  return main === "score" ? formatCount(score) : t(lines === 1 ? "oneLine" : "nLines", lines);
}

/** @param {Context} context @param {Translate} t @param {Listed[]} games @param {import("../../../base/dom.js").Child} more */
export function gameList(context, t, games, more) {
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
    const { replay, date, time, names = [], place, partner } = game;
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
    const others = partner && partner <= PARTNERS.length ? [partnerName(context, partner)] : names.slice(1);
    const rivals =
      others.length > 0 && h("small", "about", t("against", new Intl.ListFormat(language).format(others)));
    const hour =
      rivals &&
      !game.imported &&
      h("small", {}, new Date(date).toLocaleTimeString(language, { timeStyle: "short" }));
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
  return h("section", "recent", h("h3", {}, t("recent")), h("table", {}, heading, ...games.map(row)), more);
}
