// When the bot thinks and presses, by level.

/** @typedef {"hold" | "left" | "right" | "cw" | "ccw" | "down" | "sonic" | "hardDrop"} Key */
/** @typedef {{ key: Key, time: number }} Press */

const PIECES_A_SECOND = [0.5, 0.8, 1.2, 1.7, 2.3, 3];
/** Both are well inside the lock delay, so that a piece that rests never locks before its next key. */
const LONGEST_THOUGHT_MS = 300;
const LONGEST_GAP_MS = 150;
const SHORTEST_GAP_MS = 20;
/** A path holds from the spawn, so it is played before gravity first moves the piece, after a second. */
const STEERED_BY_MS = 900;

/** @param {number} level */
const pieceMs = (level) => 1000 / PIECES_A_SECOND[level - 1];

/** @param {number} level */
export const thoughtMs = (level) => Math.min(LONGEST_THOUGHT_MS, 0.4 * pieceMs(level));

/**
 * Times a move's keys and its hard drop.
 * @param {Key[]} path
 * @param {number} level
 * @param {number} spawnedAt
 * @param {number} now
 * @returns {Press[]}
 */
export function schedule(path, level, spawnedAt, now) {
  /** @type {Key[]} */
  const keys = [...path, "hardDrop"];
  const dropAt = spawnedAt + pieceMs(level);
  const room = Math.min(dropAt, spawnedAt + STEERED_BY_MS) - now;
  const gap = Math.max(SHORTEST_GAP_MS, Math.min(LONGEST_GAP_MS, room / keys.length));
  const presses = keys.map((key, index) => ({ key, time: now + (index + 1) * gap }));
  // Time to spare is spent in the air: before a last fall to the floor, or else before the hard drop.
  const landing = keys.findIndex((key) => key === "sonic" || key === "hardDrop");
  const spare = keys.includes("down") ? 0 : Math.max(0, dropAt - presses[presses.length - 1].time);
  for (const press of presses.slice(landing)) press.time += spare;
  return presses;
}
