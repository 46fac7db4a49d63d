// What each gesture or touch button does.
import { h } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { messages } from "../../../base/text.js";
import { gestureFor } from "../../../game/touch/index.js";
import { commandName } from "../../../ui/command-text.js";
import { SOUND_TEXT } from "../../../ui/sound-text.js";
import { wordsOf } from "../../../ui/text.js";

/** @import { Action } from "../../../engine/types.js" */

const GUIDE_TEXT = messages({
  ...SOUND_TEXT,
  move: ["Move", "移动"],
  turn: ["Turn", "旋转"],
  turnThatWay: ["Turn to that side", "向那一侧旋转"],
  twoFingers: ["Tap with two fingers", "双指点按"],
  toFloor: ["To the floor", "降到底"],
});

/** @param {import("../../../ui/types.js").Context} context @param {import("../../../play/rule-sets.js").RuleSet} rules */
export function touchGuide(context, rules) {
  const t = wordsOf(context, GUIDE_TEXT);
  const has = (/** @type {Action} */ action) => rules.actions.includes(action);
  const name = (/** @type {Action} */ action) => commandName(context, action, rules);
  /** @param {(Node | string)[]} how @param {string} what */
  const row = (how, what) => h("div", {}, h("dt", {}, ...how), h("dd", {}, what));
  const rows = context.devices.usesButtons
    ? rules.actions.map((action) => row([icon(action)], name(action)))
    : [
        row(gestureFor(context, "move"), t("move")),
        row(gestureFor(context, "turn"), t(has("cw") ? "turnThatWay" : "turn")),
        row(gestureFor(context, "lower"), name("softDrop")),
        row(gestureFor(context, "drop"), has("hardDrop") ? name("hardDrop") : t("toFloor")),
        has("hold") && row(gestureFor(context, "hold"), name("hold")),
        has("flip") && row([icon("twoTaps"), t("twoFingers")], name("flip")),
      ];
  return [h("dl", "key-list", ...rows), h("p", "about", t("silentSwitch"))];
}
