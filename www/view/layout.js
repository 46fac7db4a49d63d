// How big a cell can be, and where the side panels go. Lengths without a unit are in cells.

/** The ten columns, the walls and their margins. */
const WELL_WIDTH = 10.7;
const FLOOR = 0.8;
const NARROWEST_SIDE = 2.75;
const WIDEST_SIDE = 5;
/** Below this, a score no longer fits in a side panel. */
const NARROWEST_SIDE_PX = 58;
/** With cells smaller than this, the board comes first, and a panel need only hold a button. */
const CRAMPED_CELL_PX = 12;
const BUTTON_PX = 45;
/** A few rows need not fill a large screen. */
const LARGEST_CROPPED_CELL_PX = 36;
/** What a full game's panels need when they all stand on one side. */
const ONE_SIDE_HEIGHT_PX = 450;

/**
 * @typedef {object} Layout
 * @property {number} pixels a cell's size in device pixels: whole, so that every edge is sharp
 * @property {number} cell the same in CSS pixels
 * @property {number} side a side panel's width in CSS pixels
 * @property {number} sides how many side panels there are
 */

/**
 * @param {{ width: number, height: number }} room in CSS pixels
 * @param {number} rows
 * @param {number} ratio device pixels to a CSS pixel
 * @param {boolean} [bare] the well alone
 * @param {number} [share] of the largest size, for a whole well
 * @returns {Layout}
 */
export function fitLayout({ width, height }, rows, ratio, bare = false, share = 1) {
  const cellWith = (/** @type {number} */ sides, narrowest = NARROWEST_SIDE_PX) =>
    Math.min(
      rows < 20 ? Math.max(LARGEST_CROPPED_CELL_PX, height / 16) : Infinity,
      height / (rows + FLOOR),
      width / (WELL_WIDTH + sides * NARROWEST_SIDE),
      (width - sides * narrowest) / WELL_WIDTH,
    );
  // Two panels read better, and are given up only for a clearly bigger board.
  const isCramped = cellWith(2) < CRAMPED_CELL_PX;
  const suitsOne =
    (isCramped || height > ONE_SIDE_HEIGHT_PX * (rows / 22)) && cellWith(1) > cellWith(2) * 1.06;
  const sides = bare ? 0 : suitsOne ? 1 : 2;
  const narrowest = cellWith(sides) < CRAMPED_CELL_PX ? BUTTON_PX : NARROWEST_SIDE_PX;
  const pixels = Math.max(2, Math.floor(cellWith(sides, narrowest) * ratio * (rows < 20 ? 1 : share)));
  const cell = pixels / ratio;
  const widest = Math.max(WIDEST_SIDE * cell, NARROWEST_SIDE_PX * 1.5);
  return {
    pixels,
    cell,
    sides,
    side: sides && Math.floor(Math.min(widest, (width - WELL_WIDTH * cell) / sides)),
  };
}
