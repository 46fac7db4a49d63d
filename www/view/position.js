// A game's field and pieces, as the rows that a still picture takes.
import { LETTERS } from "./still.js";

/** @import { Frame } from "../engine/frame.js" */

/** A piece alone, as rows with no margin. @param {string} letter @param {number} shape a 4 × 4 mask, top row first */
export function rowsOfShape(letter, shape) {
  const lines = [0, 1, 2, 3];
  const has = (/** @type {number} */ x, /** @type {number} */ y) => (shape >> (y * 4 + x)) & 1;
  const columns = lines.filter((x) => lines.some((y) => has(x, y)));
  const rows = lines.map((y) => columns.map((x) => (has(x, y) ? letter : ".")).join(""));
  return rows.filter((row) => row.includes(letter));
}

/** The locked cells of a frame as rows, top first. @param {Frame} frame */
export function boardOf({ cells, stackHeight }) {
  const letters = [...cells.subarray(0, stackHeight * 10)].map((cell) => (cell & 0x30 ? "." : LETTERS[cell]));
  return [...(letters.join("").match(/.{10}/g) ?? [])].reverse();
}

/** What the player can see of a game. @param {{ game: import("../engine/index.js").Game, read: () => Frame }} seat */
export function positionOf({ game, read }) {
  const { current, next, hold } = game.state();
  return { board: boardOf(read()), queue: (current ?? "") + next, hold: hold ?? "" };
}
