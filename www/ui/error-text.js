// An error in the player's language, from its code and values. src/error.rs has the English.
import { messageOf, messages } from "../base/text.js";
import { wordsOf } from "./text.js";

/** @type {Record<import("../../build/errors.js").Code | "not-a-colour" | "uneven-rows" | "too-large" | "not-a-cell" | "needs-option" | "needs-practice", string>} */
const CHINESE = {
  "not-one-of": "{0} 须为以下之一：{1}",
  "not-in-range": "{0} 须为 {1} 到 {2} 之间的整数",
  "not-in-range-or-endless": "{0} 须为 {1} 到 {2} 之间的整数，或 Infinity",
  "wrong-type": "{0} 的类型不对",
  "unknown-option": "没有 {0} 这个选项",
  "needs-target": "{0} 为 match 时需要一个目标图形",
  "wrong-rules": "{0} 为 {1} 时不能使用 {2} 模式",
  "needs-seed": "这里没有随机数来源，需要指定 {0}",
  "needs-practice": '{0} 使用练习规则，不能与 mode="{1}" 同时使用',
  "not-a-colour": "{0} 须为颜色",
  "not-a-cell": "{0} 须在图内，格子写作 x,y",
  "needs-option": "{0} 须与 {1} 一起使用",

  "too-long": "{0} 最多 {1} 个字符",
  "too-many-rows": "{0} 最多 {1} 行",
  "too-many-pieces": "{0} 最多 {1} 个方块",
  "too-many-pages": "{0} 最多 {1} 页",
  "too-high": "{0} 在 {2} 规则下最多 {1} 行",
  "row-width": "{0} 第 {1} 行有 {2} 格，应为 10 格",
  "uneven-rows": "{0} 第 {1} 行有 {2} 格，而第 1 行有 {3} 格",
  "too-large": "{0} 最多 {1} 行、{1} 列",
  "bad-cell": "{0} 第 {1} 行有“{2}”：格子只能是 . _ # X G IJLOSTZ 之一",
  "bad-piece": "{0} 中有“{1}”：方块只能是 IJLOSTZ 之一",

  "not-a-replay": "这不是 Stackwell 的回放",
  "cut-off": "回放不完整，缺少结尾",
  corrupt: "回放已损坏",
  newer: "回放来自较新版本的 Stackwell",
  mismatch: "回放的播放结果与记录的成绩不一致",
  "game-too-long": "这一局太长，无法保存为回放",
  "not-playback": "这是进行中的对局，不是回放",
  "no-practice": "经典、复古和大师规则的对局不能转为练习",
  "no-pages": "经典模式的回放不能导出为 fumen",
  "no-coach": "教练只懂现代和全旋规则",
  "needs-weights": "电脑还没有载入 {0} 权重",
  unsimulated: "回放使用了 Stackwell 不模拟的规则：{1}",
  "odd-board": "回放的场地宽度不是 10 或高度超过 20，Stackwell 无法显示",
  "file-too-large": "回放最大 {1} MB",
  "too-many-minutes": "回放的对局时长超过了 {1} 分钟",
  "too-many-rounds": "回放最多 {1} 局",

  "fumen-empty": "{0} 至少要有一页",
  "fumen-unmarked": "{0} 中没有找到标记数据开头的 v115@",
  "fumen-version": "{0} 版本 {1} 不受支持，只支持 115 和 110",
  "fumen-several": "{0} 中有不止一个 fumen，请只保留一个",
  "fumen-too-many-pieces": "{0} 的方块超过 {1} 个，无法用于目标：请指定 queue",
  "page-cut-off": "{0} 第 {1} 页不完整，缺少结尾",
  "page-interrupted": "{0} 第 {1} 页在“{2}”处中断：数据只能包含字母、数字、+ 和 /",
  "page-piece-outside": "{0} 第 {1} 页已损坏：方块在场地之外",
  "page-field": "{0} 第 {1} 页已损坏：场地数据无效",
  "page-too-high": "{0} 第 {1} 页超过了 23 行",
  "page-comment": "{0} 第 {1} 页的注释太长：最多 4095 个字母或 682 个汉字",
  "page-piece": "{0} 第 {1} 页的方块须为 IJLOSTZ 之一，且四格都在场地内",
  "nothing-to-build": "这个目标需要 fumen 或场地中有要摆放的彩色方块",
  "no-order": "{0} 不能省略：没有找到能搭出这个图形的方块顺序",

  "pattern-empty": "{0} 为空：请填写方块，或 *p7 这样的模式",
  "pattern-letter": "{0} 中有“{1}”：序列模式只能由 IJLOSTZ、*、[ ]、^、p 和 ! 组成",
  "pattern-unclosed": "{0} 中的 [ 没有对应的 ]",
  "pattern-twice": "{0} 的同一个 [ ] 中有重复的方块",
  "pattern-pick": "{0} 只能从这一组中取 1 到 {1} 块",
  "pattern-lengths": "{0} 中用分号连接的模式长度不同",
  "too-many-queues": "{0} 最多只能代表 {1} 个序列",

  "above-lines": "{0} 中有方块高于要消除的 {1} 行",
  "not-whole-pieces": "{0} 的 {2} 行中有 {1} 个空格，无法用整数个方块填满",
  "queue-too-short": "{0} 只有 {1} 块，而目标需要 {2} 块",
  "search-too-large": "搜索量太大，无法完成：请减少序列，或多填一些格子",
  "too-many-solutions": "解法太多，无法列出：最多 {1} 个，合计覆盖 {2} 个序列",
  "bad-save": "留块条件写法有误，应形如 T||O、TO 或 !(S||Z)",
  "too-many-set-ups": "{0} 的摆法超过 {1} 种：请缩小形状或减少方块",
  "several-set-ups": "{0} 中有 {1} 个场地：请选择一页，例如在 fumen 后面加上 #2",
  "short-link": "这个链接里没有 fumen：请先打开它，再复制跳转后的地址",
  "comment-option": "fumen 的注释里有求解器不支持的选项 {1}",
  "lacks-piece": "{0} 中没有目标所需的 {1}",
  "broken-picture": "{0} 中 {1} 有 {2} 格，凑不成整数个方块",
  unsolvable: "{0} 无解（已尝试 {1} 种顺序）",
  undecided: "限定时间内没有找到解法，但这不代表无解",
};

