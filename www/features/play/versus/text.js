import { messages } from "../../../base/text.js";
import { MATCH_TEXT } from "../../../game/match.js";

export const VERSUS_TEXT = messages({
  ...MATCH_TEXT,
  done: ["Done", "完成"],
  adapted: ["Next up: {0}", "下一位对手：{0}"],
  atSpeed: [", {0} PPS", "，{0} PPS"],
  key: ["Action", "操作"],
  pads: ["One gamepad goes to player 2; two go one each.", "一个手柄归 2 号玩家，两个则每人一个。"],
  touch: [
    "Touch steers player 1. Player 2 needs keys or a gamepad.",
    "触屏控制 1 号玩家，2 号玩家需要键盘或手柄。",
  ],
  changeKeys: ["Change keys", "更改按键"],
  again: ["Play again", "再来一场"],
  nextRound: ["Next round", "下一局"],
});
