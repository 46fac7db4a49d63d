import { modeOf } from "../../play/modes.js";
import { addToHistory } from "../../store/history.js";

/** A shorter game says nothing of how someone plays. */
const FEWEST_PIECES = 5;

/** @param {import("../../engine/types.js").State} state at a game's end @param {boolean} hasKeys */
export function figuresToKeep(state, hasKeys) {
  const { time, pieces, lines, score, attack, keys, faults, end } = state;
  const figures = {
    mode: modeOf(state),
    rules: state.rules,
    time,
    pieces,
    lines,
    score,
    attack,
    isWon: end === "goal",
  };
  return hasKeys ? { ...figures, keys, faults } : figures;
}

/**
 * Puts a finished game in the player's history. An embed must not fill its host's store.
 * @param {import("../types.js").Context} context
 * @param {import("../../engine/types.js").State} state
 * @param {string} replay with the other board, if there was one
 */
export function remember({ store, page, devices }, state, replay) {
  if (!page.standalone || state.mode === "practice" || state.pieces < FEWEST_PIECES) return;
  const hasKeys = !devices.usesGestures && state.mode !== "classic";
  addToHistory(store, { games: [{ ...figuresToKeep(state, hasKeys), date: Date.now(), replay }] });
}
