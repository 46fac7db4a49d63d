// What an exercise asks of its player, and the keys that do it.
import { keyFor } from "../ui/command-text.js";
import { wordsOf } from "../ui/text.js";
import { EXERCISE_TEXT } from "./text.js";

/** @import { Context } from "../ui/types.js" */

/** @param {Context} context @param {string} goal */
export function describeGoal(context, goal) {
  const t = wordsOf(context, EXERCISE_TEXT);
  return goal in EXERCISE_TEXT
    ? t(/** @type {keyof typeof EXERCISE_TEXT} */ (goal))
    : t("lines", goal.slice("lines-".length));
}

/** Blank unless a game is running. @param {import("../game/table.js").Table} table */
export function describeControls({ context, loop, own }) {
  const t = wordsOf(context, EXERCISE_TEXT);
  if (!loop?.isLive || context.devices.usesButtons) return "";
  if (context.devices.usesGestures) return t("gestures");
  /** @type {[keyof typeof EXERCISE_TEXT, ...import("../store/settings.js").Command[]][]} */
  const groups = [
    ["turn", "ccw", "cw"],
    ["softDrop", "softDrop"],
    ["hardDrop", "hardDrop"],
  ];
  if (own.read().holdEnabled) groups.push(["hold", "hold"]);
  return groups
    .map(
      ([name, ...commands]) => `${commands.map((command) => keyFor(context, command)).join(" ")} ${t(name)}`,
    )
    .join(" · ");
}
