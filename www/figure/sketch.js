// Rows of any width, for pictures that explain the game and cannot be played.
import { refusal } from "../engine/errors.js";
import { readFigure } from "../engine/figure.js";

const UNEVEN_ROWS = { code: "uneven-rows", english: "{0} row {1} has {2} cells, but row 1 has {3}" };
const TOO_LARGE = { code: "too-large", english: "{0} must have at most {1} rows and columns" };
const MOST = 40;

/** The engine alone knows what a cell may be, so it reads each as a well's floor. @param {string} cell @param {number} row @param {boolean} mirror */
function readCell(cell, row, mirror) {
  const board = `${"........../".repeat(row)}${cell.repeat(10)}`;
  return readFigure({ board, mirror }).pages[0].board[0]?.[0] ?? ".";
}

/** Clean rows, with the empty ones kept. Nothing if they are meant for a real well. @param {unknown} board @param {boolean} mirror */
export function readSketch(board, mirror) {
  const lines = [board]
    .flat()
    .join("/")
    .split(/[/\r\n]/);
  const rows = lines
    .map((line) => [...line.trim().replaceAll("|", "")])
    .filter((row) => /[^-+=`]/.test(row.join("")));
  if (rows.length === 0 || rows.some(({ length }) => length === 10)) return undefined;
  const width = rows[0].length;
  const uneven = rows.findIndex(({ length }) => length !== width);
  if (uneven >= 0) throw refusal(UNEVEN_ROWS, ["board", uneven + 1, rows[uneven].length, width]);
  if (Math.max(width, rows.length) > MOST) throw refusal(TOO_LARGE, ["board", MOST]);
  /** @type {Record<string, string>} */
  const known = {};
  return rows.map((row, y) =>
    (mirror ? row.reverse() : row).map((cell) => (known[cell] ??= readCell(cell, y, mirror))).join(""),
  );
}
