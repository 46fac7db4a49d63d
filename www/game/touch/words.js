import { icon } from "../../base/icons.js";
import { messages } from "../../base/text.js";
import { wordsOf } from "../../ui/text.js";

export const TOUCH_TEXT = messages({
  move: ["Drag sideways", "左右拖动"],
  turn: ["Tap", "点一下屏幕"],
  lower: ["Pull down slowly", "慢慢向下拉"],
  drop: ["Flick down", "快速向下滑"],
  hold: ["Swipe up", "向上滑"],
  buttons: ["Use buttons", "改用按钮"],
  gestures: ["Use gestures", "改用手势"],
});

const PICTURES = /** @type {const} */ ({
  move: "drag",
  turn: "tap",
  lower: "softDrop",
  drop: "hardDrop",
  hold: "swipe",
});

/** Its picture and its words. @param {import("../../ui/types.js").Context} context @param {import("../teaching.js").Move} move */
export const gestureFor = (context, move) => [icon(PICTURES[move]), wordsOf(context, TOUCH_TEXT)(move)];
