import { h } from "../base/dom.js";
import { Tiles, penOf, sizeCanvas } from "./tiles.js";

/** How much smaller the later previews are than the first. */
const LATER_SCALE = 0.72;

/** A labelled column of pieces: the hold box, or the previews. */
export class PieceBox {
  label = h("div", "label");
  #canvas = h("canvas");
  #pen = penOf(this.#canvas);
  /** @type {{ tiles: Tiles, top: number, middle: number }[]} */
  #slots = [];
  #shown = new Uint32Array(5);
  /** Where the line between two bags is drawn, if it is. */
  #divider = NaN;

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
      const top = height;
      height += tiles.size * slotRows;
      return { tiles, top: Math.round(top), middle: (top + height) / 2 };
    });
    this.node.hidden = count === 0;
    sizeCanvas(this.#canvas, pixels * 4, Math.ceil(height));
    this.#shown.fill(0);
    this.#pen.fillStyle = look.colours[8];
    this.#divider = NaN;
  }

  /** @param {number} slot the first of a new bag */
  divide(slot) {
    const top = this.#slots[slot]?.top ?? -9;
    if (top === this.#divider) return;
    const [{ width }, thickness] = [this.#canvas, Math.round(devicePixelRatio)];
    this.#pen.clearRect(0, this.#divider, width, thickness);
    this.#pen.fillRect(0, (this.#divider = top), width, thickness);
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
