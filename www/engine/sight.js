// What the computer is shown of its game, as the bot's module and the partners' both take it.

/**
 * @typedef {object} Sight
 * @property {Uint8Array} cells of the packed buffer
 * @property {import("./types.js").State} state
 * @property {string} [bag] the pieces left in it
 * @property {number} partner who is to play it, from 1
 */

/** @param {Sight} sight @returns {[Uint8Array, string, boolean, Uint32Array]} */
export function argumentsOf({ cells, state, bag = "", partner }) {
  const { current, next, hold, lastLock, combo, chain, waiting, rules, pieces, seed } = state;
  const counts = Uint32Array.of(lastLock?.lines ? combo + 1 : 0, chain, waiting, partner, pieces, seed);
  return [cells, [`${current}${next}`, hold, bag].join(" "), rules === "all-spin", counts];
}
