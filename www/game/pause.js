import { focusedNear, h } from "../base/dom.js";
import { messages } from "../base/text.js";
import { commandFor } from "../controls/keyboard.js";
import { dateOf } from "../play/modes.js";
import { keyFor } from "../ui/command-text.js";
import { wayOut, wordsOf } from "../ui/text.js";
import { button, card, link, primary, withKey } from "../ui/widgets.js";

const PAUSE_TEXT = messages({
  paused: ["Paused", "已暂停"],
  restart: ["Restart", "重新开始"],
});

/** @typedef {{ choices?: import("../base/dom.js").Child[], players?: string }} Extras with `players`, they share the keyboard */

/**
 * @param {import("./table.js").Table} table
 * @param {import("../store/settings.js").Bindings} keys
 * @param {{ resume: () => void, restart: () => void }} ways
 * @param {Extras} [extras]
 * @returns {import("../ui/screen.js").Menu}
 */
export function pauseCard(
  { context, own, rules: { name: rules } },
  keys,
  { resume, restart },
  { choices = [], players } = {},
) {
  const t = wordsOf(context, PAUSE_TEXT);
  const menu = h(
    "div",
    "menu",
    withKey(primary(t("resume"), resume), keyFor(context, "pause", keys)),
    button(t("restart"), restart),
    ...choices,
    link(context, t("settings"), "settings", { rules, ...(players && { bindings: "player1" }) }),
    link(context, t("help"), "help", { rules, players }),
    button(wayOut(context), () => context.navigate.back()),
  );
  /** @param {KeyboardEvent} event */
  function onKey({ code, repeat }) {
    const command = commandFor(keys, code);
    // Classic pauses with Space, which must still press whichever button was chosen.
    if (code === "Space" && focusedNear(menu)?.matches("button:not(.primary)")) return false;
    if (command === "pause" && !repeat) resume();
    if (command === "restart" && !repeat) restart();
    return command === "pause" || command === "restart";
  }
  const { daily } = own.game.state();
  const date = daily !== null && h("p", "about", `${t("daily")} ${dateOf(daily)}`);
  return { node: card(t("paused"), date, menu), back: resume, onKey };
}
