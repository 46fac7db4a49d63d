import { messages } from "../../base/text.js";
import { dateOf } from "../../play/modes.js";
import { describeStanding, wordsOf } from "../../ui/text.js";

/** @import { Options, Standing } from "../../engine/types.js" */
/** @import { Reader } from "../../ui/text.js" */

export const CHALLENGE_TEXT = messages({
  dailyOf: ["the daily of {0}", "{0} 每日竞速"],
  ruled: ["{0} {1}", "{0}{1}"],
  overLines: ["{0} ({1} lines)", "{0}（{1} 行）"],
  points: ["{0}", "{0} 分"],
  resultIn: ["{0} in {1}", "{1}：{0}"],
});

/** The game, as one would name it to a friend. @param {Reader} reader @param {Options} options */
export function gameName(reader, { mode, rules = "modern", daily, lines }) {
  const t = wordsOf(reader, CHALLENGE_TEXT);
  const word = (/** @type {unknown} */ name) => t(/** @type {"marathon"} */ (name));
  if (rules === "retro" || rules === "master") return t(rules);
  const isDaily = typeof daily === "number";
  const plain = isDaily ? t("dailyOf", dateOf(daily)) : word(mode);
  const name =
    rules === "modern" ? plain : isDaily ? `${plain}, ${word(rules)}` : t("ruled", word(rules), plain);
  return !isDaily && lines && (mode === "sprint" || mode === "dig") ? t("overLines", name, lines) : name;
}

/** @param {Reader} reader @param {Standing} standing */
export function resultName(reader, standing) {
  const text = describeStanding(reader, standing);
  return standing.measure === "score" ? wordsOf(reader, CHALLENGE_TEXT)("points", text) : text;
}

/** Such as "2,912 in Marathon". @param {Reader} reader @param {import("./link.js").Challenge} challenge */
export const headlineOf = (reader, { options, beat }) =>
  wordsOf(reader, CHALLENGE_TEXT)("resultIn", resultName(reader, beat), gameName(reader, options));
