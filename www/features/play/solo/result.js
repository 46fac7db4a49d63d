import { messages } from "../../../base/text.js";
import { measureOf, optionsOfGame } from "../../../engine/index.js";
import { rankOf } from "../../../engine/training.js";
import { showResults } from "../../../game/results.js";
import { showsDetails } from "../../../play/modes.js";
import { describeStanding, wordsOf } from "../../../ui/text.js";
import { throwConfetti } from "./confetti.js";
import { nextStepButton, nextStepOf } from "./next-step.js";
import { rankMeter } from "./rank.js";
import "./result.css";

export { load } from "../../../engine/training.js";

/** @typedef {{ isRanked?: boolean, isBest?: boolean, former?: number }} Verdict `former` is the best that it beat */

const VERDICT_TEXT = messages({
  newBest: ["New best!", "新纪录！"],
  beat: ["New best! It was {0}", "新纪录！此前为 {0}"],
  fewest: ["Fewest pieces: {0}", "最少块数：{0}"],
  newFewest: ["Your fewest pieces yet! It was {0}", "最少块数新纪录！此前为 {0}"],
  unfinished: ["Clear all the lines to set a time", "消完所有行才有成绩"],
  unranked: ["This game sets no record", "本局不计入纪录"],
});

/** @param {import("../../../game/table.js").Table} table @param {import("../../../game/results.js").Ways} ways @param {Verdict} verdict */
export function showResult(table, ways, { isRanked, isBest, former }) {
  const { context } = table;
  const { game } = table.own;
  const t = wordsOf(context, VERDICT_TEXT);
  const measure = measureOf(game.state().mode) ?? "score";
  const describe = (/** @type {number} */ value) => describeStanding(context, { measure, value });
  const state = game.state();
  const { mode, pieces, time, end } = state;
  const { lines = 0 } = optionsOfGame(game);
  const rank = isRanked && (measure !== "time" || end === "goal") && rankOf(state, state[measure], lines);
  const step = isRanked && table.rules.hasCoach && nextStepOf(state, lines, !context.devices.usesGestures);
  const rivals = mode === "dig" && isRanked ? context.records.list(optionsOfGame(game)).results : [];
  const fewest = Math.min(...rivals.flatMap((other) => (other.time === time ? [] : other.pieces)));
  showResults(table, ways, () => {
    const parts = {
      more: fewest < Infinity ? t(pieces < fewest ? "newFewest" : "fewest", fewest) : "",
      rank: rank && rankMeter(context, rank, measure),
      // A reader of an article came for the article.
      nextStep:
        step &&
        context.page.isHome &&
        showsDetails(context, table.mode) &&
        nextStepButton(context, step, state.rules),
    };
    if (isBest)
      return { ...parts, isBest, verdict: former === undefined ? t("newBest") : t("beat", describe(former)) };
    const best = isRanked && context.records.best(optionsOfGame(game));
    return {
      ...parts,
      verdict: best
        ? t("best", describe(best[measure]))
        : t(isRanked && end !== "goal" ? "unfinished" : "unranked"),
    };
  });
  if (isBest && context.settings.values.effects && (former !== undefined || end === "goal"))
    throwConfetti(table.node);
}
