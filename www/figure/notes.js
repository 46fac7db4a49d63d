// What an author adds to explain a board: a turned piece, marks and outlines.
import { refusal } from "../engine/errors.js";
import { boxedPieces, readPieces } from "../engine/figure.js";
import { readTurn } from "./options.js";

/** @import { Options } from "./options.js" */

/**
 * Places are [x, y], with y up from the floor.
 * @typedef {object} Notes
 * @property {import("../view/figure.js").Piece} [piece]
 * @property {{ place: number[], label: string }[]} marks
 * @property {{ place: number[], side: number }[]} outlines
 */

const NOT_A_CELL = { code: "not-a-cell", english: "{0} must be cells of the picture, as x,y" };
export const NEEDS_OPTION = { code: "needs-option", english: "{0} needs {1}" };
const MOST_ROWS = 40;

/** The empty square that a lone piece turns in. @param {string} letter */
export function boxOf(letter) {
  const [{ side }] = boxedPieces(letter, 0);
  return Array(side).fill(".".repeat(side));
}

/** Rows as a mirror shows them. @param {string[]} rows */
export const mirroredRows = (rows) =>
  rows.map((row) =>
    [...row]
      .reverse()
      .join("")
      .replace(/[JLSZ]/g, (letter) => readPieces(letter, true)[0].kind),
  );

/** @param {Options} options @param {number} width @param {number} rows of the picture, which grows only upwards @returns {Notes} */
export function readNotes(options, width, rows) {
  const { mirror, axes } = options;
  const [boxed] = boxedPieces(options.piece ?? "", readTurn(options.turn));
  for (const name of /** @type {const} */ (["turn", "at"]))
    if (options[name] && !boxed) throw refusal(NEEDS_OPTION, [name, "piece"]);

  /** @param {string} name @param {string} word @param {number} side of the square whose first cell it names */
  function placeOf(name, word, side = 1) {
    const [, x, y] = (/^(-?\d+(?:\.5)?),(-?\d+(?:\.5)?)$/.exec(word) ?? []).map(Number);
    if (x === undefined || (name !== "mark" && word.includes("."))) throw refusal(NOT_A_CELL, [name], word);
    return [x, axes === "down" ? rows - side - y : y];
  }
  /** @param {string} name @param {string} word @param {number[]} place */
  function shown(name, word, [x, y]) {
    const top = axes === "down" ? rows : (options.height ?? MOST_ROWS);
    if (Math.min(x, y) < -0.5 || x > width - 0.5 || y > top - 0.5) throw refusal(NOT_A_CELL, [name], word);
    return [mirror ? width - 1 - x : x, y];
  }
  const wordsIn = (text = "") =>
    text
      .normalize("NFKC")
      .replace(/\s*([,:])\s*/g, "$1")
      .match(/[^\s;()]+/g) ?? [];

  const at = wordsIn(options.at).join(" ");
  const [left, low] = at ? placeOf("at", at, boxed.side) : [0, 0];
  /** @param {string} name */
  function middle(name) {
    if (!boxed) throw refusal(NEEDS_OPTION, [name, "piece"]);
    return [left, low].map((start) => start + (boxed.side - 1) / 2);
  }
  return {
    piece: boxed && {
      kind: readPieces(boxed.piece.kind, mirror)[0].kind,
      cells: boxed.piece.cells.map(([x, y]) => shown("at", at, [left + x, low + y])),
    },
    marks: wordsIn(options.mark).map((word) => {
      const [, cell, label = ""] = /^([^:]*):?(.*)/.exec(word) ?? [];
      return {
        place: shown("mark", word, /^cent(re|er)$/i.test(cell) ? middle("mark") : placeOf("mark", cell)),
        label,
      };
    }),
    outlines: wordsIn(options.outline).map((word) =>
      /^box$/i.test(word)
        ? { place: shown("outline", word, middle("outline")), side: boxed.side }
        : { place: shown("outline", word, placeOf("outline", word)), side: 1 },
    ),
  };
}
