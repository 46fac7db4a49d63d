import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { commandName, keyFor } from "./command-text.js";
import { wordsOf } from "./text.js";

/** @import { Context } from "./types.js" */

/**
 * Steps as the player would make them: keys by name, or the touch buttons' pictures.
 * @param {Context} context
 * @param {(import("../engine/types.js").Action | "slideLeft" | "slideRight")[]} steps
 */
export const keyTips = (context, steps) =>
  steps.map((step) => {
    const action = step === "slideLeft" ? "left" : step === "slideRight" ? "right" : step;
    const key = (!context.devices.isTouch && keyFor(context, action)) || icon(action);
    const how = action !== step && `${wordsOf(context)("holdKey")} `;
    return h("kbd", { title: commandName(context, action) }, how, key);
  });
