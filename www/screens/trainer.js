import { h } from "../base/dom.js";
import { messages, translator } from "../base/text.js";
import { keyTips } from "./key-tips.js";

const TRAINER_TEXT = messages({
  fault: ["Keys before the drop: {0}. Only {1} needed:", "硬降前按了 {0} 键，{1} 键即可："],
});

/**
 * The finesse trainer: after a fault, shows the shorter keys, and may hand the piece back.
 * @param {import("./app.js").App} app
 * @param {import("../play/play.js").Play} play
 * @param {import("../engine/types.js").GameEvent} event
 */
export function train(app, play, event) {
  const { stage } = app;
  const t = translator(TRAINER_TEXT, app.language);
  if (event.type !== "fault") return;
  const { trainer } = app.settings.values;
  if (trainer === "off" || app.controls.usesGestures) return;
  app.sound.cue("fault");
  stage.setTip(
    h("div", {}, t("fault", event.used, event.best.length)),
    ...keyTips(app, [...event.best, "hardDrop"]),
  );
  if (trainer !== "retry") return;
  stage.outline(play.game.state().lastLock?.cells ?? []);
  play.rewind("undo");
}
