import { messages } from "../../base/text.js";

export const REPORT_TEXT = messages({
  without: ["Without 180°", "不用 180°"],
  stackwell: ["With Stackwell's 180°", "使用 Stackwell 的 180°"],
  jstris: ["With Jstris's 180°", "使用 Jstris 的 180°"],
  ofQueues: ["{0} of {1} queues", "{0} / {1} 个序列"],
  inLines: ["{0} lines", "{0} 行"],
  holdOn: ["hold", "可暂存"],
  holdOff: ["no hold", "不可暂存"],
  leftover: ["Chance to save a piece, in hold or in the bag", "留下某一块的概率（在暂存或本包剩余中）"],
  smallSet: ["{0} solutions cover every solvable queue", "{0} 个解法即可覆盖所有有解的序列"],
  onlyOne: ["One solution covers every solvable queue", "一个解法即可覆盖所有有解的序列"],
  proven: ["Proven minimal.", "已证明不能更少。"],
  unproven: [
    "A smaller set may exist: the search for one did not finish.",
    "搜索没有完成，可能还有更小的组合。",
  ],
  keeps: ["{0} · holds {1}", "{0} · 暂存 {1}"],
  drillIt: ["Drill this", "练习这个局面"],
  save: ["Must save, as T or T||O", "必须留下，如 T 或 T||O"],
  saving: ["saving {0}", "留 {0}"],
  anyOf: ["any of {0}", "{0} 种中任意一种"],
});

/** @typedef {(key: keyof typeof REPORT_TEXT, ...values: (string | number)[]) => string} Words */
