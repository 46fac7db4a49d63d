import { h } from "../base/dom.js";
import { keyTips } from "./key-tips.js";

/**
 * The finesse trainer: after a fault, shows the shorter keys, and may hand the piece back.
 * @param {import("./app.js").App} app
 * @param {import("../play/play.js").Play} play
 * @param {import("../engine/types.js").GameEvent} event
 */
export function train(app, play, event) {
  const { stage, t } = app;
  if (event.type !== "fault") return;
  const { trainer } = app.settings.values;
  if (trainer === "off") return;
  app.sound.cue("fault");
  stage.setTip(
    h("div", {}, t("fault", event.used, event.best.length)),
    ...keyTips(app, [...event.best, "hardDrop"]),
  );
  if (trainer !== "retry") return;
  stage.outline(play.game.state().lastLock?.cells ?? []);
  play.rewind("undo");
}
