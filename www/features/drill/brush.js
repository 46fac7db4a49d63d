// Painting on the board that is being played.
import { listen } from "../../base/dom.js";
import { EMPTY_ROW } from "../../ui/painter/index.js";

/**
 * A stroke does to every cell what it did to its first: fills it or empties it.
 * @param {import("../../view/stage.js").Stage} stage
 * @param {string[]} start top row first
 * @param {AbortSignal} signal
 * @param {(rows: string[]) => void} onChange
 */
export function paintOn({ well }, start, signal, onChange) {
  const rows = start.map((row) => [...row]).reverse();
  /** @type {string | undefined} */
  let block;
  /** @type {number[] | undefined} */
  let last;

  /** @param {PointerEvent} event */
  function paint({ clientX, clientY }) {
    const { left, bottom, width } = well.getBoundingClientRect();
    const to = [(clientX - left) / (width / 10), (bottom - clientY) / (width / 10)];
    const from = last ?? to;
    last = to;
    // A quick stroke skips cells between its events.
    const steps = Math.ceil(2 * Math.hypot(to[0] - from[0], to[1] - from[1]));
    for (let step = 0; step <= steps; step++) {
      const [x, y] = to.map((end, axis) => Math.floor(end + ((from[axis] - end) * step) / (steps || 1)));
      if (x < 0 || x > 9 || y < 0 || y >= 18) continue;
      while (rows.length <= y) rows.push([...EMPTY_ROW]);
      rows[y][x] = block ??= rows[y][x] === "." ? "#" : ".";
    }
    onChange(rows.map((row) => row.join("")).reverse());
  }
  listen(well, "pointerdown", signal, (event) => {
    block = last = undefined;
    well.setPointerCapture(event.pointerId);
    paint(event);
  });
  listen(well, "pointermove", signal, (event) => well.hasPointerCapture(event.pointerId) && paint(event));
  // Chrome would take a stroke for a fling, and the next tap for stopping it.
  listen(well, "touchmove", signal, (event) => event.preventDefault());
  // On a board that stands still, a click would play on.
  listen(well, "click", signal, (event) => event.stopPropagation());
}
