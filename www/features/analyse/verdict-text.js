// The coach's grades, and its reasons for them.
import { messages } from "../../base/text.js";

export const VERDICT_TEXT = messages({
  bestGrade: ["Best", "最佳"],
  goodGrade: ["Good", "不错"],
  inaccuracyGrade: ["Inaccuracy", "欠佳"],
  mistakeGrade: ["Mistake", "失误"],
  blunderGrade: ["Blunder", "严重失误"],

  isBest: ["The bot found nothing better.", "电脑没有找到更好的下法。"],
  isGood: ["Close to the bot’s choice.", "与电脑的选择相差不大。"],
  toppedOut: ["Topped out, when there was a way to go on.", "堆到顶了，其实还有活路。"],
  missedPerfectClear: ["Missed a perfect clear.", "错过了全消。"],
  missedSpinSingle: ["Missed a T-spin single.", "错过了 T-Spin 单消（T1）。"],
  missedSpinDouble: ["Missed a T-spin double.", "错过了 T-Spin 双消（T2）。"],
  missedSpinTriple: ["Missed a T-spin triple.", "错过了 T-Spin 三消（T3）。"],
  missedTetris: ["Missed four lines at once.", "错过了一次消四。"],
  blockedWell: ["Blocked the well.", "堵住了井口。"],
  spoiledSlot: ["Spoiled a slot that was ready for a T-spin.", "破坏了已经搭好的 T 槽。"],
  hole: ["Made a hole.", "留下了空洞。"],
  buriedHole: ["Stacked on top of a hole that must be dug out.", "压在了需要挖开的空洞上面。"],
  brokeBackToBack: ["Broke the back-to-back chain.", "中断了 B2B。"],
  missedClear: ["Missed a chance to clear lines.", "错过了消行的机会。"],
  tooHigh: ["Built too close to the top.", "堆得离顶部太近。"],
  rough: ["Left a jagged surface, where few pieces fit.", "表面凹凸不平，后面的方块不好放。"],
  outlook: ["The next pieces fit less well after this.", "这样放，后续方块不好衔接。"],
});
