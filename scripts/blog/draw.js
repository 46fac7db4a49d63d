// Draws a figure for a file or a post.
import { createRequire } from "node:module";
import colours from "color-string";

/** @type {typeof import("../../www/entries/draw.js")} */
export const built = createRequire(import.meta.url)("../../build/draw.js");

/** Picture viewers and the PNG renderer know fewer ways to write a colour than browsers do. @param {string} name @param {string} value */
function plainColour(name, value) {
  if (/^(|true|false|on|off|no|none|transparent)$/i.test(value.trim())) return value;
  const { model, value: [first, second, third, alpha] = [] } = colours.get(value.trim().toLowerCase()) ?? {};
  if (model !== "rgb" && model !== "hsl") throw new Error(`${name} must be a colour, not "${value}"`);
  return String(colours.to[model](first, second, third, alpha));
}

/** @param {Record<string, string | boolean | undefined>} options */
export function drawFigure(options) {
  const plain = { ...options };
  for (const name of ["background", "grid"]) {
    const value = options[name];
    if (typeof value === "string") plain[name] = plainColour(name, value);
  }
  return built.draw(plain);
}
