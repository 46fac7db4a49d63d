// What the cards of a match share, whoever the opponent is.
import { h } from "../base/dom.js";
import { formatTime, messages } from "../base/text.js";
import { showsDetails } from "../play/modes.js";
import { STATS } from "../play/stats.js";
import { VIEW_TEXT } from "../view/text.js";
import { wordsOf } from "../ui/text.js";
import { select } from "../ui/widgets.js";
import "./match.css";

export const MATCH_TEXT = messages({
  you: ["You", "你"],
  player: ["Player {0}", "{0} 号玩家"],
  wonRound: ["You win the round", "本局你赢了"],
  wonMatch: ["You win!", "你赢了！"],
  takesRound: ["{0} wins the round", "{0} 赢下本局"],
  takesMatch: ["{0} wins", "{0} 获胜"],
  sent: ["Attack lines", "攻击行数"],
  draw: ["A draw", "平局"],
  terms: ["{0} · First to {1}", "{0} · 先胜 {1} 局"],
  round: ["Round {0}", "第 {0} 局"],
  whichRound: ["Round to look back on", "要回看的一局"],
});

/** @param {string} corner @param {string[]} names @param {[label: string, ...cells: (Node | string)[]][]} rows */
export function comparison(corner, names, rows) {
  const head = h("tr", {}, h("th", {}, corner), ...names.map((name) => h("th", { scope: "col" }, name)));
  const body = rows.map(([label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h("table", {}, head, ...body);
}

/** @param {import("../ui/types.js").Context} context @param {string[]} names @param {import("../engine/frame.js").Frame[]} frames at the round's end */
export function roundTable(context, names, frames) {
  const label = wordsOf(context, VIEW_TEXT);
  const rate = (/** @type {"pps" | "apm"} */ name) =>
    frames.map((frame) => STATS[name].format(STATS[name].read(frame)));
  const rates = showsDetails(context, "versus") ? /** @type {const} */ (["pps", "apm"]) : [];
  return comparison(formatTime(frames[0].time, 0), names, [
    [wordsOf(context, MATCH_TEXT)("sent"), ...frames.map(({ attack }) => String(attack))],
    ...rates.map((name) => /** @type {[string, ...string[]]} */ ([label(name), ...rate(name)])),
  ]);
}

/**
 * Nothing, if there is only one round.
 * @template Round
 * @param {import("../ui/types.js").Context} context
 * @param {Round[]} rounds
 * @param {Round} chosen
 * @param {(round: Round) => void} onChoose
 */
export function roundPicker(context, rounds, chosen, onChoose) {
  const t = wordsOf(context, MATCH_TEXT);
  const picker = select(rounds, (each) => t("round", rounds.indexOf(each) + 1), chosen, onChoose);
  picker.setAttribute("aria-label", t("whichRound"));
  return rounds.length > 1 && picker;
}
