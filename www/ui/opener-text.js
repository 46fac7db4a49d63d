import { messages } from "../base/text.js";

/** By the names in src/training/openers.rs. */
export const OPENER_TEXT = messages({
  tki: ["TKI", "TKI"],
  dt: ["DT cannon", "DT 炮"],
  pco: ["PC opener", "开局全消"],
  mountain: ["Mountainous 2", "山岳积 2 号"],
  gamushiro: ["Gamushiro", "糖浆积"],
  jigsaw: ["Jigsaw", "拼图全消"],
});
