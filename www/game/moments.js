// Moments of the player's own games, as the `retry` screen takes them.
import { COUNTDOWN_MS } from "../play/modes.js";

/**
 * @typedef {object} Retry
 * @property {string} replay of one board
 * @property {number} index of the placement
 * @property {"better" | "quicker" | "survive"} [task] a better move by default
 */

/** @param {Retry[]} moments at least one @param {boolean} [isDrill] the first try then counts */
export const retryOf = ([{ replay, index, task = "better" }, ...rest], isDrill = false) => ({
  replay,
  piece: String(index + 1),
  task,
  rest,
  isDrill,
  countdown: COUNTDOWN_MS,
});
