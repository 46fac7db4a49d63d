import { messages } from "../../base/text.js";

export const VERSUS_TEXT = messages({
  you: ["You", "你"],
  bot: ["Bot", "电脑"],
  player: ["Player {0}", "{0} 号玩家"],
  key: ["Action", "操作"],
  pads: ["One gamepad goes to player 2; two go one each.", "一个手柄归 2 号玩家，两个则每人一个。"],
  touch: [
    "Touch steers player 1. Player 2 needs keys or a gamepad.",
    "触屏控制 1 号玩家，2 号玩家需要键盘或手柄。",
  ],
  changeKeys: ["Change keys", "更改按键"],
  wonRound: ["You win the round", "你赢下本局"],
  wonMatch: ["You win!", "你赢了！"],
  takesRound: ["{0} wins the round", "{0}赢下本局"],
  takesMatch: ["{0} wins", "{0}获胜"],
  draw: ["A draw", "平局"],
  terms: ["{0} · First to {1}", "{0} · 先胜 {1} 局"],
  round: ["Round {0}", "第 {0} 局"],
  whichRound: ["Round to look back on", "要回看的一局"],
  nextRound: ["Next round", "下一局"],
});
