// The headless engine's public interface.
export { Game } from "../engine/public-game.js";
export { init } from "../engine/load.js";

/**
 * The pages of a fumen. The codec is downloaded on first use, and needs no `init()`.
 * @param {string} text
 */
export async function decodeFumen(text) {
  return (await import("../engine/fumen.js")).decodeFumen(text);
}

/** @param {readonly Partial<import("../engine/types.js").Page>[]} pages */
export async function encodeFumen(pages) {
  return (await import("../engine/fumen.js")).encodeFumen(pages);
}

/** A self-contained SVG. It needs no DOM, and no `init()`. @param {import("../engine/types.js").FigureOptions} options */
export async function renderFigure(options) {
  return (await import("../figure/render.js")).renderFigure(options);
}

/** In a browser it runs in a worker. @param {import("../engine/types.js").ClearOptions} options */
export async function solvePerfectClear(options) {
  return (await import("../workers/research.js")).solvePerfectClear(options);
}

/** Which queues can build coloured pictures. @param {import("../engine/types.js").CoverOptions} options */
export async function coverSetups(options) {
  return (await import("../workers/research.js")).coverSetups(options);
}

/** The ways to fill a shape. @param {import("../engine/types.js").SetupOptions} options */
export async function findSetups(options) {
  return (await import("../workers/research.js")).findSetups(options);
}

/** Each board's placements. @param {string} text that holds a replay of ours, or a TETR.IO file */
export async function readReplay(text) {
  return (await import("../workers/replays.js")).readReplay(text);
}

/** A verdict for each placement. In a browser it runs in a worker. @param {string} text as for `readReplay` @param {{ round?: number, player?: number }} [which] */
export async function reviewReplay(text, which) {
  return (await import("../workers/review.js")).reviewReplay(text, which);
}
