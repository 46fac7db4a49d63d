// The buttons beside a board in play.
import { icon } from "../../base/icons.js";
import { button } from "../widgets.js";

/** @typedef {"pause" | "undo" | "redo" | "hint"} Tool */

/** @param {import("./sitting.js").Sitting} sitting @param {(name: Tool) => string} labelOf */
export function toolsOf(sitting, labelOf) {
  /** @param {Tool} name @param {() => void} action */
  const tool = (name, action) =>
    button(icon(name), action, {
      class: name === "redo" ? "icon minor" : "icon",
      // Each has a key, so Tab passes them by and leaves the game.
      tabindex: -1,
      "aria-label": labelOf(name),
      title: labelOf(name),
    });
  const pause = tool("pause", () => sitting.pause());
  if (sitting.mode !== "practice") return [pause];
  return [
    pause,
    tool("undo", () => sitting.rewind("undo")),
    tool("redo", () => sitting.rewind("redo")),
    sitting.rules.hasCoach && tool("hint", () => sitting.hint()),
  ];
}
