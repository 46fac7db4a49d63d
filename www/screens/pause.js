import { h } from "../base/dom.js";
import { commandFor } from "../controls/keyboard.js";
import { button, card, primary, withKey } from "./widgets.js";

/** @param {import("./app.js").App} app @param {import("./match.js").Match} match @returns {import("./stack.js").Screen} */
export function pause(app, match) {
  const { t } = app;
  const resume = () => match.resume();
  const node = card(
    t("paused"),
    h(
      "div",
      "menu",
      withKey(primary(t("resume"), resume), app.keyFor("pause")),
      button(t("restart"), () => match.restart()),
      match.mode === "practice" &&
        h(
          "div",
          "tabs",
          button(t("edit"), () => app.open(import("./editor.js"), match)),
          button(t("redo"), () => match.rewind("redo"), { disabled: !match.play.read().canRedo }),
        ),
      match.mode === "practice" && button(t("watch"), () => app.watch(match.play.game.replay())),
      button(t("settings"), () => app.open(import("./settings/index.js"))),
      button(t("help"), () => app.open(import("./help.js"))),
      button(t(app.activity?.leave ? "back" : "menu"), () => app.leave()),
    ),
  );
  /** @param {KeyboardEvent} event */
  function onKey({ code, repeat }) {
    const command = commandFor(app.keys, code);
    // Classic pauses with Space, which must still press whichever button was chosen.
    if (code === "Space" && app.screens.focused?.matches("button:not(.primary)")) return false;
    if (command === "pause" && !repeat) resume();
    if (command === "restart" && (repeat || !match.isLong)) match.restart();
    return command === "pause" || command === "restart";
  }
  return { node, back: resume, onKey };
}

/** A way back into a game that was left for the menu. @param {import("./app.js").App} app */
export function unfinishedGame(app) {
  const { match, t } = app;
  return match?.play.phase === "paused" && button(t("continue", t(match.mode)), () => app.returnToMatch());
}
