// How the player's commands and keys are named.
import { messages } from "../base/text.js";
import { keyLabel } from "../controls/key-labels.js";
import { RULE_SETS, bindingsOf } from "../play/rule-sets.js";
import { wordsOf } from "./text.js";

/** @import { Command } from "../store/settings.js" */
/** @import { Context } from "./types.js" */

const COMMAND_TEXT = messages({
  left: ["Move left", "左移"],
  right: ["Move right", "右移"],
  softDrop: ["Soft drop", "软降"],
  hardDrop: ["Hard drop", "硬降"],
  cw: ["Turn clockwise", "顺时针旋转"],
  ccw: ["Turn anticlockwise", "逆时针旋转"],
  flip: ["Flip 180°", "180° 旋转"],
  hold: ["Hold", "暂存"],
  restart: ["Restart", "重新开始"],
  undo: ["Undo (practice)", "撤销（练习）"],
  redo: ["Redo (practice)", "重做（练习）"],
  hint: ["Hint (practice)", "提示（练习）"],
  turn: ["Turn", "旋转"],
  swap: ["Swap with next", "与下一个交换"],
});

/** @param {Context} context @param {Command} command @param {import("../play/rule-sets.js").Bindable} [rules] */
export const commandName = (context, command, rules = RULE_SETS.modern) =>
  wordsOf(context, COMMAND_TEXT)(rules.commandNames[command] ?? command);

/** As the player's layout prints it. @param {Context} context @param {string} code */
export const keyName = (context, code) =>
  code === "Space"
    ? wordsOf(context)("space")
    : keyLabel(code, { ...context.settings.values.keyLabels, ...context.devices.layout });

/** The name of a command's first key. @param {Context} context @param {Command} command */
export function keyFor(
  context,
  command,
  keys = bindingsOf(RULE_SETS.modern, "keys", context.settings.values),
) {
  const code = keys[command]?.[0];
  return code && keyName(context, code);
}
