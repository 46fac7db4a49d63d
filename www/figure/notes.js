// What an author adds to explain a board: a turned piece, marks and outlines.
import { messages, translator } from "../base/text.js";
import { refusal } from "../engine/errors.js";
import { readPieces } from "../engine/figure.js";
import { BOXES } from "../engine/tables.js";
import { drawAxes, drawNotes } from "../view/figure-notes.js";
import { oneOf } from "./options.js";
import { readSketch } from "./sketch.js";
import { FIGURE_TEXT } from "./text.js";

/** @import { Options } from "./options.js" */

/**
 * Places are [x, y], with y up from the floor.
 * @typedef {object} Notes
 * @property {import("../view/figure.js").Piece} [piece]
 * @property {{ place: number[], label: string }[]} marks
 * @property {{ place: number[], side: number }[]} outlines
 */

const NOTE_TEXT = messages({ mark: ["a mark", "标记"], outline: ["an outline", "虚线框"] });
const NOT_A_CELL = { code: "not-a-cell", english: "{0} must lie within the picture, whose cells are x,y" };
const NEEDS_OPTION = { code: "needs-option", english: "{0} needs {1}" };
const MOST_ROWS = 40;

/** In clockwise quarters. @param {unknown} value */
function readTurn(value) {
  const names = [..."0R2L", "1", "3"];
  return [0, 1, 2, 3, 1, 3][names.indexOf(oneOf("turn", value, names) ?? "0")];
}

/** In the square that it turns in. @param {string} kind @param {number} turns */
function inBox(kind, turns) {
  const box = BOXES["IJLOSTZ".indexOf(kind)];
  return { kind, side: box.side, cells: box.turns[turns % 4] };
}

/** Rows that are no well to play in: those typed, or the empty square that a lone piece turns in. @param {Options} options @returns {string[] | undefined} */
export function sketchOf({ board, fumen, piece, mirror, goal }) {
  const side = !fumen && piece && inBox(piece, 0).side;
  const rows = board ? readSketch(board, mirror) : side ? Array(side).fill(".".repeat(side)) : undefined;
  if (rows && goal) throw refusal(NEEDS_OPTION, ["goal", "a board of 10 columns"]);
  return rows;
}

/** For a line of text, each on the floor and at the left wall. @param {{ kind: string }[]} pieces as they are shown @param {string} turn @param {boolean} mirror */
export const turnPieces = (pieces, turn, mirror) =>
  pieces.map(({ kind }) => {
    const { cells } = inBox(kind, mirror ? 4 - readTurn(turn) : readTurn(turn));
    const least = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    return { kind, cells: cells.map(([x, y]) => [x - least[0], y - least[1]]) };
  });

/** @param {Options} options @param {number} width @param {number} rows of the picture, which grows only upwards @returns {Notes} */
function readNotes(options, width, rows) {
  const { mirror, axes } = options;
  const boxed = options.piece ? inBox(options.piece, readTurn(options.turn)) : undefined;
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
  const [left, low] = boxed && at ? placeOf("at", at, boxed.side) : [0, 0];
  /** @param {string} name */
  function middle(name) {
    if (!boxed) throw refusal(NEEDS_OPTION, [name, "piece"]);
    return [left, low].map((start) => start + (boxed.side - 1) / 2);
  }
  return {
    piece: boxed && {
      kind: readPieces(boxed.kind, mirror)[0].kind,
      cells: boxed.cells.map(([x, y]) => shown("piece", at, [left + x, low + y])),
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
        ? { place: shown("outline", word, middle("outline")), side: boxed?.side ?? 1 }
        : { place: shown("outline", word, placeOf("outline", word)), side: 1 },
    ),
  };
}

/** What the notes add to a picture that uses so many rows. @param {import("../base/text.js").Language} language @param {Options} options @param {number} width @param {number} used @param {readonly string[]} board */
export function annotate(language, options, width, used, board) {
  const [t, word] = [translator(FIGURE_TEXT, language), translator(NOTE_TEXT, language)];
  const { piece, marks, outlines } = readNotes(options, width, used);
  // A piece that does not fit must not look as if it did.
  for (const [x, y] of piece?.cells ?? [])
    if ((board.at(-1 - y)?.[x] ?? ".") !== ".") marks.push({ place: [x, y], label: "×" });
  const tops = [
    ...(piece?.cells ?? []).map(([, y]) => y + 1),
    ...marks.map(({ place }) => Math.ceil(place[1] + 0.5)),
    ...outlines.map(({ place, side }) => place[1] + (side + 1) / 2),
  ];
  const rows = options.height ?? (options.axes === "down" ? used : Math.max(used, ...tops));
  const facts = [
    ...marks.map(({ place: [x, y], label }) => t("piece", label || word("mark"), x + 1, y + 1)),
    ...outlines.map(({ place: [x, y] }) => t("piece", word("outline"), x + 1, y + 1)),
  ];
  const axes = options.axes ? [drawAxes(width, rows, options.axes === "down")] : [];
  return { piece, rows, facts, overlay: [...axes, ...drawNotes({ marks, outlines }, rows)] };
}
