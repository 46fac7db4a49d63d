import { messages } from "../../../base/text.js";

export const IMPORT_TEXT = messages({
  imports: ["TETR.IO replays", "TETR.IO 回放"],
  choose: ["Choose files", "选择文件"],
  invite: [
    "Save a replay in TETR.IO, then choose its .ttr or .ttrm file. Nothing is uploaded.",
    "在 TETR.IO 里下载回放，然后选择 .ttr 或 .ttrm 文件。文件不会上传。",
  ],
  dropIt: ["Or drop files anywhere on this page.", "也可以把文件拖到本页任意位置。"],
  unaffiliated: ["Stackwell is not affiliated with TETR.IO.", "Stackwell 与 TETR.IO 没有任何关联。"],
  reading: ["Reading {0} of {1}…", "正在读取第 {0} / {1} 个…"],
  added: ["Added: {0}. ", "已导入 {0} 个。"],
  already: ["Already here: {0}. ", "{0} 个之前已导入。"],
  refused: ["Not opened: {0}.", "{0} 个无法打开。"],
  earlier: ["Earlier replays", "更早的回放"],
  whichIsYou: ["Which player is you?", "哪个是你？"],
  isThisYou: ["Is this you?", "这是你吗？"],
  itIsMe: ["Yes, it’s me", "是我"],
  yoursAbout: [
    "This name is yours in every replay. Press it to undo that.",
    "所有回放里的这个名字都算作你，再按一次可撤销。",
  ],
  youAre: ["You are", "你是"],
  ownAbout: ["Your own games join your progress in Records.", "你的对局会计入纪录页的统计。"],
  progress: ["Your progress", "我的数据"],
  league: ["League", "排位"],
  room: ["Room", "房间"],
  "40l": ["40 lines", "40 行"],
  blitz: ["Blitz", "闪电战"],
  custom: ["Custom", "自定义"],
  round: ["Round {0}", "第 {0} 局"],
  wonBy: ["{0} won", "{0} 胜"],
  rates: ["{0} PPS · {1} APM", "{0} PPS · {1} APM"],
  soloRates: ["{0} pieces · {1} PPS · {2} KPP", "{0} 块 · {1} PPS · {2} KPP"],
  finalBoard: ["{0}’s board at the end", "{0} 结束时的场地"],
  watchIt: ["Watch", "观看"],
  unknownRound: [
    "This round does not play out to the totals in its file, so it is not shown.",
    "这一局的模拟结果与文件记录的数据不符，因此无法显示。",
  ],
  noMatch: [
    "This replay is not kept in this browser. Choose its file again.",
    "此浏览器里没有这个回放，请重新选择文件。",
  ],
  remove: ["Delete", "删除"],
  removeTitle: ["Delete this replay?", "删除这个回放？"],
  removeAbout: [
    "Its rounds are also removed from your progress. Your file is not touched.",
    "相关对局也会从训练统计中移除。原文件不受影响。",
  ],
  keepIt: ["Keep it", "保留"],

  tooLarge: ["It is larger than the limit of {0} MB.", "文件超过了 {0} MB 的上限。"],
  unreadable: ["It could not be read.", "无法读取。"],
  blank: ["It is empty.", "这是空文件。"],
  "not-a-replay": ["It is not a replay from TETR.IO or Stackwell.", "这不是 TETR.IO 或 Stackwell 的回放。"],
  backup: [
    "It is a Stackwell backup. Open it with Records → Import.",
    "这是 Stackwell 的备份，请在“记录 → 导入”中打开。",
  ],
  own: [
    "It is a Stackwell replay. Open it alone to watch it.",
    "这是 Stackwell 的回放，请单独打开它来观看。",
  ],
  "cut-off": ["It is cut off: its end is missing. Save it again.", "文件不完整，缺少结尾。请重新下载。"],
  corrupt: ["It is damaged. Save it again.", "文件已损坏，请重新下载。"],
  mismatch: [
    "It does not play out to the totals that it records, so it is not shown. TETR.IO’s rules may have changed.",
    "模拟结果与文件记录的数据不符，因此无法显示。TETR.IO 的规则可能已有变动。",
  ],
  partly: [
    "It is kept, but these rounds differ from the totals in the file, and are hidden: {0}.",
    "已导入，但第 {0} 局的模拟结果与文件记录不符，无法显示。",
  ],
  oddBoard: [
    "Its board is not 10 wide, or is over 20 high, which Stackwell cannot show.",
    "它的场地宽度不是 10 或高度超过 20，Stackwell 无法显示。",
  ],
  unsimulated: ["Stackwell cannot open replays with {0}.", "暂不支持使用{0}的回放。"],
});

/** What is not simulated, by TETR.IO's name for the option. `{0}` is its value. */
export const FEATURE_TEXT = messages({
  zenith: ["the rules of Quick Play", "快速游戏（Quick Play）规则"],
  players: ["more than two players", "多人混战模式"],
  version: ["version {0} of TETR.IO’s rules", "第 {0} 版的 TETR.IO 规则"],
  bagtype: ["the randomiser “{0}”", "“{0}”出块方式"],
  kickset: ["the kick table “{0}”", "“{0}”踢墙表"],
  spinbonuses: ["the spin rule “{0}”", "“{0}”旋转判定"],
  boardsize: ["a board of {0}", " {0} 的场地"],
  are: ["an entry delay", "出块延迟"],
  lineclear_are: ["a line clear delay", "消行延迟"],
  map: ["custom maps", "自定义地图"],
  survivalmode: ["survival garbage", "生存模式的垃圾行"],
  usebombs: ["bombs", "炸弹"],
  stock: ["extra lives", "多条命"],
  can_undo: ["undo", "撤销"],
  other: ["the setting “{1}: {0}”", "设置“{1}: {0}”"],
});

/** @typedef {import("../../../ui/text.js").Words<keyof typeof IMPORT_TEXT>} Translate */
