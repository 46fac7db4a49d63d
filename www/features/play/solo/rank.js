// How good a result is, among people who play such games.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { describeStanding, wordsOf } from "../../../ui/text.js";

const RANK_TEXT = messages({
  rank0: ["Beginner", "新手"],
  rank1: ["Improver", "入门"],
  rank2: ["Regular", "熟练"],
  rank3: ["Skilled", "好手"],
  rank4: ["Advanced", "高手"],
  rank5: ["Expert", "顶尖"],
  rank6: ["World class", "世界级"],
  nextRank: ["{0} at {1}", "达到 {1} 即可升至“{0}”"],
});

const RANKS = Object.keys(RANK_TEXT).length - 1;

/** @param {import("../../../ui/types.js").Context} context @param {{ place: number, next?: number }} rank @param {import("../../../engine/types.js").Measure} measure */
export function rankMeter(context, { place: rank, next }, measure) {
  const t = wordsOf(context, RANK_TEXT);
  const name = (/** @type {number} */ place) => t(/** @type {"rank0"} */ (`rank${place}`));
  const onward =
    next &&
    t("nextRank", name(rank + 1), describeStanding(context, { measure, value: next }).replace(/\.000$/, ""));
  const steps = Array.from({ length: RANKS }, (_, place) => h("i", place <= rank ? "reached" : ""));
  return h("div", "rank", h("b", {}, name(rank)), h("span", "about", onward || ""), h("div", {}, ...steps));
}
