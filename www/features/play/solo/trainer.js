import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { keyTips } from "../../../ui/key-tips.js";
import { wordsOf } from "../../../ui/text.js";

const TRAINER_TEXT = messages({
  fault: ["Keys before the drop: {0}. Only {1} needed:", "硬降前按了 {0} 键，{1} 键即可："],
});

/**
 * The finesse trainer: after a fault, shows the shorter keys, and may hand the piece back or restart the sprint.
 * @param {import("../../../game/table.js").Table} table
 * @param {import("../../../engine/types.js").FaultEvent} fault
 * @param {{ restart: () => void, undo: () => void }} ways
 */
export function train(table, { used, best }, { restart, undo }) {
  const { context, stage, own } = table;
  const trainer = context.settings.values[table.mode === "practice" ? "trainer" : "onFault"];
  if (trainer === "off" || context.devices.usesGestures) return;
  context.sound.cue("fault");
  const words = wordsOf(context, TRAINER_TEXT)("fault", used, best.length);
  const cells = trainer === "retry" ? own.game.state().lastLock?.cells : [];
  const tell = () => stage.advise([h("div", {}, words), ...keyTips(context, [...best, "hardDrop"])], cells);
  if (trainer === "retry") undo();
  tell();
  // The frame in hand still draws this game.
  if (trainer === "restart") queueMicrotask(() => table.loop.isLive && (restart(), tell()));
}
