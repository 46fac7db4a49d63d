import { messages } from "../../base/text.js";

export const REPORT_TEXT = messages({
  without: ["Without 180°", "不用 180°"],
  stackwell: ["With our 180°", "使用本作的 180°"],
  jstris: ["With Jstris's 180°", "使用 Jstris 的 180°"],
  ofQueues: ["{0} of {1} queues", "{1} 个序列中的 {0} 个"],
  inLines: ["{0} lines", "{0} 行"],
  holdOn: ["hold", "可暂存"],
  holdOff: ["no hold", "不可暂存"],
  leftover: ["Chance to end with a piece in hold", "全消后暂存里留下某一块的概率"],
  smallSet: ["{0} solutions cover every solvable queue", "{0} 个解法即可覆盖所有有解的序列"],
  onlyOne: ["One solution covers every solvable queue", "一个解法即可覆盖所有有解的序列"],
  proven: ["No fewer do.", "已证明不能更少。"],
  unproven: [
    "A smaller set may exist: the search for one did not finish.",
    "搜索没有完成，可能还有更小的组合。",
  ],
  keeps: ["{0} · keeps {1}", "{0} · 可留 {1}"],
  drillIt: ["Drill this", "练习这个局面"],
  save: ["Save", "留块"],
});

/** @typedef {(key: keyof typeof REPORT_TEXT, ...values: (string | number)[]) => string} Words */
