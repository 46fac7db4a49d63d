// The coach's grades, and its reasons for them.
import { messages } from "../../base/text.js";

export const VERDICT_TEXT = messages({
  bestGrade: ["Best", "最佳"],
  goodGrade: ["Good", "不错"],
  inaccuracyGrade: ["Inaccuracy", "欠佳"],
  mistakeGrade: ["Mistake", "失误"],
  blunderGrade: ["Blunder", "严重失误"],

  isBest: ["The coach has nothing to add.", "教练没有更好的建议。"],
  isGood: ["A sound move.", "这一步没有问题。"],
  toppedOut: ["Topped out, when there was a way to go on.", "堆到了顶，其实还有活路。"],
  missedPerfectClear: ["Missed a perfect clear.", "错过了全消。"],
  missedSpinSingle: ["Missed a T-spin single.", "错过了 T-Spin 单消（T1）。"],
  missedSpinDouble: ["Missed a T-spin double.", "错过了 T-Spin 双消（T2）。"],
  missedSpinTriple: ["Missed a T-spin triple.", "错过了 T-Spin 三消（T3）。"],
  missedTetris: ["Missed four lines at once.", "错过了一次消四。"],
  blockedWell: ["Blocked the well.", "堵住了井口。"],
  spoiledSlot: ["Spoiled a slot that was ready for a T-spin.", "破坏了已经搭好的 T 槽。"],
  wastedT: ["Spent a T that could have been kept for a spin.", "用掉了本可留作 T-Spin 的 T。"],
  hole: ["Made a hole.", "留下了空洞。"],
  buriedHole: ["Stacked on top of a hole that must be dug out.", "压在了需要挖开的空洞上面。"],
  brokeBackToBack: ["Broke the back-to-back chain.", "中断了 B2B。"],
  missedClear: ["Missed a chance to clear lines.", "错过了消行的机会。"],
  tooHigh: ["Built too close to the top.", "堆得离顶部太近。"],
  deepGap: ["Left another deep gap, which only an I fills.", "又留下一个只有 I 才能填的深坑。"],
  rough: ["Left a jagged surface, where few pieces fit.", "让表面凹凸不平，后面的方块不好放。"],
  outlook: ["Made the next pieces harder to place.", "让后续方块不好衔接。"],

  inColumn: ["{0} in column {1}", "{0} 放在第 {1} 列"],
  inColumns: ["{0} in columns {1} to {2}", "{0} 放在第 {1} 至 {2} 列"],
});

/** For those who cannot see its picture. @param {(key: "inColumn" | "inColumns", ...values: (string | number)[]) => string} t @param {import("../../engine/types.js").Move} move */
export function placeOf(t, { kind, cells }) {
  const columns = cells.map(([x]) => x + 1);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  return t(first === last ? "inColumn" : "inColumns", kind, first, last);
}
