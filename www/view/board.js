import { h } from "../base/dom.js";
import { GHOST_TILES, Tiles, penOf, sizeCanvas } from "./tiles.js";

export const FALLING = 0x10;
const GHOST = 0x20;
const KIND = 0x0f;
const WELL_ROWS = 20;
/** Above the rim there is no grid. */
const NO_TILE = 255;

/** The field's canvas. It repaints only the cells that changed. */
export class Board {
  canvas = h("canvas", { class: "board", part: "board" });
  /** A cropped board shows a piece that is above it at its top edge, this many rows lower than it is. */
  rowsAbove = 0;
  #pen = penOf(this.canvas);
  /** @type {Tiles | undefined} */
  #tiles;
  #rows = 0;
  #wanted = new Uint8Array(400);
  #shown = new Uint8Array(400);

  /** @param {import("./tiles.js").Look} look @param {number} pixels @param {number} rows */
  configure(look, pixels, rows) {
    this.#tiles = new Tiles(look, pixels);
    this.#rows = rows;
    sizeCanvas(this.canvas, pixels * 10, pixels * rows);
    this.#shown.fill(NO_TILE);
  }

  /** @param {Uint8Array} cells the packed field @param {boolean} showGhost */
  draw(cells, showGhost) {
    const tiles = this.#tiles;
    if (!tiles) return;
    const count = this.#rows * 10;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      const tile =
        cell & FALLING ? 0 : cell & GHOST ? (showGhost ? GHOST_TILES + (cell & KIND) : 0) : cell & KIND;
      this.#wanted[index] = tile || (index < WELL_ROWS * 10 ? 0 : NO_TILE);
    }
    this.#addFallingPiece(cells);
    for (let index = 0; index < count; index++) {
      const tile = this.#wanted[index];
      if (tile === this.#shown[index]) continue;
      this.#shown[index] = tile;
      const x = (index % 10) * tiles.size;
      const y = (this.#rows - 1 - Math.floor(index / 10)) * tiles.size;
      this.#pen.clearRect(x, y, tiles.size, tiles.size);
      if (tile !== NO_TILE) tiles.draw(this.#pen, tile, x, y);
    }
  }

  /** @param {Uint8Array} cells */
  #addFallingPiece(cells) {
    let top = 399;
    while (top >= 0 && !(cells[top] & FALLING)) top--;
    this.rowsAbove = this.#rows < WELL_ROWS ? Math.max(0, Math.floor(top / 10) + 1 - this.#rows) : 0;
    for (let index = Math.max(0, top - 32); index <= top; index++) {
      if (cells[index] & FALLING) this.#wanted[index - this.rowsAbove * 10] = cells[index] & KIND;
    }
  }
}
