// All that a touch screen needs.
export { TouchButtons, holdStill, isOnTool, pointIn } from "../../controls/touch/index.js";
export { TouchControls } from "./controls.js";
export { TOUCH_TEXT, gestureFor } from "./words.js";
