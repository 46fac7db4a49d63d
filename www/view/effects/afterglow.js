import { h } from "../../base/dom.js";
import { penOf } from "../tiles.js";

const TRAIL_ROWS = 9;
/** In steps, since each change of opacity costs its frame a restyle. */
const FADE = { duration: 170, easing: "steps(4)" };

/**
 * The glint of a lock and the trail of its drop. Every piece has one, so it is a canvas of one pixel a cell
 * and a single fade, used again and again: new elements would cost a layout each time.
 */
export class Afterglow {
  canvas = h("canvas", { class: "afterglow", width: 10, "aria-hidden": true });
  #pen = penOf(this.canvas);
  #fade = new Animation(new KeyframeEffect(this.canvas, { opacity: [1, 0] }, FADE));

  /** @param {import("../../engine/types.js").LockEvent} lock @param {number} fall in rows @param {boolean} glints @param {import("./index.js").Setting} setting */
  show({ cells, kind }, fall, glints, { colours, rows }) {
    const pen = this.#pen;
    if (this.canvas.height !== rows) this.canvas.height = rows;
    const length = Math.min(fall, TRAIL_ROWS);
    pen.clearRect(0, 0, 10, rows);
    for (const [x, y] of cells) {
      const top = rows - 1 - y;
      pen.fillStyle = "#fff";
      pen.globalAlpha = 0.45;
      if (glints) pen.fillRect(x, top, 1, 1);
      if (cells.some((other) => other[0] === x && other[1] > y)) continue;
      pen.fillStyle = colours[kind];
      for (let step = 0; step < length; step++) {
        pen.globalAlpha = 0.32 * (1 - step / length);
        pen.fillRect(x, top - 1 - step, 1, 1);
      }
    }
    this.#fade.currentTime = 0;
    this.#fade.play();
  }
}