/** A form's own words for the options that an author would write. */
const FIELD_TEXT = messages({
  board: ["The board", "场地"],
  queue: ["The queue", "序列"],
  hold: ["Hold", "暂存"],
  goal: ["The goal", "目标"],
});

/** @param {import("./text.js").Reader} reader @param {unknown} error @param {string} [subject] in place of the option's name */
export function explain(reader, error, subject) {
  /** @type {import("../engine/errors.js").Refusal} */
  const { code, values = [], given } = Object(error);
  if (code === "download") return wordsOf(reader)("cannotOpen");
  if (reader.look.language === "en" || !Object.hasOwn(CHINESE, code)) {
    const message = messageOf(error);
    return subject && message.startsWith(values[0]) ? subject + message.slice(values[0].length) : message;
  }
  const wording = String(Reflect.get(CHINESE, code)).replace("{0} ", (name) => subject ?? name);
  return wording.replace(/\{(\d)\}/g, (_, index) => values[index]) + (given ? `，不能是“${given}”` : "");
}

/** As a sentence, for someone who is filling in a form. @param {import("./text.js").Reader} reader @param {unknown} error */
export function explainField(reader, error) {
  /** @type {keyof typeof FIELD_TEXT} */
  const name = Object(error).values?.[0];
  const words = explain(reader, error, FIELD_TEXT[name] && wordsOf(reader, FIELD_TEXT)(name));
  const stop = reader.look.language === "en" ? "." : "。";
  return words[0].toUpperCase() + words.slice(1) + (words.endsWith(stop) ? "" : stop);
}
