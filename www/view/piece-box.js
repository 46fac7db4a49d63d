import { h } from "../base/dom.js";
import { Tiles, penOf, sizeCanvas } from "./tiles.js";

/** How much smaller the later previews are than the first. */
const LATER_SCALE = 0.72;

/** A labelled column of pieces: the hold box, or the previews. */
export class PieceBox {
  label = h("div", "label");
  #canvas = h("canvas");
  #pen = penOf(this.#canvas);
  /** @type {{ tiles: Tiles, middle: number }[]} */
  #slots = [];
  #shown = new Uint32Array(5);

  /** @param {string} name */
  constructor(name) {
    this.node = h("div", { class: `panel ${name}`, part: name }, this.label, this.#canvas);
  }

  /**
   * @param {import("./tiles.js").Look} look
   * @param {number} pixels a block of the first piece
   * @param {number} count
   * @param {number} slotRows the height of a piece's place, in blocks
   */
  configure(look, pixels, count, slotRows) {
    const first = new Tiles(look, pixels);
    const later = count > 1 ? new Tiles(look, Math.ceil(pixels * LATER_SCALE)) : first;
    let height = 0;
    this.#slots = Array.from({ length: count }, (_, slot) => {
      const tiles = slot ? later : first;
      height += tiles.size * slotRows;
      return { tiles, middle: height - (tiles.size * slotRows) / 2 };
    });
    this.node.hidden = count === 0;
    sizeCanvas(this.#canvas, pixels * 4, Math.ceil(height));
    this.#shown.fill(0);
  }

  /** @param {number} slot @param {number} kind 0 for none @param {number} shape */
  draw(slot, kind, shape) {
    const piece = kind && (kind << 16) | shape;
    if (slot >= this.#slots.length || this.#shown[slot] === piece) return;
    this.#shown[slot] = piece;
    const { tiles, middle } = this.#slots[slot];
    const reach = this.#slots.length > 1 ? Math.ceil(tiles.size * 1.1) : this.#canvas.height;
    this.#pen.clearRect(0, Math.round(middle) - reach, this.#canvas.width, reach * 2);
    if (kind) tiles.drawPiece(this.#pen, kind, shape, this.#canvas.width / 2, middle);
  }
}
