import { h } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { keyTips } from "../../ui/command-text.js";
import { wordsOf } from "../../ui/text.js";

const TRAINER_TEXT = messages({
  fault: ["Keys before the drop: {0}. Only {1} needed:", "硬降前按了 {0} 键，{1} 键即可："],
});

/**
 * The finesse trainer: after a fault, shows the shorter keys, and may hand the piece back or restart the sprint.
 * @param {import("../../ui/game/sitting.js").Sitting} sitting
 * @param {import("../../engine/types.js").FaultEvent} fault
 */
export function train(sitting, { used, best }) {
  const { context, stage, seat } = sitting;
  const trainer = context.settings.values[sitting.mode === "practice" ? "trainer" : "onFault"];
  if (trainer === "off" || context.devices.usesGestures) return;
  context.sound.cue("fault");
  const words = wordsOf(context, TRAINER_TEXT)("fault", used, best.length);
  const tell = () => stage.setTip(h("div", {}, words), ...keyTips(context, [...best, "hardDrop"]));
  tell();
  // The frame in hand still draws this game.
  if (trainer === "restart") queueMicrotask(() => sitting.play.isLive && (sitting.restart(), tell()));
  if (trainer !== "retry") return;
  stage.outline(seat.game.state().lastLock?.cells ?? []);
  sitting.rewind("undo");
}
