// A board in words.
import { blocksOf } from "../view/still.js";

/** More than a bag and a half cannot be followed by ear. */
const MOST_NAMED = 11;

/** @param {import("./text.js").Translate} t @param {import("../view/figure.js").Tile} tile */
export function describe(t, { board, parts = [], piece, hold, queue = [] }) {
  /** @param {string} kind @param {number[][]} cells */
  function placeOf(kind, cells) {
    const spans = [0, 1].map((axis) => {
      const numbers = cells.map((cell) => cell[axis] + 1);
      return [...new Set([Math.min(...numbers), Math.max(...numbers)])].join("–");
    });
    return t("piece", kind, ...spans);
  }
  const blocks = blocksOf(board).reverse();
  const coloured = blocks.filter(([, , letter]) => letter !== "#");
  /** @type {Map<string, number[][]>} */
  const pieces = new Map();
  for (const [x, y, letter] of coloured) {
    const name = letter + parts[y * board[0].length + x];
    pieces.set(name, [...(pieces.get(name) ?? []), [x, y]]);
  }
  const [grey, full] = [blocks.length - coloured.length, board.filter((row) => !row.includes(".")).length];
  const facts = [
    board.length > 0 ? t("board", board.length) : t("empty"),
    grey && t("grey", grey),
    ...(pieces.size > MOST_NAMED
      ? [t("coloured", coloured.length)]
      : [...pieces].map(([[kind], cells]) => placeOf(kind, cells))),
    full && t("full", full),
    piece && t("placed", placeOf(piece.kind, piece.cells)),
    hold && t("hold", hold.kind),
    queue.length && t("queue", queue.map(({ kind }) => kind).join(" ")),
  ];
  return facts.filter(Boolean).join(t("and"));
}
