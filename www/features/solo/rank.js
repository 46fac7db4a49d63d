// How good a result is, among people who play such games. The bands are rough, and our own.
import { h } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { describeStanding, wordsOf } from "../../ui/text.js";

const RANK_TEXT = messages({
  rank0: ["Beginner", "新手"],
  rank1: ["Improver", "入门"],
  rank2: ["Regular", "熟练"],
  rank3: ["Skilled", "好手"],
  rank4: ["Advanced", "高手"],
  rank5: ["Expert", "顶尖"],
  rank6: ["World class", "世界级"],
  nextRank: ["{0} at {1}", "{1} 升至{0}"],
});

/** What each rank after the first takes, by rules or else by mode. A time is in ms for each line. @type {Record<string, number[] | undefined>} */
const BANDS = {
  sprint: [4500, 2750, 1750, 1125, 750, 500],
  dig: [12_000, 7000, 4000, 2500, 1600, 1000],
  ultra: [4000, 10_000, 20_000, 40_000, 70_000, 110_000],
  marathon: [10_000, 50_000, 150_000, 300_000, 500_000, 800_000],
  survival: [15, 35, 60, 100, 160, 240],
  classic: [100, 300, 600, 1200, 2500, 5000],
  retro: [10_000, 50_000, 150_000, 350_000, 650_000, 1_000_000],
  master: [1400, 5500, 16_000, 40_000, 82_000, 120_000],
};

/**
 * @param {import("../../engine/types.js").State} state of a game that counts
 * @param {import("../../engine/types.js").Measure} measure
 * @param {number} lines that a race was over
 */
export function rankOf(state, measure, lines) {
  const bands = (BANDS[state.rules] ?? BANDS[state.mode] ?? []).map((least) =>
    measure === "time" ? least * lines : least,
  );
  const rank = bands.filter((least) =>
    measure === "time" ? state.time <= least : state[measure] >= least,
  ).length;
  return { rank, measure, next: bands.at(rank), count: bands.length + 1 };
}

/** @param {import("../../ui/types.js").Context} context @param {ReturnType<typeof rankOf>} standing */
export function rankMeter(context, { rank, measure, next, count }) {
  const t = wordsOf(context, RANK_TEXT);
  const name = (/** @type {number} */ place) => t(/** @type {"rank0"} */ (`rank${place}`));
  const onward =
    next &&
    t("nextRank", name(rank + 1), describeStanding(context, { measure, value: next }).replace(/\.000$/, ""));
  const steps = Array.from({ length: count }, (_, place) => h("i", place <= rank ? "reached" : ""));
  return h("div", "rank", h("b", {}, name(rank)), h("span", "about", onward || ""), h("div", {}, ...steps));
}
