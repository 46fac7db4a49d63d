// Asks the coach where a piece should go, and puts its answer in the player's own keys.
import { h } from "../base/dom.js";
import { within } from "../base/lifetime.js";
import { messages } from "../base/text.js";
import { keyTips } from "../ui/key-tips.js";
import { wordsOf } from "../ui/text.js";
import { startCoach } from "../workers/coach.js";
import "./hint.css";

/** @import { Hint, Objective, Step } from "../engine/coach.js" */
/** @import { Context } from "../ui/types.js" */

const HINT_TEXT = messages({
  thinking: ["Thinking…", "思考中…"],
  impossible: ["It can’t be done from here. Undo, or retry.", "从这里已经无解，请撤销或重试。"],
  notFound: ["No way found from here. Try undoing.", "没有找到解法，试试撤销。"],
});

/**
 * It rejects if the position changes first.
 * @param {import("./table.js").Table} table
 * @param {import("./player.js").Player} player
 * @param {string} replay
 * @param {Objective} [objective]
 */
export function askHint({ turn, context }, { hasFlips }, replay, objective) {
  const question = within(turn);
  const terms = { replay, objective, flips: hasFlips, slides: !context.devices.usesGestures };
  return startCoach(question.signal)("hint", terms).finally(() => question.abort());
}

/** @param {Context} context @param {Step | "hold" | "hardDrop"} step */
function keyOf(context, step) {
  const [key] = keyTips(context, [step === "down" || step === "sonic" ? "softDrop" : step]);
  if (step === "sonic" && !context.devices.usesGestures) key.prepend(`${wordsOf(context)("holdKey")} `);
  key.dataset.step = step;
  return key;
}

/** @param {Context} context @param {Hint | { none: "thinking" }} hint */
export function adviceOf(context, hint) {
  if ("none" in hint) return h("span", "advice", wordsOf(context, HINT_TEXT)(hint.none));
  const steps = /** @type {Step[]} */ ([...(hint.move.hold ? ["hold"] : []), ...hint.keys, "hardDrop"]);
  return h("span", "advice", ...steps.map((step) => keyOf(context, step)));
}

/** Shows a hint in the well, until the position changes. @param {import("./table.js").Table} table @param {import("./player.js").Player} player */
export async function showHint(table, player) {
  const { context, stage, own, turn } = table;
  turn.addEventListener("abort", () => stage.advise());
  stage.advise([adviceOf(context, { none: "thinking" })]);
  const hint = await askHint(table, player, own.game.replay());
  stage.advise([adviceOf(context, hint)], "move" in hint ? hint.move.cells : []);
}
