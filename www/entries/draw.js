// build/draw.js: figures for a blog's build, where a Markdown plugin must answer at once.
import { loadNow } from "../engine/figure.js";
import { OPTIONS } from "../figure/options.js";
import { drawLoaded } from "../figure/render.js";
import { MODES } from "../play/modes.js";
import { markupOf } from "../view/figure.js";

export { RULES } from "../engine/tables.js";
export { ATTRIBUTES as GAME_ATTRIBUTES } from "./element/names.js";
export const MODE_NAMES = Object.keys(MODES);
export const FIGURE_ATTRIBUTES = OPTIONS;

// The build has put the module in this file, as a data: address.
loadNow(({ href }) => Uint8Array.from(atob(href.split(",")[1]), (byte) => byte.charCodeAt(0)));

/** @param {import("../engine/types.js").FigureOptions} options */
export function draw(options) {
  const shape = drawLoaded(options);
  const { width, height, "aria-label": alt } = shape[1];
  return { svg: markupOf(shape), alt: String(alt), width: Number(width), height: Number(height) };
}
