import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { messages, translator } from "../base/text.js";
import { commandName } from "./command-text.js";
import { button, card, primary } from "./widgets.js";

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

/** What each gesture or button does. @param {import("./app.js").App} app */
export function touchGuide(app) {
  const t = translator(TOUCH_TEXT, app.language);
  const classic = app.mode === "classic";
  const name = (/** @type {import("../engine/types.js").Action} */ action) =>
    commandName(app, action, classic);
  /** @param {import("../base/icons.js").IconName} picture @param {string} how @param {string} [what] */
  const row = (picture, how, what) => h("li", {}, icon(picture), how, h("b", {}, what));

  if (app.settings.values.touch === "buttons") {
    const actions = /** @type {const} */ (["softDrop", "hold", "hardDrop", "flip"]).slice(0, classic ? 2 : 4);
    const rows = actions.map((action) => row(action, name(action)));
    return h("ul", "lesson", row("drag", t("move")), row("ccw", t("turn")), ...rows);
  }
  return h(
    "ul",
    "lesson",
    row("drag", t("drag"), t("move")),
    row("tap", t(classic ? "tapAnywhere" : "tap"), t("turn")),
    row("softDrop", t("pull"), name("softDrop")),
    row("hardDrop", t("flick"), classic ? t("toFloor") : name("hardDrop")),
    row("swipe", t("swipe"), name("hold")),
    !classic && row("twoTaps", t("twoTaps"), name("flip")),
  );
}

/** Shown before the first game by touch. @param {import("./app.js").App} app @param {() => void} done */
export function lesson(app, done) {
  const t = translator(TOUCH_TEXT, app.language);
  const scheme = (/** @type {"gestures" | "buttons"} */ touch) =>
    button(
      t(touch),
      () => {
        app.settings.change({ touch });
        app.screens.refresh();
      },
      { "aria-pressed": app.settings.values.touch === touch },
    );
  const schemes = h("div", "tabs", scheme("gestures"), scheme("buttons"));
  return { node: card(t("touch"), schemes, touchGuide(app), primary(app.t("play"), done)) };
}
