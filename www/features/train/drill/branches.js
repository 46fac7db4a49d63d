// An opener's branches in words: how to choose one, and how well each is known.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { wordsOf } from "../../../ui/text.js";
import { OPENERS } from "../drills.js";
import { branchKey, progressIn } from "../stored.js";

const BRANCH_TEXT = messages({
  always: ["Route {0} fits any second bag.", "路线 {0}：第二包任何顺序都能搭。"],
  whenever: [
    "Route {0} fits {1}% of second bags. Take it with {2}.",
    "路线 {0} 适用于 {1}% 的第二包，{2}时选它。",
  ],
  before: ["{0} before {1}", "{0} 比 {1} 先来"],
  early: ["{0} in the first {1}", "前 {1} 块有 {0} "],
  late: ["no {0} in the first {1}", "前 {1} 块没有 {0} "],
  comma: [", ", "、"],
  anyOf: ["One of these fits {0}% of second bags.", "第二包有 {0}% 的概率能搭出其中之一。"],
  anyClear: [" Any perfect clear counts, and {0}% have one.", "任何全消都算数，{0}% 的顺序有解。"],
  known: ["{0} of 6 wins", "已成功 {0}/6 次"],
});

const percent = (/** @type {number} */ chance) => Math.round(100 * chance);

/** @param {import("../../../ui/text.js").Reader} reader @param {{ number: number, signs: readonly string[], chance: number }} branch */
export function describeBranch(reader, { number, signs, chance }) {
  const t = wordsOf(reader, BRANCH_TEXT);
  const parts = [...new Set(signs.map((sign) => (/\d/.test(sign) ? sign.slice(1) : sign)))].map((part) => {
    if (!/\d/.test(part)) return t("before", part[0], part[2]);
    const pieces = signs.filter((sign) => sign.endsWith(part)).map(([letter]) => letter);
    return t(part[0] === "<" ? "early" : "late", pieces.join("+"), part[1]);
  });
  return t(parts.length > 0 ? "whenever" : "always", number, percent(chance), parts.join(t("comma")));
}

/** @param {import("../../../ui/types.js").Context} context @param {string} opener */
export function branchList(context, opener) {
  const [t, { branches, chance, clearChance }] = [wordsOf(context, BRANCH_TEXT), OPENERS[opener]];
  const items = branches.map((branch, at) => {
    const { wins } = progressIn(context.database, branchKey({ opener, number: at + 1 }));
    return h(
      "li",
      {},
      describeBranch(context, { ...branch, number: at + 1 }),
      " ",
      h("b", {}, t("known", wins)),
    );
  });
  return h(
    "div",
    "branches",
    h("ul", {}, ...items),
    branches.length > 1 &&
      h("p", "about", t("anyOf", percent(chance)), clearChance > 0 && t("anyClear", percent(clearChance))),
  );
}
