// A figure as a self-contained SVG: boards side by side, each with its queue and its label. Its unit is a cell.
import { svg } from "../base/dom.js";
import { drawStill } from "./still.js";

/** @typedef {{ kind: string, cells: number[][] }} Piece */
/** @typedef {[tag: string, attributes: Record<string, string | number | undefined>, ...children: (Shape | string)[]]} Shape */
/** @typedef {import("./still.js").Position & { hold?: Piece, queue?: Piece[], label?: string }} Tile */

/**
 * @typedef {object} Look
 * @property {number} size of a cell, in px
 * @property {number} rows
 * @property {number} [width] of a board, in cells
 * @property {Shape[]} [overlay] over each board
 * @property {unknown} [axes] whether to leave room for them
 * @property {boolean} [isPlated] its words lie on a ground of their own, for a page whose colours are unknown
 * @property {number} [columns] of boards
 * @property {string} [background]
 * @property {string | boolean} [grid] true, or its colour
 * @property {Record<string, string>} [colors] by the names in `PALETTE`
 * @property {string} [caption] under all of it
 * @property {string} alt
 */

/** These read on light and dark pages alike. @type {Record<string, string>} */
const PALETTE = {
  i: "#22b8d8",
  j: "#4a7cf7",
  l: "#f78a31",
  o: "#f2c21f",
  s: "#48be5c",
  t: "#b267ec",
  z: "#f15267",
  garbage: "#8a92a6",
  well: "#8891ad26",
  grid: "#8891ad55",
  text: "currentColor",
};
const PLATE = { ground: "#f4f5f8", text: "#1c2336" };
/** Between boards, and the room for a queue. */
export const GAP = 1;
const STRIP = 1.4;
const MOST_PIECES = 14;
const TEXT_PX = 13;
const LINE = 1.3;
const MOST_LINES = 4;
/** In ems. */
const [PADDING, NARROWEST_CAPTION] = [0.2, 12];
/** The room for the axes' numbers. */
const AXES = 0.8;

/** @param {number} number */
const tidy = (number) => Number(number.toFixed(3));
/** @param {Piece} piece */
const widthOf = ({ cells }) => Math.max(...cells.map(([x]) => x)) + 1;
/** @param {Piece} piece */
const heightOf = ({ cells }) => Math.max(...cells.map(([, y]) => y)) + 1;

/** @param {import("./still.js").Position} position @param {number} rows @param {Record<string, string>} colors @returns {Shape[]} */
function blocks(position, rows, colors) {
  const { board, piece } = position;
  // What is above the last row would show in the next board's place.
  const cropped = {
    ...position,
    board: board.slice(Math.max(0, board.length - rows)),
    piece: piece && { ...piece, cells: piece.cells.filter(([, y]) => y < rows) },
  };
  return Object.entries(drawStill(cropped, rows).paths).map(([classes, d]) => {
    const [name, isPlaced] = classes.split(" ");
    const isFaded = piece && !isPlaced && name !== "garbage";
    return ["path", { class: name, fill: colors[name], opacity: isFaded ? 0.55 : undefined, d }];
  });
}

/** Pieces in a row that is at least two cells high. @param {Piece[]} pieces @param {Record<string, string>} colors */
function rowOf(pieces, colors, left = 0) {
  const height = Math.max(2, ...pieces.map(heightOf));
  /** @type {Shape[]} */
  const shapes = pieces.map((piece) => {
    const place = `translate(${left} ${(heightOf(piece) - height) / 2})`;
    left += widthOf(piece) + 0.5;
    return ["g", { transform: place }, ...blocks({ board: [], piece }, height, colors)];
  });
  return { shapes, height, width: Math.max(0, left - 0.5) };
}

/** The held piece is in a box. @param {Tile} tile @param {Record<string, string>} colors @param {number} room @returns {Shape} */
function strip({ hold, queue = [] }, colors, room) {
  const held = rowOf(hold ? [hold] : [], colors, 0.4);
  const box = { x: 0.05, y: -0.25, width: held.width + 0.35, height: 2.5, rx: 0.4 };
  const { shapes, width } = rowOf(queue.slice(0, MOST_PIECES), colors, hold ? box.width + 0.7 : 0);
  /** @type {Shape[]} */
  const frame = hold ? [["rect", { ...box, fill: "none", stroke: colors.garbage, "stroke-width": 0.1 }]] : [];
  return [
    "g",
    { transform: `translate(0 .15) scale(${tidy(Math.min(0.45, room / width))})` },
    ...frame,
    ...held.shapes,
    ...shapes,
  ];
}

/** SVG text does not wrap, so this breaks it by the usual widths of letters. @param {string} text @param {number} ems */
function linesOf(text, ems) {
  const lines = [""];
  let used = 0;
  for (const [word] of text.matchAll(/\n|[!-\u2e7f]{1,12} ?|\S ?/gu)) {
    const width = [...word].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.58), 0);
    if (word === "\n" || (used > 0 && used + width > ems)) [used, lines[lines.length]] = [0, ""];
    lines[lines.length - 1] += word.replace("\n", "");
    used += width;
  }
  if (lines.length > MOST_LINES) lines[MOST_LINES - 1] = `${lines[MOST_LINES - 1].slice(0, -1)}…`;
  return text ? lines.slice(0, MOST_LINES).map((line) => line.trim()) : [];
}

