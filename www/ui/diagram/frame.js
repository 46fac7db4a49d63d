import { LETTERS, blocksOf } from "../../view/still.js";

/** @import { Frame } from "../../engine/frame.js" */
/** @import { Position } from "../../view/still.js" */

/** A frame for a stage to show. @param {Frame} blank @param {Position} position @returns {Frame} */
export function frameOf(blank, { board, piece }) {
  const cells = new Uint8Array(400);
  for (const [x, y, letter] of blocksOf(board)) cells[y * 10 + x] = LETTERS.indexOf(letter);
  for (const [x, y] of piece?.cells ?? []) cells[y * 10 + x] = LETTERS.indexOf(piece?.kind ?? ".");
  return { ...blank, cells, stackHeight: Math.ceil((cells.findLastIndex(Boolean) + 1) / 10) };
}
