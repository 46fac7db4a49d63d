// A still of the starting position, for hosts that take only pictures.
import { h } from "../../base/dom.js";
import { translator } from "../../base/text.js";
import { SKINS } from "../../view/skins.js";
import { VIEW_TEXT } from "../../view/text.js";
import { Tiles, penOf, readColours } from "../../view/tiles.js";

const CELL = 48;
const KINDS = ".IJLOSTZ#";
/** Measures in cells. */
const [SIDE, TOP, FOOT, FEWEST_ROWS] = [4, 0.8, 2.2, 7];
const MOST_PIECES = 5;

/** What stands for a whole game. */
const SAMPLE = { board: ["L........Z", "L..T..SSZZ", "LLTTTSS.ZJ", "IIIIOO.JJJ"], queue: "OIT" };

/** @param {import("../app.js").App} app @param {string} theme */
function paletteOf(app, theme) {
  const probe = app.root.appendChild(h("div", { class: "root", "data-theme": theme }));
  const style = getComputedStyle(probe);
  const [background, well, frame, text, muted] = ["background", "well", "frame", "text", "muted"].map(
    (name) => style.getPropertyValue(`--${name}`),
  );
  const palette = {
    background,
    well,
    frame,
    text,
    muted,
    font: style.fontFamily,
    colours: readColours(probe),
  };
  probe.remove();
  return palette;
}

/**
 * @param {import("../app.js").App} app
 * @param {import("../../engine/types.js").Options | undefined} position
 * @param {{ theme: string, language: import("../../base/text.js").Language, caption: string }} look
 */
export function drawPicture(app, position = SAMPLE, { theme, language, caption }) {
  const { board = [], queue = "", hold } = position;
  const filled = typeof board === "string" ? board.split("/") : board;
  const rows = Math.max(FEWEST_ROWS, filled.length + 2);
  const palette = paletteOf(app, theme);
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

  box(palette.background, [0, 0, 10 + 2 * SIDE, TOP + rows + FOOT + 1]);
  box(palette.frame, [SIDE - 0.3, TOP, 10.6, rows + 0.4]);
  box(palette.well, [SIDE - 0.1, TOP, 10.2, rows + 0.1]);
  const look = { skin: SKINS.glaze, colours: palette.colours };
  const tiles = new Tiles(look, CELL);
  for (let row = 0; row < rows; row++) {
    const line = filled[row - rows + filled.length];
    for (let column = 0; column < 10; column++)
      tiles.draw(pen, KINDS.indexOf(line?.[column] ?? "."), pixels(SIDE + column), pixels(TOP + row));
  }

  const small = new Tiles(look, pixels(0.5));
  const t = translator(VIEW_TEXT, language);
  /** @param {string} label @param {string} pieces @param {number} x */
  function column(label, pieces, x) {
    if (pieces) write(label, palette.muted, [x, TOP + 0.45, 0.5]);
    [...pieces.slice(0, MOST_PIECES)].forEach((letter, index) => {
      const kind = KINDS.indexOf(letter);
      small.drawPiece(pen, kind, app.engine.shapeOf(kind, false), pixels(x), pixels(TOP + 1.4 + index * 1.3));
    });
  }
  column(t("hold"), typeof hold === "string" ? hold : "", SIDE / 2 - 0.15);
  column(t("next"), [...queue].join(""), 10.15 + SIDE * 1.5);
  write(caption, palette.text, [SIDE + 5, TOP + rows + 1.5, 0.6]);
  return canvas;
}
