import { svg } from "./dom.js";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  softDrop: "M5 9l7 7 7-7",
  hardDrop: "M6 3l6 6 6-6M6 10l6 6 6-6M5 21h14",
  cw: "M19 15a7.5 7.5 0 11-1-8l2 2M20 4v5h-5",
  ccw: "M5 15a7.5 7.5 0 101-8L4 9M4 4v5h5",
  flip: "M5 18v-7a6 6 0 0112 0v8M13 15l4 4 4-4",
  hold: "M4 8h15l-4-4M20 16H5l4 4",
  pause: "M8 5v14M16 5v14",
  retry: "M4 11a8 8 0 0114-4l2 2M20 4v5h-5M20 13a8 8 0 01-14 4l-2-2M4 20v-5h5",
  ahead: "M4 12h15M13 6l6 6-6 6",
  again: "M6 5v14M19 5l-9 7 9 7z",
  onward: "M18 5v14M5 5l9 7-9 7z",
  play: "M8 5l11 7-11 7z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  undo: "M4 9h10a5 5 0 010 10H9M8 4L3 9l5 5",
  redo: "M20 9H10a5 5 0 000 10h5M16 4l5 5-5 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  list: "M4 6h.1M9 6h11M4 12h.1M9 12h11M4 18h.1M9 18h11",
  close: "M6 6l12 12M18 6L6 18",
  drag: "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
  swipe: "M12 20V5M6 10l6-6 6 6",
  tap: "M12 4a8 8 0 100 16 8 8 0 100-16M12 11a1 1 0 100 2 1 1 0 100-2",
  twoTaps: "M6 8a4 4 0 100 8 4 4 0 100-8M18 8a4 4 0 100 8 4 4 0 100-8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
