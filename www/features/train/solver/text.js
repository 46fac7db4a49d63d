import { messages } from "../../../base/text.js";
import { DRILL_WORDS } from "../text.js";

export const SOLVER_TEXT = messages({
  ...DRILL_WORDS,
  lines: ["Lines", "行数"],
  fewest: ["The fewest", "自动"],
  flips: ["Solutions may use 180° turns", "解法可使用 180° 旋转"],
  solve: ["Solve", "求解"],
  stop: ["Stop", "停止"],
  stopped: [
    "Stopped. There is no count until a search has finished.",
    "已停止。搜索未完成时不给出任何统计。",
  ],
  searching: ["Searching", "正在搜索"],
  without: ["Without 180°", "不用 180°"],
  with: ["With 180°", "使用 180°"],
  ofQueues: ["{0} of {1} queues", "{1} 个序列中的 {0} 个"],
  leftover: ["Chance to keep a piece", "留下某一块的概率"],
  smallSet: ["{0} solutions cover every solvable queue", "{0} 个解法即可覆盖所有有解的序列"],
  onlyOne: ["One solution covers every solvable queue", "一个解法即可覆盖所有有解的序列"],
  all: ["All solutions: {0}", "全部解法：{0} 个"],
  keeps: ["{0} · keeps {1}", "{0} · 可留 {1}"],
  covered: ["Its queues", "覆盖的序列"],
  showMore: ["Show more", "显示更多"],
  failing: ["Failing queues: {0}", "无解的序列：{0} 个"],
  asFumen: ["As a fumen", "导出为 fumen"],
  queues: ["Queues", "序列"],
  drillIt: ["Drill this", "练习这个局面"],
});
