// The words that Learn, the drills, their maker and the solver share.
import { LANGUAGES, formatTime, messages } from "../../base/text.js";

export const DRILL_WORDS = messages({
  drills: ["Drills", "专项练习"],
  ownDrill: ["Your drill", "自定义练习"],
  maker: ["Make a drill", "制作专项练习"],
  solver: ["Solver", "求解器"],
  rate: ["{0}/{1} ({2}%)", "{0}/{1}（{2}%）"],
  streak: ["streak {0}", "连对 {0}"],
  rating: ["rating {0}", "评分 {0}"],
  skills: ["Skills", "技能"],
  routes: ["{0}/{1} routes", "{0}/{1} 条路线"],
  bestCombo: ["best combo {0}", "最高连击 {0}"],
  bestTime: ["best {0}", "最长 {0}"],
  pattern: ["Queue or pattern", "序列或序列模式"],
  patternAbout: [
    "TIO is those pieces, *p4 any four of a bag, and [SZ]! both orders of two.",
    "TIO 表示这三块，*p4 表示一包中的任意四块，[SZ]! 表示这两块的所有顺序。",
  ],
  gravity: ["Gravity (level)", "重力（等级）"],
  attack: ["Attack a minute", "每分钟攻击"],
  burst: ["Burst size", "每波行数"],
  messiness: ["Messiness (%)", "混乱度（%）"],
});

/** @param {import("../../ui/text.js").Reader} reader @param {readonly string[]} message */
export const wording = ({ look }, message) => message[LANGUAGES.indexOf(look.language)];

/**
 * Blank until it has been played.
 * @param {import("../../ui/text.js").Words<keyof typeof DRILL_WORDS>} t
 * @param {import("./drills.js").Drill} drill in full
 * @param {import("../../engine/training.js").Progress} progress
 */
export function describeProgress(t, { goal, generator }, { tries, wins, streak, best, rating }) {
  if (goal === "combo") return best ? t("bestCombo", best) : "";
  if (!goal && !generator) return best >= 1000 ? t("bestTime", formatTime(best, 0)) : "";
  if (rating)
    return `${t("rate", wins, tries, Math.round((100 * wins) / tries))} · ${t("rating", Math.round(rating[0]))}`;
  return tries ? `${t("rate", wins, tries, Math.round((100 * wins) / tries))} · ${t("streak", streak)}` : "";
}
