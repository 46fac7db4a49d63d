import { messages } from "../../../base/text.js";

export const PAST_TEXT = messages({
  blunders: ["Your mistakes", "你的失误"],
  looking: ["Looking through your recent games…", "正在查看最近的对局…"],
  due: [
    "Due: {0}. Each comes back until you put it right twice in a row.",
    "有 {0} 处待练。每一处都会反复出现，直到连续两次做对。",
  ],
  drillThem: ["Drill them", "开始练习"],
  speed: ["Pieces a second", "每秒块数"],
  keys: ["Keys a piece", "每块按键数"],
  finesse: ["Finesse, %", "极简率（%）"],
  attack: ["Attack a piece", "每块攻击"],
  trend: ["{0} over {1} games: from {2} to {3}.", "{0}，共 {1} 局：从 {2} 到 {3}。"],
  trendAbout: [
    "Each dot is a game, and the line is the average of the last five.",
    "每个点是一局，曲线是最近五局的平均值。",
  ],
  partners: ["Sparring partners", "陪练对手"],
  against: ["Against {0}", "对手：{0}"],
  placed: ["Place {0} of {1}", "{1} 人中第 {0} 名"],
  recent: ["Recent games", "最近对局"],
  result: ["Result", "结果"],
  pps: ["PPS", "PPS"],
  date: ["Date", "日期"],
  won: ["Won", "胜"],
  lost: ["Lost", "负"],
  earlier: ["Earlier games", "更早的对局"],
  watchIt: ["Watch", "观看"],
});

/** @typedef {import("../../../ui/text.js").Words<keyof typeof PAST_TEXT>} Translate */
