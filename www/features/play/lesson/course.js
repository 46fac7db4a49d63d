// The lesson's two positions, and which move each still needs.
import { FALLING } from "../../../view/board.js";

/** @typedef {{ board: string, piece: string, target: number[][], last: "drop" | "lower" }} Position `target` is cells as [x, y] */

const WELL = "JJJOOSSLL./JZZOOTSSL./IIZZTTTJL./IIOOLLLJJ.";

/** Two lines, and then four. @type {Position[]} */
export const POSITIONS = [
  {
    board: `..TTTSSZZL/..JTSSOOLL/${WELL}`,
    piece: "O",
    target: [0, 1].flatMap((x) => [4, 5].map((y) => [x, y])),
    last: "drop",
  },
  { board: WELL, piece: "I", target: [0, 1, 2, 3].map((y) => [9, y]), last: "lower" },
];

/** Where there is a hold, a piece that does not fit comes first. @param {Position} position @param {boolean} hasHold */
export const queueOf = ({ piece }, hasHold) => (piece === "O" ? "O" : "") + (hasHold ? "ZI" : "I");

/** @param {number[][]} cells */
const columnsOf = (cells) => [...new Set(cells.map(([x]) => x))].sort();

/** @param {Position} position @param {number[][]} cells of a piece that has locked */
export const fills = ({ target }, cells) => String([...cells].sort()) === String([...target].sort());

/**
 * It follows from the position alone, so a wrong move just brings the right one back.
 * @param {Position} position
 * @param {import("../../../engine/frame.js").Frame} frame
 * @returns {import("../../../game/teaching.js").Move | "miss"}
 */
export function dueMove({ piece, target, last }, { current, holdUsed, cells }) {
  if ("IJLOSTZ"[current - 1] !== piece) return holdUsed ? "miss" : "hold";
  const falling = [...cells.subarray(0, 400)].flatMap((cell, index) =>
    cell & FALLING ? [[index % 10]] : [],
  );
  const [now, wanted] = [columnsOf(falling), columnsOf(target)];
  return now.length !== wanted.length ? "turn" : now[0] !== wanted[0] ? "move" : last;
}
