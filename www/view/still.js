// Boards that come from a picture rather than from a running game. Nothing here needs a DOM but `stillNode`.
import { svg } from "../base/dom.js";

/** @typedef {[x: number, y: number, letter: string]} Block y runs up from the floor */
/**
 * @typedef {object} Position
 * @property {readonly string[]} board
 * @property {{ kind: string, cells: number[][] } | null} [piece]
 * @property {number[]} [parts] a number for each cell from the floor up, which keeps two pieces of one colour apart
 */

export const LETTERS = ".IJLOSTZ#";
/** A rounded square, from where the pen is. */
const SQUARE = "h.6q.16 0 .16 .16v.6q0 .16-.16 .16h-.6q-.16 0-.16-.16v-.6q0-.16 .16-.16";

/** @param {readonly string[]} rows top first @returns {Block[]} */
export const blocksOf = (rows) =>
  rows.flatMap((row, fromTop) =>
    [...row].flatMap((letter, x) =>
      letter === "." ? [] : [/** @type {Block} */ ([x, rows.length - 1 - fromTop, letter])],
    ),
  );

/**
 * Draws a position as SVG paths, one for each colour, in a box whose unit is a cell. A path's class is its
 * piece's letter or "garbage", and the piece's own path is also "placed". A piece's cells are joined.
 * @param {Position} position
 * @param {number} [height] in rows
 */
export function drawStill({ board, piece, parts }, height = board.length) {
  /** @type {Record<string, string>} */
  const paths = {};
  /** By each cell's place. @type {string[]} */
  const names = [];
  const width = board[0]?.length ?? 10;
  for (const [x, y, letter] of blocksOf(board))
    names[y * width + x] = letter === "#" ? "garbage" : letter.toLowerCase();
  for (const [x, y] of piece?.cells ?? []) names[y * width + x] = `${piece?.kind.toLowerCase()} placed`;
  names.forEach((name, place) => {
    const [x, y] = [place % width, height - 1 - Math.floor(place / width)];
    const [right, below, corner] = [x < width - 1 && place + 1, place - width, place + 1 - width].map(
      (other) =>
        other !== false &&
        names[other] === name &&
        name !== "garbage" &&
        (name.endsWith("placed") || parts?.[other] === parts?.[place]),
    );
    const joins = [
      right && "m.3 0h1v.92h-1z",
      below && "m-.16 .46h.92v1h-.92z",
      right && below && corner && "m.3 .46h1v1h-1z",
    ];
    for (const path of [SQUARE, ...joins])
      if (path) paths[name] = `${paths[name] ?? ""}M${x + 0.2} ${y + 0.04}${path}`;
  });
  return { width, height, paths };
}

/** @param {ReturnType<typeof drawStill>} still @param {Record<string, unknown>} [attributes] without a label, it is decoration */
export function stillNode({ width, height, paths }, attributes = {}) {
  const role = attributes["aria-label"] ? { role: "img" } : { "aria-hidden": true };
  const shapes = Object.entries(paths).map(([name, d]) => svg("path", { class: name, d }));
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, ...role, ...attributes }, ...shapes);
}
