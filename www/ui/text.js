import { formatCount, formatTime, messages, translator } from "../base/text.js";

/** The words that several features share. */
const TEXT = messages({
  play: ["Play", "开始"],
  mode: ["Mode", "模式"],
  marathon: ["Marathon", "马拉松"],
  sprint: ["Sprint", "竞速"],
  ultra: ["Ultra", "限时打分"],
  dig: ["Dig", "挖掘竞速"],
  survival: ["Survival", "生存"],
  daily: ["Daily", "每日一局"],
  versus: ["Versus", "对战"],
  online: ["Online", "联机"],
  classic: ["Classic", "经典"],
  rules: ["Rules", "规则"],
  modern: ["Modern", "现代"],
  "all-spin": ["All-spin", "全旋"],
  retro: ["Retro", "复古"],
  master: ["Master", "大师"],
  practice: ["Practice", "练习"],
  friendsChallenge: ["Challenge", "好友挑战"],
  race: ["Race", "比赛"],
  puzzle: ["Puzzle", "题目"],
  drill: ["Drill", "专项练习"],
  unknownMode: ["Last game", "上一局"],
  today: ["Today", "今日训练"],
  person: ["Two players", "双人对战"],
  nLines: ["{0} lines", "{0} 行"],
  nPoints: ["{0} points", "{0} 分"],
  oneLine: ["1 line", "1 行"],
  endless: ["Endless", "无尽"],
  best: ["Best {0}", "最佳 {0}"],
  noBest: ["No record yet", "暂无纪录"],
  help: ["How to play", "玩法"],
  settings: ["Settings", "设置"],
  records: ["Records", "纪录"],
  learn: ["Learn", "教学"],
  unfinished: ["Unfinished games", "未完成的对局"],
  watch: ["Replay", "回放"],
  review: ["Review", "复盘"],
  share: ["Share", "分享"],
  edit: ["Edit the position", "编辑局面"],
  hint: ["Hint", "提示"],
  undo: ["Undo", "撤销"],
  redo: ["Redo", "重做"],
  pause: ["Pause", "暂停"],
  resume: ["Resume", "继续"],
  again: ["Play again", "再来一局"],
  back: ["Back", "返回"],
  menu: ["Menu", "主菜单"],
  cancel: ["Cancel", "取消"],
  tryAgain: ["Try again", "重试"],
  space: ["Space", "空格"],
  holdKey: ["hold down", "长按"],
  cannotSave: ["That could not be saved.", "保存失败。"],
  cannotOpen: [
    "That part could not be loaded. Check your connection, or reload.",
    "这部分加载失败，请检查网络或刷新页面。",
  ],
});

/** @typedef {{ look: { language: import("../base/text.js").Language } }} Reader */
/** @template {string} [Key=never] @typedef {(key: Key | keyof typeof TEXT, ...values: (string | number)[]) => string} Words */

/**
 * Looks up a table's messages, and the shared ones, in whatever the language is at the time.
 * @template {string} [Key=never]
 * @param {Reader} reader
 * @param {Record<Key, import("../base/text.js").Message>} [own]
 * @returns {Words<Key>}
 */
export function wordsOf({ look }, own) {
  const table = /** @type {Record<Key | keyof typeof TEXT, import("../base/text.js").Message>} */ ({
    ...TEXT,
    ...own,
  });
  return (key, ...values) => translator(table, look.language)(key, ...values);
}

/** @param {Reader} reader @param {import("../engine/types.js").Standing} standing */
export function describeStanding(reader, { measure, value }) {
  if (measure === "lines") return wordsOf(reader)(value === 1 ? "oneLine" : "nLines", value);
  return measure === "time" ? formatTime(value) : formatCount(value);
}

/** The name of the way out of a screen. @param {Reader & Pick<import("./types.js").Context, "navigate">} context */
export const wayOut = (context) => wordsOf(context)(context.navigate.from === "title" ? "menu" : "back");
