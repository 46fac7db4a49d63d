// The one thing to train next, from a game's stats.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { wordsOf } from "../../../ui/text.js";
import { button } from "../../../ui/widgets.js";

const STEP_TEXT = messages({
  basics: ["Learn the moves", "学习基本操作"],
  basicsWhy: ["Short puzzles", "几道小题"],
  downstack: ["Train downstacking", "练习挖掘"],
  toppedWhy: ["The stack got away from you", "堆叠失控了"],
  digWhy: ["{0} pieces for each row", "每行用了 {0} 块"],
  finesse: ["Train finesse", "练习极简操作"],
  finesseWhy: ["{0}% of pieces took extra keys", "{0}% 的方块多按了键"],
  spins: ["Train T-spins", "练习 T-Spin"],
  spinsWhy: ["Most clears were small ones", "多数消除都是小消除"],
  coach: ["Drill your own mistakes", "练习自己的失误"],
  coachWhy: ["Your stats are sound", "各项数据都不错"],
});

const FIRST_LINES = 10;
const MOST_FAULTS = 0.15;
const MOST_PIECES_A_ROW = 3.5;
const LEAST_ATTACK_A_LINE = 0.8;

/** @param {import("../../../engine/types.js").State} state @param {number} rows of a dig @param {boolean} hasKeys */
export function nextStepOf({ mode, end, lines, pieces, faults, attack }, rows, hasKeys) {
  if (end !== "goal" && lines < FIRST_LINES) return /** @type {const} */ (["basics", "basicsWhy"]);
  if (end !== "goal") return /** @type {const} */ (["downstack", "toppedWhy"]);
  if (mode === "dig" && pieces > MOST_PIECES_A_ROW * rows)
    return /** @type {const} */ (["downstack", "digWhy", (pieces / rows).toFixed(1)]);
  if ((mode === "marathon" || mode === "ultra") && attack < LEAST_ATTACK_A_LINE * lines)
    return /** @type {const} */ (["spins", "spinsWhy"]);
  if (hasKeys && faults > MOST_FAULTS * pieces)
    return /** @type {const} */ (["finesse", "finesseWhy", Math.round((100 * faults) / pieces)]);
  return /** @type {const} */ (["coach", "coachWhy"]);
}

/** @param {import("../../../ui/types.js").Context} context @param {ReturnType<typeof nextStepOf>} step @param {string} rules of the game just played */
export function nextStepButton(context, [name, why, stat = ""], rules) {
  const { navigate, settings } = context;
  const t = wordsOf(context, STEP_TEXT);
  const [screen, params] = /** @type {const} */ ({
    basics: ["learn", {}],
    downstack: ["drill", { id: "downstack", countdown: COUNTDOWN_MS }],
    spins: ["drill", { id: "t-spins", countdown: COUNTDOWN_MS }],
    finesse: ["play", { mode: "practice", rules, isNew: true, countdown: COUNTDOWN_MS }],
    coach: ["today", {}],
  })[name];
  function go() {
    if (name === "finesse" && settings.values.trainer === "off") settings.change({ trainer: "retry" });
    navigate.go(screen, params);
  }
  return (
    navigate.has(screen) &&
    button(h("span", {}, t(name), h("small", {}, t(why, stat))), go, { class: "next-step" })
  );
}
