// The boards that a pasted fumen, or rows of text, could mean.
import { readFieldFile } from "../../engine/field-file.js";
import { load, readFigure } from "../../engine/figure.js";

/** @param {string} rows */
const cleaned = (rows) => (rows ? readFigure({ board: rows, mirror: false }).pages[0].board : []);

/**
 * @param {string} text
 * @param {boolean} toBuild whether the pieces are wanted as a picture
 * @returns {Promise<{ pages: string[][], built?: string[], chosen: string[], file: import("../../engine/field-file.js").FieldFile }>} `built` has the first set-up's pieces in place
 */
export async function readPasted(text, toBuild) {
  const [file] = await Promise.all([readFieldFile(text), load()]);
  const pages = file.pages.map(cleaned);
  const known = (rows = "") => pages[file.pages.indexOf(rows)];
  const built = known(file.pictures[0]) ? undefined : cleaned(file.pictures[0]);
  return { pages, built, chosen: known((toBuild ? file.pictures : file.boards)[0]) ?? built ?? [], file };
}