/** @param {Tile[]} tiles @param {Look} look @returns {Shape} */
export function drawFigure(
  tiles,
  { size, rows, width = 10, background, grid, axes, caption = "", alt, ...look },
) {
  const isPlated = look.isPlated && !look.colors?.text;
  /** @type {Record<string, string>} */
  const colors = { ...PALETTE, ...(isPlated && { text: PLATE.text }), ...look.colors };
  const columns = Math.min(tiles.length, look.columns ?? tiles.length);
  const em = TEXT_PX / size;
  const edge = axes ? AXES : 0;
  const boardsWidth = columns * (edge + width + GAP) - GAP;
  // A caption under a narrow picture needs more room than that has.
  const whole = caption
    ? Math.max(boardsWidth, Math.min(NARROWEST_CAPTION, caption.length + 1) * em)
    : boardsWidth;
  const top = tiles.some(({ hold, queue }) => hold || queue?.length) ? STRIP : 0;
  const labels = tiles.map(({ label = "" }) => linesOf(label, width / em));
  const depthOf = (/** @type {string[]} */ lines) => lines.length && (lines.length * LINE + 2 * PADDING) * em;
  const pitch = top + rows + edge + Math.max(...labels.map(depthOf)) + GAP;
  const bottom = Math.ceil(tiles.length / columns) * pitch - GAP;
  const foot = linesOf(caption, whole / em);
  const height = tidy(bottom + depthOf(foot));

  /** In pixels, since browsers enlarge very small type. @param {string[]} lines @param {number} room @param {number} y @returns {Shape[]} */
  function words(lines, room, y) {
    const plate = {
      y: tidy(y + PADDING * em),
      width: tidy(room),
      height: tidy(depthOf(lines) - PADDING * em),
      rx: tidy(em / 3),
    };
    /** @type {Shape[]} */
    const ground = isPlated && lines.length > 0 ? [["rect", { ...plate, fill: PLATE.ground }]] : [];
    return ground.concat(
      lines.map((line, index) => {
        const place = `translate(${tidy(room / 2)} ${tidy(y + (index * LINE + 1 + 1.5 * PADDING) * em)}) scale(${tidy(1 / size)})`;
        const type = { "font-size": TEXT_PX, "font-family": "sans-serif", "text-anchor": "middle" };
        return ["text", { transform: place, fill: colors.text, ...type }, line];
      }),
    );
  }
  const ruling = (/** @type {number} */ count, /** @type {(place: number) => string} */ line) =>
    Array.from({ length: count - 1 }, (_, index) => line(index + 1)).join("");
  const d = ruling(width, (x) => `M${x} 0v${rows}`) + ruling(rows, (y) => `M0 ${y}h${width}`);
  const fill = background === "transparent" ? "none" : (background ?? colors.well);
  /** @type {Shape[]} */
  const ground = [["rect", { class: background ? undefined : "well", width, height: rows, rx: 0.2, fill }]];
  if (grid)
    ground.push(["path", { d, stroke: grid === true ? colors.grid : grid, "stroke-width": tidy(1 / size) }]);

  const left = (whole - boardsWidth) / 2 + edge;
  /** @type {Shape[]} */
  const boards = tiles.map((tile, index) => [
    "g",
    {
      class: "tile",
      transform: `translate(${tidy(left + (index % columns) * (edge + width + GAP))} ${tidy(Math.floor(index / columns) * pitch)})`,
    },
    ...(top ? [strip(tile, colors, width)] : []),
    [
      "g",
      { transform: top ? `translate(0 ${top})` : undefined },
      ...ground,
      ...blocks(tile, rows, colors),
      ...(look.overlay ?? []),
      ...words(labels[index], width, rows + edge),
    ],
  ]);
  const box = {
    width: tidy(whole * size),
    height: tidy(height * size),
    viewBox: `0 0 ${tidy(whole)} ${height}`,
  };
  return [
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...box, role: "img", "aria-label": alt },
    ...boards,
    ...words(foot, whole, bottom),
  ];
}

/** Pieces alone, as high as a line of text. @param {Piece[]} pieces @returns {Shape} */
export function drawPieces(pieces) {
  const { shapes, width, height } = rowOf(pieces, PALETTE);
  const alt = pieces.map(({ kind }) => kind).join("");
  return [
    "svg",
    {
      height: `${tidy(height * 0.45)}em`,
      width: `${tidy(width * 0.45)}em`,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": alt,
    },
    ...shapes,
  ];
}

/** @param {Shape} shape @returns {SVGElement} */
export const nodeOf = ([tag, attributes, ...children]) =>
  svg(
    tag,
    attributes,
    ...children.map((child) => (typeof child === "string" ? new Text(child) : nodeOf(child))),
  );

/** XML has no way to write a control character. @param {unknown} text */
const escaped = (text) =>
  String(text)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {Shape} shape @returns {string} */
export function markupOf([tag, attributes, ...children]) {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escaped(value)}"`,
  );
  const inside = children
    .map((child) => (typeof child === "string" ? escaped(child) : markupOf(child)))
    .join("");
  return `<${tag}${pairs.join("")}${inside ? `>${inside}</${tag}>` : "/>"}`;
}
