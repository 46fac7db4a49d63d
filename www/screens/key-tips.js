import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { commandName } from "./command-text.js";

/** @typedef {import("../engine/types.js").Action | "slideLeft" | "slideRight"} Step */

/** Steps as the player would make them: keys by name, or the touch buttons' pictures. @param {import("./app.js").App} app @param {Step[]} steps */
export function keyTips(app, steps) {
  return steps.map((step) => {
    const action = step === "slideLeft" ? "left" : step === "slideRight" ? "right" : step;
    const key = (!app.controls.isTouch && app.keyFor(action)) || icon(action);
    return h(
      "kbd",
      { title: commandName(app, action, false) },
      action !== step && `${app.t("holdKey")} `,
      key,
    );
  });
}
