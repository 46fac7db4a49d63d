import { GRIDS, ghost } from "./skins.js";

/** @typedef {{ skin: import("./skins.js").Skin, colours: string[], grid?: keyof typeof GRIDS, ghostStrength?: number }} Look colours are the grid's, then kinds 1-8 */

/** Tiles 0-8 are the empty cell and the blocks; add this for a kind's ghost. */
export const GHOST_TILES = 9;

/** The colours that the theme, or the host page, gives to this part of the game. @param {Element} node */
export function readColours(node) {
  const style = getComputedStyle(node);
  return ["grid", ..."ijlostz", "garbage"].map((name) => style.getPropertyValue(`--${name}`).trim());
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Every tile painted once at one size, so that a frame only copies pixels. */
export class Tiles {
  #sheet = document.createElement("canvas");

  /** @param {Look} look @param {number} size in device pixels */
  constructor({ skin, colours, grid = "dots", ghostStrength = 100 }, size) {
    this.size = size;
    this.#sheet.width = size * GHOST_TILES * 2;
    this.#sheet.height = size;
    const pen = penOf(this.#sheet);
    for (let tile = 0; tile < GHOST_TILES * 2; tile++) {
      const kind = tile % GHOST_TILES;
      pen.save();
      pen.translate(tile * size, 0);
      (kind === 0 ? GRIDS[grid] : tile > GHOST_TILES ? ghost(ghostStrength / 100) : skin)(
        pen,
        size,
        colours[kind],
        kind,
      );
      pen.restore();
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} tile @param {number} x @param {number} y */
  draw(pen, tile, x, y) {
    const { size } = this;
    pen.drawImage(this.#sheet, tile * size, 0, size, size, x, y, size, size);
  }

  /**
   * Draws a piece with its middle on (x, y).
   * @param {CanvasRenderingContext2D} pen
   * @param {number} kind
   * @param {number} shape a 4 × 4 mask, top row first
   * @param {number} x
   * @param {number} y
   */
  drawPiece(pen, kind, shape, x, y) {
    const columns = (shape | (shape >> 4) | (shape >> 8) | (shape >> 12)) & 15;
    const left = Math.round(x - ((lowestBit(columns) + highestBit(columns) + 1) * this.size) / 2);
    const top = Math.round(y - (((lowestBit(shape) >> 2) + (highestBit(shape) >> 2) + 1) * this.size) / 2);
    for (let bit = 0; bit < 16; bit++) {
      if (shape & (1 << bit))
        this.draw(pen, kind, left + (bit & 3) * this.size, top + (bit >> 2) * this.size);
    }
  }
}

/** @param {number} bits */
const highestBit = (bits) => 31 - Math.clz32(bits);
/** @param {number} bits */
const lowestBit = (bits) => highestBit(bits & -bits);

/** Sizes a canvas to whole device pixels. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function sizeCanvas(canvas, width, height) {
  canvas.width = width;
  canvas.height = height;
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
}
