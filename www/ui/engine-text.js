// The engine's refusals, in the player's language. The engine words them in English, for programs and their authors.
import { messageOf } from "../base/text.js";
import { wordsOf } from "./text.js";

/** Every one that fits is applied, in this order. @type {[RegExp, string][]} */
const CHINESE = [
  [/^fumen page (\d+) /, "fumen 第 $1 页"],
  [/is cut off where it has (".+"): its data is.*/s, "在 $1 处中断：数据只能包含字母、数字、+ 和 /"],
  [/is cut off$/, "不完整，缺少结尾"],
  [/is damaged: its piece is outside the field$/, "已损坏：方块在场地之外"],
  [/is damaged: its field is not valid$/, "已损坏：场地数据无效"],
  [/has more than (\d+) rows$/, "超过了 $1 行"],
  [/^fumen has no v115@.*/, "fumen 中没有找到标记数据开头的 v115@"],
  [/^fumen version (\d+) .*/, "fumen 版本 $1 不受支持，只支持 115 和 110"],
  [/^fumen holds more than one.*/, "fumen 中有不止一个 fumen，请只保留一个"],
  [/^fumen has more than (\d+) pieces.*/, "fumen 的方块超过 $1 个，无法用于目标：请指定 queue"],
  [/^fumen plays under practice rules.* (mode=".*")/, "fumen 使用练习规则，不能与 $1 同时使用"],
  [/^goal match needs a target/, "goal 为 match 时需要一个目标图形"],
  [/^goal match needs a fumen.*/, "goal 为 match 时，fumen 或 board 中须有要摆放的方块"],
  [/^queue is needed.*/, "queue 不能省略：没有找到能搭出这个图形的方块顺序"],
  [/^queue has (".+"): a pattern.*/s, "queue 中有 $1：序列模式只能由 IJLOSTZ、*、[ ]、^、p 和 ! 组成"],
  [/^queue is empty.*/, "queue 为空：请填写方块，或 *p7 这样的模式"],
  [/^queue joins patterns.*/, "queue 中用分号连接的模式长度不同"],
  [/^queue has a \[ with no.*/, "queue 中的 [ 没有对应的 ]"],
  [/^queue names a piece twice.*/, "queue 的同一个 [ ] 中有重复的方块"],
  [/^queue must pick from 1 to (\d).*/, "queue 只能从这一组中取 1 到 $1 块"],
  [/^queue must stand for at most (\d+).*/, "queue 最多只能代表 $1 个序列"],
  [/^queue has (\d+) pieces, but the clear needs (\d+)/, "queue 只有 $1 块，而全消需要 $2 块"],
  [/^queue gave nothing.*/, "queue 中没有找到有解的序列"],
  [/^board has cells above the (\d).*/, "board 中有方块高于要消除的 $1 行"],
  [/^board has (\d+) empty cells in (\d).*/, "board 的 $2 行中有 $1 个空格，无法用整数个方块填满"],
  [/^the search is too large.*/, "搜索量太大，无法完成：请减少序列，或多填一些格子"],
  [/^solutions are too many.* is (\d+), with (\d+).*/, "解法太多，无法列出：最多 $1 个，合计覆盖 $2 个序列"],
  [/^queue has (".+"): a piece is.*/s, "queue 中有 $1：方块只能是 IJLOSTZ 之一"],
  [/ row (\d+) has (\d+) cells, not 10$/, " 第 $1 行有 $2 格，应为 10 格"],
  [/ row (\d+) has (".+"): a cell is one of (.*)/s, " 第 $1 行有 $2：格子只能是 $3 之一"],
  [/must be at most (\d+) rows high in classic$/, "在经典模式下最多 $1 行"],
  [/must be at most (\d+) rows high in (\w+)$/, "在 $2 规则下最多 $1 行"],
  [/^rules (\S+) cannot go with mode (\w+)/, "rules 为 $1 时不能使用 $2 模式"],
  [/^the coach knows.*/, "教练只懂现代和全旋规则"],
  [/must be at most (\d+) characters long$/, "最多 $1 个字符"],
  [/must have at most (\d+) rows$/, "最多 $1 行"],
  [/must have at most (\d+) pages$/, "最多 $1 页"],
  [/must have at most (\d+) pieces.*/, "最多 $1 个方块"],
  [/must be a whole number from (\d+) to (\d+)/, "须为 $1 到 $2 之间的整数"],
  [/must be one of IJLOSTZ, or false/, "须为 IJLOSTZ 之一，或 false"],
  [/must be lines-N \(N from 1\), (.*?) or match/, "须为 lines-N（N 至少为 1）, $1 或 match"],
  [/must be a colour/, "须为颜色"],
  [/must be one of /, "须为以下之一："],
  [/, not (".*")$/s, "，不能是 $1"],
  [/^(replay is of )?a Classic\b.*/, "这种规则的对局不能用于练习"],
  [/^this game is too long for a replay/, "这一局太长，无法保存为回放"],
];

/** @param {import("./text.js").Reader} reader @param {unknown} error */
export function explain(reader, error) {
  if (Object(error).code === "download") return wordsOf(reader)("cannotOpen");
  const message = messageOf(error);
  return reader.look.language === "en"
    ? message
    : CHINESE.reduce((text, rule) => text.replace(...rule), message);
}
