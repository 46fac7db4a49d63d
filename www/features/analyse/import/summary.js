// What the list of matches and a match's own screen both show.
import { h } from "../../../base/dom.js";
import { formatCount, formatTime } from "../../../base/text.js";
import { formatDate } from "../../../ui/chart.js";
import { button } from "../../../ui/widgets.js";
import { claimName, ownSide } from "./stored.js";

/** @import { Context } from "../../../ui/types.js" */
/** @import { Match } from "./stored.js" */
/** @import { Translate } from "./text.js" */

const MODES = /** @type {const} */ (["league", "40l", "blitz"]);

/** @param {string} name */
export const nameNode = (name) => h("bdi", { class: "player", translate: "no" }, name || "?");

/** The places of a match's players, the player's own first. @param {Context} context @param {Match} match */
export const sidesOf = (context, match) => (ownSide(context, match) === 1 ? [1, 0] : [...match.names.keys()]);

/** @param {Context} context @param {Translate} t @param {Match} match */
export function occasionOf({ look }, t, { mode, names, date }) {
  const kind = MODES.find((each) => each === mode) ?? (names.length > 1 ? "room" : "custom");
  return `${t(kind)} · ${formatDate(date, look.language)}`;
}

/** The names and the score, or a solo game's result. @param {Context} context @param {Match} match */
export function scoreline(context, match) {
  const sides = sidesOf(context, match);
  const [own, rival] = sides.map((side) => nameNode(match.names[side]));
  const wins = sides.map((side) => match.rounds.filter(({ winner }) => winner === side).length);
  const stats = match.rounds[0].boards[0]?.stats;
  const solo =
    stats?.mode === "sprint" && stats.isWon ? formatTime(stats.time) : formatCount(stats?.score ?? 0);
  const outcome =
    rival && ownSide(context, match) >= 0 && ["lost", "", "won"][1 + Math.sign(wins[0] - wins[1])];
  return h("span", `scoreline ${outcome || ""}`, own, h("b", {}, rival ? wins.join(" – ") : solo), rival);
}

/** @param {Context} context @param {Translate} t @param {string[]} names @param {string[]} own those of them that are the player's @param {() => unknown} onChange */
export function nameChooser(context, t, names, own, onChange) {
  const isAsking = own.length === 0;
  const label = isAsking ? t(names.length > 1 ? "whichIsYou" : "isThisYou") : t("youAre");
  /** @param {string} name */
  async function toggle(name) {
    const isOwn = !own.includes(name);
    await claimName(context, name, isOwn);
    onChange();
  }
  const choice = (/** @type {string} */ name) =>
    button(isAsking && names.length === 1 ? t("itIsMe") : nameNode(name), () => toggle(name), {
      "aria-pressed": own.includes(name),
    });
  return h(
    "div",
    { class: isAsking ? "own-name asking" : "own-name", role: "group", "aria-label": label },
    h("p", {}, label, isAsking && h("small", "about", t("ownAbout"))),
    h("div", "tabs", ...names.map(choice)),
    !isAsking && h("small", "about", t("yoursAbout")),
  );
}
