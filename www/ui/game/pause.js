import { focusedNear, h } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { commandFor } from "../../controls/keyboard.js";
import { createFrame, readFrame } from "../../engine/index.js";
import { boardOf } from "../../view/still.js";
import { keyFor } from "../command-text.js";
import { wayOut, wordsOf } from "../text.js";
import { button, card, link, primary, withKey } from "../widgets.js";

const PAUSE_TEXT = messages({
  paused: ["Paused", "已暂停"],
  restart: ["Restart", "重新开始"],
});

/** What the player can see. @param {import("../../engine/index.js").Game} game */
export function positionOf(game) {
  const { current, next, hold } = game.state();
  return { board: boardOf(readFrame(game, createFrame())), queue: (current ?? "") + next, hold: hold ?? "" };
}

/** @param {import("./sitting.js").Sitting} sitting @param {import("../types.js").Params} [help] what How to play should know @returns {import("../screen.js").Menu} */
export function pauseCard(sitting, help) {
  const { context, seat, keys } = sitting;
  const t = wordsOf(context, PAUSE_TEXT);
  const resume = () => sitting.run();
  const rules = sitting.rules.name;
  const practice = sitting.mode === "practice" && [
    h(
      "div",
      "tabs",
      link(context, t("edit"), "edit", () => ({ position: positionOf(seat.game) })),
      button(t("redo"), () => sitting.rewind("redo"), { disabled: !seat.read().canRedo }),
    ),
    link(context, t("watch"), "replay", () => ({ replay: seat.game.replay(), plays: true })),
  ];
  const menu = h(
    "div",
    "menu",
    withKey(primary(t("resume"), resume), keyFor(context, "pause", keys)),
    button(t("restart"), () => sitting.askToRestart()),
    ...(practice || []),
    link(context, t("settings"), "settings", { rules, ...(help?.players && { bindings: "player1" }) }),
    link(context, t("help"), "help", { rules, ...help }),
    button(wayOut(context), () => context.navigate.back()),
  );
  /** @param {KeyboardEvent} event */
  function onKey({ code, repeat }) {
    const command = commandFor(keys, code);
    // Classic pauses with Space, which must still press whichever button was chosen.
    if (code === "Space" && focusedNear(menu)?.matches("button:not(.primary)")) return false;
    if (command === "pause" && !repeat) resume();
    if (command === "restart" && !repeat) sitting.askToRestart();
    return command === "pause" || command === "restart";
  }
  return { node: card(t("paused"), menu), back: resume, onKey };
}
