import { messages } from "../base/text.js";

export const VIEW_TEXT = messages({
  hold: ["Hold", "暂存"],
  next: ["Next", "下一个"],
  score: ["Score", "分数"],
  level: ["Level", "等级"],
  speed: ["Speed", "速度"],
  lines: ["Lines", "行数"],
  time: ["Time", "时间"],
  stopwatch: ["Time", "时间"],
  timeLeft: ["Left", "剩余"],
  linesLeft: ["To go", "剩余"],
  stage: ["Stage", "阶段"],
  riseIn: ["Rise in", "下次上涨"],
  pace: ["Pace", "对比最佳"],
  pps: ["PPS", "PPS"],
  apm: ["APM", "APM"],
  kpp: ["KPP", "KPP"],
  faults: ["Faults", "非极简"],
  pieces: ["Pieces", "块数"],
  attack: ["Attack", "攻击"],
  field: ["Playing field", "游戏场地"],
});
