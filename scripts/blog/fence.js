// Turns a `stackwell` or `fumen` fence into HTML. See docs/blogs.md.
import { parseDocument } from "htmlparser2";
import { built, drawFigure } from "./draw.js";

/** @typedef {{ type: "element", tagName: string, properties: Record<string, string>, children: Element[] }} Element as remark's trees have them */
/** @typedef {{ info: string, body: string, mirror?: string }} Fence `info` is all that follows the backticks; `mirror` is its section's */

const LANGUAGE = /^\s*(stackwell|fumen)(?=$|[\s{])/i;
const GAME_HEIGHT = 560;

/** @param {string} info */
export const isOurs = (info) => LANGUAGE.test(info);

/** They are written as a tag's are, with or without braces around them. @param {string} info */
function attributesIn(info) {
  const text = info
    .replace(LANGUAGE, "")
    .replace(/^\s*\{(.*)\}\s*$/, "$1")
    .replace(/=“([^”]*)”/g, '="$1"');
  const [tag, ...rest] = parseDocument(`<fence ${text} ></fence>`).children;
  if (!tag || !("attribs" in tag) || tag.children.length + rest.length > 0)
    throw new Error(`a quotation mark is missing in: ${text.trim()}`);
  return tag.attribs;
}

/** @param {Record<string, string>} attributes @param {string[]} known */
function checkNames(attributes, known) {
  const unknown = Object.keys(attributes).find((name) => !known.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not an attribute. These are: ${known.join(", ")}`);
}

/** A figure's attributes or, with `mode`, a game's. @param {Fence} fence @returns {Record<string, string>} */
export function optionsOf({ info, body }) {
  const attributes = attributesIn(info);
  const text = body.trim();
  const name = /@|%(25)*40|&#(64|x40);|^https?:/i.test(text) ? "fumen" : "board";
  if (text && (attributes.fumen ?? attributes.board))
    throw new Error("give the board inside the fence or as an attribute, not both");
  // Markdown ends a block of HTML at a blank line.
  const source = text && { [name]: text.replace(/\s*\n\s*/g, name === "board" ? "/" : " ") };
  checkNames(attributes, "mode" in attributes ? built.GAME_ATTRIBUTES : built.FIGURE_ATTRIBUTES);
  return { ...attributes, ...source };
}

/** @param {string} tagName @param {Record<string, string>} properties @param {...Element} children @returns {Element} */
const element = (tagName, properties, ...children) => ({ type: "element", tagName, properties, children });

/** @param {Record<string, string>} options */
function gameOf(options) {
  for (const [name, words] of Object.entries({
    mode: built.MODE_NAMES,
    rules: built.RULES,
    theme: ["auto", "dark", "light"],
  })) {
    if (name in options && !words.some((word) => word === options[name].toLowerCase()))
      throw new Error(`${name} must be one of ${words.join(", ")}, not "${options[name]}"`);
  }
  return element("stackwell-game", { ...options, style: `display:block;height:${GAME_HEIGHT}px` });
}

/** Feed readers drop an inline SVG, so the picture is an image. @param {Fence} fence */
export function elementOf(fence) {
  const options = optionsOf(fence);
  if ("mode" in options) return gameOf(options);
  const { svg, alt, width, height } = drawFigure({ mirror: fence.mirror, ...options });
  const src = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  const size = { width: String(Math.round(width)), height: String(Math.round(height)) };
  return element("stackwell-figure", options, element("img", { slot: "still", alt, ...size, src }));
}

/** Braces are escaped too, since blogs' templates read them. @param {Element} element @returns {string} */
function markupOf({ tagName, properties, children }) {
  const pairs = Object.entries(properties).map(
    ([name, value]) => ` ${name}="${value.replace(/[&<>"{}]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`,
  );
  return `<${tagName}${pairs.join("")}>${tagName === "img" ? "" : `${children.map(markupOf).join("")}</${tagName}>`}`;
}

/** `v-pre` stops Vue from taking the tag for a component, and means nothing to others. @param {Element} inside */
export const blockOf = (inside) => markupOf(element("p", { class: "stackwell-fence", "v-pre": "" }, inside));

/** Names the file and line of a fence that cannot be drawn. @param {Fence} fence @param {string | undefined} file @param {number} line */
export function elementAt(fence, file, line) {
  try {
    return elementOf(fence);
  } catch (cause) {
    const message = `${file ? `${file}:` : "line "}${line}: ${Object(cause).message}`;
    throw Object.assign(new Error(message, { cause }), { file, line });
  }
}

/** How many lines of a file come before its Markdown, as front matter does. @param {string} whole @param {string} markdown */
export function linesBefore(whole, markdown) {
  const [all, own] = [whole, markdown].map((text) => text.trimEnd().split("\n").length);
  return Math.max(0, all - own);
}
