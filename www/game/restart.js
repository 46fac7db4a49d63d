// Keeps a long game from being thrown away by one press.
import { later } from "../base/lifetime.js";
import { messages } from "../base/text.js";
import { MODES } from "../play/modes.js";
import { ask } from "../ui/question.js";
import { wordsOf } from "../ui/text.js";

const HOLD_MS = 450;
/** From either of these on, a game is long. A race against the clock is restarted freely. */
const LONG_GAME = { time: 30000, pieces: 15 };

const RESTART_TEXT = messages({
  keepHolding: ["Keep holding to restart", "继续按住以重新开始"],
  title: ["Restart?", "重新开始？"],
  about: ["What you have played so far will be lost.", "目前的进度将会丢失。"],
  keep: ["Keep playing", "继续这一局"],
  lose: ["Discard it and restart", "放弃并重新开始"],
});

/** @param {import("./table.js").Table} table */
export function isLongGame({ own, mode }) {
  const { over, time, pieces } = own.read();
  const isRace = MODES[mode].stats[0] === "stopwatch";
  return !over && (time > LONG_GAME.time || (pieces >= LONG_GAME.pieces && !isRace));
}

/**
 * Gives the player the restart key, which must be held in a long game.
 * @param {import("./table.js").Table} table
 * @param {import("./player.js").Player} player
 * @param {{ isLong: () => boolean, restart: () => void }} terms
 * @returns {() => void} what a button does, which asks instead
 */
export function guardRestart(table, player, { isLong, restart }) {
  const t = wordsOf(table.context, RESTART_TEXT);
  /** @type {AbortController | undefined} */
  let holding;
  player.commands.restart = (pressed) => {
    holding?.abort();
    if (pressed && !isLong()) return restart();
    table.stage.setBanner(pressed ? t("keepHolding") : "");
    if (pressed) holding = later(table.signal, HOLD_MS, restart);
  };
  return () =>
    isLong()
      ? ask(table.screen, {
          title: t("title"),
          about: t("about"),
          keep: [t("keep")],
          lose: [t("lose"), restart],
        })
      : restart();
}
