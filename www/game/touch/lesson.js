import { h } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { messages } from "../../base/text.js";
import { commandName } from "../../ui/command-text.js";
import "./lesson.css";
import { wordsOf } from "../../ui/text.js";
import { button, card, primary } from "../../ui/widgets.js";

export const TOUCH_TEXT = messages({
  touch: ["Touch", "触屏操作"],
  gestures: ["Gestures", "手势"],
  buttons: ["Buttons", "按钮"],
  drag: ["Drag sideways", "左右拖动"],
  move: ["Move", "移动"],
  tap: ["Tap left or right", "点左/右半屏"],
  tapAnywhere: ["Tap", "点按"],
  turn: ["Turn", "旋转"],
  twoTaps: ["Two fingers", "双指点按"],
  pull: ["Pull down", "向下拉"],
  flick: ["Flick down", "快速下划"],
  toFloor: ["To the floor", "降到底"],
  swipe: ["Swipe up", "向上划"],
});

/** What each gesture or button does. @param {import("../../ui/types.js").Context} context @param {import("../../play/rule-sets.js").RuleSet} rules */
export function touchGuide(context, rules) {
  const t = wordsOf(context, TOUCH_TEXT);
  /** @typedef {import("../../engine/types.js").Action} Action */
  const has = (/** @type {Action} */ action) => rules.actions.includes(action);
  const name = (/** @type {Action} */ action) => commandName(context, action, rules);
  /** @param {import("../../base/icons.js").IconName} picture @param {string} how @param {string} [what] */
  const row = (picture, how, what) => h("li", {}, icon(picture), how, h("b", {}, what));

  if (context.settings.values.touch === "buttons") {
    const actions = /** @type {const} */ (["softDrop", "hold", "hardDrop", "flip"]).filter(has);
    const rows = actions.map((action) => row(action, name(action)));
    return h("ul", "lesson", row("drag", t("move")), row("ccw", t("turn")), ...rows);
  }
  return h(
    "ul",
    "lesson",
    row("drag", t("drag"), t("move")),
    row("tap", t(has("cw") ? "tap" : "tapAnywhere"), t("turn")),
    row("softDrop", t("pull"), name("softDrop")),
    row("hardDrop", t("flick"), has("hardDrop") ? name("hardDrop") : t("toFloor")),
    has("hold") && row("swipe", t("swipe"), name("hold")),
    has("flip") && row("twoTaps", t("twoTaps"), name("flip")),
  );
}

/** Shown before the first game by touch. @param {import("../table.js").Table} table @param {() => void} done */
export function lesson(table, done) {
  const { context, rules } = table;
  const t = wordsOf(context, TOUCH_TEXT);
  /** @param {"gestures" | "buttons"} touch */
  function scheme(touch) {
    const choose = () => {
      context.settings.change({ touch });
      table.refresh();
    };
    return button(t(touch), choose, { "aria-pressed": context.settings.values.touch === touch });
  }
  const schemes = h("div", "tabs", scheme("gestures"), scheme("buttons"));
  return { node: card(t("touch"), schemes, touchGuide(context, rules), primary(t("play"), done)) };
}
