// A figure as text, with no DOM.
import { chooseLanguage } from "../base/text.js";
import { wrongType } from "../engine/errors.js";
import { load } from "../engine/figure.js";
import { markupOf } from "../view/figure.js";
import * as notes from "./notes.js";
import { readOptions } from "./options.js";
import { Scene } from "./scene.js";

/** A file has no page to fit. */
const COLUMNS = 3;

/** @param {import("../engine/types.js").FigureOptions} options */
export async function drawFile(options) {
  if (typeof options !== "object" || !options) throw wrongType("options", "an object", options);
  await load();
  return drawLoaded(options);
}

/** As `drawFile`, once the module has loaded. @param {import("../engine/types.js").FigureOptions} options */
export function drawLoaded(options) {
  const scene = new Scene(readOptions(options), notes);
  const page = (scene.options.page ?? 1) - 1;
  return scene.draw(chooseLanguage([options.lang ?? null]), {
    view: scene.stillView,
    page,
    columns: COLUMNS,
    colors: options.colors,
    isFile: true,
    isPlated: true,
  }).shape;
}

/** @param {import("../engine/types.js").FigureOptions} options */
export const renderFigure = async (options) => markupOf(await drawFile(options));
