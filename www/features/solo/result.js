import { messages } from "../../base/text.js";
import { measureOf, optionsOfGame } from "../../engine/index.js";
import { showResults } from "../../ui/game/results.js";
import { describeStanding, wordsOf } from "../../ui/text.js";

/** @typedef {{ isRanked?: boolean, isBest?: boolean, former?: number }} Verdict `former` is the best that it beat */

const VERDICT_TEXT = messages({
  newBest: ["New best!", "新纪录！"],
  beat: ["New best! It was {0}", "新纪录！此前为 {0}"],
  unranked: ["This game sets no record", "本局不计入纪录"],
});

/** @param {import("../../ui/game/sitting.js").Sitting} sitting @param {Verdict} verdict */
export function showResult(sitting, { isRanked, isBest, former }) {
  const { context } = sitting;
  const { game } = sitting.seat;
  const t = wordsOf(context, VERDICT_TEXT);
  const measure = measureOf(game.state().mode) ?? "score";
  const describe = (/** @type {number} */ value) => describeStanding(context, { measure, value });
  showResults(sitting, () => {
    if (isBest) return { isBest, verdict: former === undefined ? t("newBest") : t("beat", describe(former)) };
    const best = isRanked && context.records.best(optionsOfGame(game));
    return { verdict: best ? t("best", describe(best[measure])) : t("unranked") };
  });
}
