// The boards that a pasted fumen, or rows of text, could mean.
import { load, readFigure } from "../../engine/figure.js";

/**
 * @param {string} text
 * @param {boolean} toBuild whether the pieces are wanted as a picture
 * @returns {Promise<{ pages: string[][], built?: string[], chosen: string[] }>} `built` has the first run of pieces in place
 */
export async function readPasted(text, toBuild) {
  await load();
  const isFumen = /@|%(25)*40/.test(text);
  // A field of one line has turned the line ends between rows into spaces.
  const source = isFumen ? { fumen: text } : { board: text.replace(/(?<=[._#\w|]{10})\s+/g, "/") };
  const figure = readFigure({ ...source, mirror: false });
  const [pages, built] = [figure.pages.map(({ board }) => board), figure.merged.at(0)?.board];
  // Steps on a board are its solution. Steps on nothing, or a lone piece, are how the board was drawn.
  const isDrawn = toBuild || pages[0].length === 0 || pages.length === 1;
  return { pages, built, chosen: (isDrawn && built) || pages[0] };
}
