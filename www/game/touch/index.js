// All that a touch screen needs.
export { TouchButtons, holdStill, pointIn } from "../../controls/touch/index.js";
export { TouchControls } from "./controls.js";
export { TOUCH_TEXT, lesson, touchGuide } from "./lesson.js";
