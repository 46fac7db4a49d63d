import { messages } from "../base/text.js";

export const VIEW_TEXT = messages({
  hold: ["Hold", "暂存"],
  next: ["Next", "下一个"],
  score: ["Score", "分数"],
  level: ["Level", "等级"],
  speed: ["Speed", "速度"],
  lines: ["Lines", "行数"],
  time: ["Time", "时间"],
  pieces: ["Pieces", "块数"],
  single: ["Single", "单消"],
  double: ["Double", "双消"],
  triple: ["Triple", "三消"],
  quad: ["Quad", "消四"],
  mini: ["Mini T-spin", "Mini T-Spin"],
  full: ["T-spin", "T-Spin"],
  backToBack: ["Back-to-back", "B2B"],
  combo: ["Combo {0}", "{0} 连击"],
  perfectClear: ["Perfect clear", "全消"],
  levelUp: ["Level up", "升级"],
  field: ["Playing field", "游戏场地"],
});
