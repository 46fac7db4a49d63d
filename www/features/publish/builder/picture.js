// A still of the starting position, for hosts that take only pictures.
import { h } from "../../../base/dom.js";
import { translator } from "../../../base/text.js";
import { shapeOf } from "../../../engine/index.js";
import { LETTERS, drawStill } from "../../../view/still.js";
import { rowsOfShape } from "../../../view/position.js";
import { VIEW_TEXT } from "../../../view/text.js";
import { penOf } from "../../../view/tiles.js";

const CELL = 48;
/** Measures in cells. */
const [SIDE, TOP, FOOT, FEWEST_ROWS] = [4, 0.8, 2.2, 7];
const MOST_PIECES = 5;

/** What stands for a whole game. */
const SAMPLE = { board: ["L........Z", "L..T..SSZZ", "LLTTTSS.ZJ", "IIIIOO.JJJ"], queue: "OIT" };

/** A theme's colours by name, and its font. @param {Element} inside @param {string} theme @returns {Record<string, string>} */
function paletteOf(inside, theme) {
  const probe = inside.appendChild(h("div", { class: "root", "data-theme": theme }));
  const style = getComputedStyle(probe);
  const names = ["background", "well", "frame", "text", "muted", "garbage", ..."ijlostz"];
  const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  const font = style.fontFamily;
  probe.remove();
  return { ...colours, font };
}

/**
 * @param {Element} inside any node of the element, whose styles it borrows
 * @param {import("../../../engine/types.js").Options | undefined} position
 * @param {{ theme: string, language: import("../../../base/text.js").Language, caption: string }} look
 */
export function drawPicture(inside, position = SAMPLE, { theme, language, caption }) {
  const { board = [], queue = "", hold } = position;
  const filled = typeof board === "string" ? board.split("/") : board;
  const rows = Math.max(FEWEST_ROWS, filled.length + 2);
  const palette = paletteOf(inside, theme);
  const canvas = h("canvas", { width: (10 + 2 * SIDE) * CELL, height: (TOP + rows + FOOT) * CELL });
  const pen = penOf(canvas);
  const pixels = (/** @type {number} */ cells) => Math.round(cells * CELL);

  /** @param {string} colour @param {number[]} box in cells */
  function box(colour, [x, y, width, height]) {
    pen.fillStyle = colour;
    pen.fillRect(pixels(x), pixels(y), pixels(width), pixels(height));
  }
  /** @param {string} words @param {string} colour @param {number[]} place the middle, and the size */
  function write(words, colour, [x, y, size]) {
    pen.fillStyle = colour;
    pen.font = `700 ${pixels(size)}px ${palette.font}`;
    pen.textAlign = "center";
    pen.fillText(words, pixels(x), pixels(y));
  }
  /** @param {ReturnType<typeof drawStill>} still @param {number[]} place the middle, and a cell's size */
  function paint({ width, height, paths }, [x, y, size]) {
    pen.setTransform(
      size * CELL,
      0,
      0,
      size * CELL,
      pixels(x - (width * size) / 2),
      pixels(y - (height * size) / 2),
    );
    for (const [name, outline] of Object.entries(paths)) {
      pen.fillStyle = palette[name];
      pen.fill(new Path2D(outline));
    }
    pen.resetTransform();
  }

  box(palette.background, [0, 0, 10 + 2 * SIDE, TOP + rows + FOOT + 1]);
  box(palette.frame, [SIDE - 0.3, TOP, 10.6, rows + 0.4]);
  box(palette.well, [SIDE - 0.1, TOP, 10.2, rows + 0.1]);
  paint(drawStill({ board: filled }, rows), [SIDE + 5, TOP + rows / 2, 1]);

  const t = translator(VIEW_TEXT, language);
  /** @param {string} label @param {string} pieces @param {number} x */
  function column(label, pieces, x) {
    if (pieces) write(label, palette.muted, [x, TOP + 0.45, 0.5]);
    [...pieces.slice(0, MOST_PIECES)].forEach((letter, index) => {
      const board = rowsOfShape(letter, shapeOf(LETTERS.indexOf(letter), false));
      paint(drawStill({ board }), [x, TOP + 1.4 + index * 1.3, 0.5]);
    });
  }
  column(t("hold"), typeof hold === "string" ? hold : "", SIDE / 2 - 0.15);
  column(t("next"), [...queue].join(""), 10.15 + SIDE * 1.5);
  write(caption, palette.text, [SIDE + 5, TOP + rows + 1.5, 0.6]);
  return canvas;
}
