import { messages } from "../../../base/text.js";
import { VERDICT_TEXT } from "../verdict-text.js";

export const RETRY_TEXT = messages({
  ...VERDICT_TEXT,
  betterTask: ["Piece {0}: find a better move", "第 {0} 块：找出更好的放法"],
  quickerTask: ["Piece {0}: place it cleanly, and sooner", "第 {0} 块：更快、更干净地放好"],
  surviveTask: ["Survive the same attacks", "顶住同样的攻击"],
  waits: ["The clock waits for your first move.", "在你动手之前，计时不会开始。"],
  took: ["In the game it took {0} s. Keys: {1}.", "对局中用了 {0} 秒、{1} 次按键。"],
  until: ["Survive to {0}, and leave no garbage pending.", "撑到 {0}，并处理完所有待接收的垃圾行。"],
  judging: ["Judging…", "评判中…"],
  found: ["That’s the move", "就是这一步"],
  alsoGood: ["That works too", "这样也可以"],
  quicker: ["Quicker", "更快了"],
  slower: ["Not quicker yet", "还不够快"],
  wasteful: ["Too many keys", "按键太多"],
  fewerKeys: ["These would do:", "这样就够了："],
  elsewhere: ["Not on the outline", "没有放在轮廓上"],
  versusGame: [
    "{0} s, against {2} s in the game. Keys: {1}, against {3}.",
    "{0} 秒、{1} 次按键；对局中为 {2} 秒、{3} 次。",
  ],
  survived: ["You survived", "你顶住了"],
  over: ["Game over", "游戏结束"],
  finished: ["Finished", "完成"],
  onward: ["Next", "下一题"],
  done: ["Done", "完成"],
  toGo: ["{0} more to go", "还有 {0} 题"],
  combo: ["Combo {0}", "{0} 连击"],
  backToBack: ["Back-to-back", "B2B"],
  waiting: ["Garbage waiting: {0}", "{0} 行垃圾等待中"],
});

/** @typedef {import("../../../ui/text.js").Words<keyof typeof RETRY_TEXT>} Translate */
