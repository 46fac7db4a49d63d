// What a diagram asks of its reader, and the keys that do it.
import { keyFor } from "../command-text.js";
import { wordsOf } from "../text.js";
import { DIAGRAM_TEXT } from "./text.js";

/** @import { Context } from "../types.js" */

/** @param {Context} context @param {string} goal */
export function describeGoal(context, goal) {
  const t = wordsOf(context, DIAGRAM_TEXT);
  return goal in DIAGRAM_TEXT
    ? t(/** @type {keyof typeof DIAGRAM_TEXT} */ (goal))
    : t("lines", goal.slice("lines-".length));
}

/** @param {Context} context @param {boolean} hasHold */
export function describeKeys(context, hasHold) {
  const t = wordsOf(context, DIAGRAM_TEXT);
  /** @type {[keyof typeof DIAGRAM_TEXT, ...import("../../store/settings.js").Command[]][]} */
  const groups = [
    ["turn", "ccw", "cw"],
    ["softDrop", "softDrop"],
    ["hardDrop", "hardDrop"],
  ];
  if (hasHold) groups.push(["hold", "hold"]);
  return groups
    .map(
      ([name, ...commands]) => `${commands.map((command) => keyFor(context, command)).join(" ")} ${t(name)}`,
    )
    .join(" · ");
}
