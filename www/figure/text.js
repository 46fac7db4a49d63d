import { messages } from "../base/text.js";

export const FIGURE_TEXT = messages({
  empty: ["An empty board", "空场地"],
  board: ["A {0}-row board", "高 {0} 行的场地"],
  grey: ["grey cells: {0}", "灰色格子 {0} 个"],
  piece: ["{0} in column {1}, row {2}", "{0} 在第 {1} 列、第 {2} 行"],
  coloured: ["coloured cells: {0}", "彩色格子 {0} 个"],
  placed: ["placing {0}", "放置 {0}"],
  full: ["full rows: {0}", "满行 {0} 行"],
  hold: ["hold: {0}", "暂存 {0}"],
  queue: ["queue: {0}", "序列 {0}"],
  boards: ["{0} boards. The first: {1}", "共 {0} 个场地。第一个：{1}"],
  and: ["; ", "；"],

  play: ["Play. {0}", "试玩。{0}"],
  copy: ["Copy the fumen", "复制 fumen"],
  unplayable: ["This one is only a picture.", "这张图只能观看。"],
  cannotLoad: ["It could not be loaded. Try again.", "加载失败，请重试。"],
});

/** @typedef {(key: keyof typeof FIGURE_TEXT, ...values: (string | number)[]) => string} Translate */
