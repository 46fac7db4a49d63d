import { messages } from "../base/text.js";

export const VIEW_TEXT = messages({
  hold: ["Hold", "暂存"],
  next: ["Next", "下一个"],
  score: ["Score", "分数"],
  level: ["Level", "等级"],
  speed: ["Speed", "速度"],
  lines: ["Lines", "行数"],
  time: ["Time", "时间"],
  pieces: ["Pieces", "块数"],
  field: ["Playing field", "游戏场地"],
});
