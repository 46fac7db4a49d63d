import { messages } from "../../../base/text.js";
import { REPORT_TEXT } from "../../../figure/solutions/text.js";
import { DRILL_WORDS } from "../text.js";

export const SOLVER_TEXT = messages({
  ...DRILL_WORDS,
  ...REPORT_TEXT,
  task: ["Question", "问题"],
  clear: ["Perfect clear", "全消"],
  cover: ["Cover", "覆盖率"],
  setup: ["Set-up", "找摆法"],
  clearAbout: ["Which queues can clear this board, and how.", "哪些序列能消完这个场地，以及怎么消。"],
  coverAbout: [
    "Which queues can build the coloured pieces on the grey cells.",
    "哪些序列能在灰色格子上搭出这些彩色方块。",
  ],
  setupAbout: [
    "The ways to fill the coloured cells, whatever their colours.",
    "填满彩色格子的各种摆法，格子的颜色不限。",
  ],
  mirror: ["Its mirror image too", "也计算镜像"],
  margin: ["Optional colour", "可以不填的颜色"],
  none: ["None", "无"],
  following: ["Pieces for the clear", "全消所用的后续方块"],
  ways: ["Ways to build it: {0}", "摆法：{0} 种"],
  thenClears: ["{0} · clears {1}", "{0} · 之后全消 {1}"],
  lines: ["Lines", "行数"],
  fewest: ["The fewest", "自动"],
  flips: ["180° turns", "180° 旋转"],
  solve: ["Solve", "求解"],
  stop: ["Stop", "停止"],
  stopped: [
    "Stopped. There is no count until a search has finished.",
    "已停止。搜索未完成时不给出任何统计。",
  ],
  searching: ["Searching", "正在搜索"],
  all: ["All solutions: {0}", "全部解法：{0} 个"],
  covered: ["Its queues", "覆盖的序列"],
  showMore: ["Show more", "显示更多"],
  failing: ["Failing queues: {0}", "无解序列：{0} 个"],
  asFumen: ["As a fumen", "导出为 fumen"],
  queues: ["Queues", "序列"],
});
