import { messages } from "../../../base/text.js";
import { DRILL_WORDS } from "../text.js";

export const DRILL_TEXT = messages({
  ...DRILL_WORDS,
  answer: ["Answer", "答案"],
  deal: ["New queue", "换一题"],
  onward: ["Next", "下一题"],
  leave: ["Leave the drill", "退出练习"],
  close: ["Back to the round", "回到这一题"],
  cannotDeal: ["This drill can’t be dealt", "这个练习无法出题"],
  more: ["More", "更多"],
  keys: ["{0} retry · N new · V answer", "{0} 重试 · N 换题 · V 答案"],
  possible: ["✓ Still possible", "✓ 仍然有解"],
  impossible: ["✗ No longer possible", "✗ 已经无解"],
  level: ["Level", "难度"],
  atLevel: ["level {0}", "难度 {0}"],
  rising: ["Rises as you succeed", "随成绩自动提高"],
  combo: ["Combo {0}", "连击 {0}"],
  comboOver: ["The combo ended at {0}.", "连击止于 {0}。"],
  lasted: ["You lasted {0}.", "坚持了 {0}。"],
  fits: ["Fits this bag:", "这一包可搭："],
  mirrored: ["{0}, mirrored", "{0}（镜像）"],
  shape: ["Shape {0}", "形状 {0}"],
  paint: ["Paint the board", "绘制场地"],
  done: ["Done", "完成"],
  change: ["Edit, save or share", "编辑、保存或分享"],
});
