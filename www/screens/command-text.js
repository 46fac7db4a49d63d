import { messages, translator } from "../base/text.js";
import { keyLabel } from "../controls/key-labels.js";

const COMMAND_TEXT = messages({
  left: ["Move left", "左移"],
  right: ["Move right", "右移"],
  softDrop: ["Soft drop", "软降"],
  hardDrop: ["Hard drop", "硬降"],
  cw: ["Turn clockwise", "顺时针旋转"],
  ccw: ["Turn anticlockwise", "逆时针旋转"],
  flip: ["Flip 180°", "180° 旋转"],
  hold: ["Hold", "暂存"],
  pause: ["Pause", "暂停"],
  restart: ["Restart", "重新开始"],
  undo: ["Undo (practice)", "撤销（练习）"],
  redo: ["Redo (practice)", "重做（练习）"],
  hint: ["Hint (practice)", "提示（练习）"],
  turn: ["Turn", "旋转"],
  swap: ["Swap with next", "与下一个交换"],
});

/** @param {import("./app.js").App} app @param {import("../store/settings.js").Command} command @param {boolean} classic */
export function commandName(app, command, classic) {
  const t = translator(COMMAND_TEXT, app.language);
  if (classic && (command === "cw" || command === "ccw")) return t("turn");
  return t(classic && command === "hold" ? "swap" : command);
}

/** @param {import("./app.js").App} app @param {string} code @param {Record<string, string>} layout */
export function keyName(app, code, layout) {
  return code === "Space" ? app.t("space") : keyLabel(code, { ...layout, ...app.settings.values.keyLabels });
}
