import { h } from "../../base/dom.js";
import { onAbort, within } from "../../base/lifetime.js";
import { messages } from "../../base/text.js";
import { startCoach } from "../../workers/coach.js";
import { keyTips } from "../command-text.js";
import { wordsOf } from "../text.js";
import "./hint.css";

/** @import { Step } from "../../engine/coach.js" */
/** @import { Sitting } from "./sitting.js" */

const HINT_TEXT = messages({
  thinking: ["Thinking…", "思考中…"],
  impossible: ["It can’t be done from here. Undo, or retry.", "从这里已经无解，请撤销或重试。"],
  notFound: ["No way found from here. Try undoing.", "没有找到解法，试试撤销。"],
});

/** Takes away the hint that a sitting has on show. @type {WeakMap<Sitting, AbortController>} */
const lives = new WeakMap();

/** @param {import("../types.js").Context} context @param {Step | "hold" | "hardDrop"} step */
function keyOf(context, step) {
  const [key] = keyTips(context, [step === "down" || step === "sonic" ? "softDrop" : step]);
  if (step === "sonic" && !context.devices.usesGestures) key.prepend(`${wordsOf(context)("holdKey")} `);
  key.dataset.step = step;
  return key;
}

/** Outlines the best place for the piece, with the keys that take it there. @param {Sitting} sitting @param {AbortSignal} turn */
export async function showHint(sitting, turn) {
  const { context, seat } = sitting;
  const t = wordsOf(context, HINT_TEXT);
  if (turn.aborted || seat.read().over) return;
  lives.get(sitting)?.abort();
  const life = within(turn);
  const question = within(life.signal);
  lives.set(sitting, life);
  sitting.advise({ node: h("span", "advice", t("thinking")) });
  onAbort(life.signal, () => sitting.signal.aborted || sitting.advise());
  try {
    const ask = startCoach(question.signal);
    const hint = await ask("hint", {
      replay: seat.game.replay(),
      flips: sitting.hasFlips,
      slides: !context.devices.usesGestures,
    });
    if ("none" in hint) return sitting.advise({ node: h("span", "advice", t(hint.none)) });
    const steps = /** @type {Step[]} */ ([...(hint.move.hold ? ["hold"] : []), ...hint.keys, "hardDrop"]);
    sitting.advise({
      node: h("span", "advice", ...steps.map((step) => keyOf(context, step))),
      cells: hint.move.cells,
    });
  } catch (error) {
    if (life.signal.aborted) return;
    life.abort();
    throw error;
  } finally {
    question.abort();
  }
}
