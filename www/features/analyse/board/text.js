import { messages } from "../../../base/text.js";

export const REPLAY_TEXT = messages({
  playIt: ["Play the replay", "播放"],
  previous: ["Previous piece", "上一块"],
  following: ["Next piece", "下一块"],
  speed: ["Speed: {0}×", "速度：{0}×"],
  position: ["Position", "进度"],
  clears: ["Clears", "消行"],
  attacks: ["Attacks", "攻击"],
  more: ["More", "更多"],
  watchIt: ["Watch", "观看"],
  raceIt: ["Race it", "同序列比赛"],
  raceAbout: ["Watch this game, or race it on the same pieces.", "观看这一局，或用相同的方块序列和它比赛。"],
  fromHere: ["Play from here", "从这里开始练习"],
  drillIt: ["Make a drill of it", "做成专项练习"],
  shareIt: ["Link, file or fumen", "链接、文件或 fumen"],
  report: ["Report on this game", "本局报告"],
  otherBoard: ["Switch to {0}", "切换到 {0}"],
  firstBoard: ["Player 1", "1 号玩家"],
  rival: ["Rival", "对手"],
});
