// Turns a `stackwell` or `fumen` fence into HTML. See docs/blogs.md.
import { parseDocument } from "htmlparser2";
import { built, drawFigure } from "./draw.js";

/** @typedef {{ type: "element", tagName: string, properties: Record<string, string>, children: (Element | Words)[] }} Element as remark's trees have them */
/** @typedef {{ type: "text", value: string }} Words */
/** @typedef {{ info: string, body: string, mirror?: string, lang?: string }} Fence `info` is all that follows the backticks; `mirror` is its section's, and `lang` its site's */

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
  if (unknown)
    throw new Error(
      `"${unknown}" is not an attribute. A value with spaces needs quotation marks. The attributes are: ${known.join(", ")}`,
    );
}

/** A figure's attributes or, with `mode`, a game's. @param {Fence} fence @returns {Record<string, string>} */
export function optionsOf({ info, body, lang }) {
  const attributes = attributesIn(info);
  const text = body.trim();
  const name = /@|%(25)*40|&#(64|x40);|^https?:/i.test(text) ? "fumen" : "board";
  if (text && (attributes.fumen ?? attributes.board))
    throw new Error("give the board inside the fence or as an attribute, not both");
  // Markdown ends a block of HTML at a blank line.
  const source = text && { [name]: text.replace(/\s*\n\s*/g, name === "board" ? "/" : " ") };
  checkNames(attributes, "mode" in attributes ? built.GAME_ATTRIBUTES : built.FIGURE_ATTRIBUTES);
  if (name === "board" && /^[a-z]+=/m.test(text))
    throw new Error("attributes go on the fence's first line, after its name");
  if (!text && !["mode", "piece", "board", "fumen"].some((each) => each in attributes))
    throw new Error("the fence is empty: put rows or one fumen in it, or give it a mode");
  return { ...(lang && { lang }), ...attributes, ...source };
}

/** @param {string} tagName @param {Record<string, string>} properties @param {...(Element | Words)} children @returns {Element} */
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
  const note = options.lang?.startsWith("zh")
    ? "这里有一局 Stackwell 方块游戏，需要 JavaScript。"
    : "A game of Stackwell is here. It needs JavaScript.";
  const style = `display:block;height:${GAME_HEIGHT}px;max-height:100vh;max-height:100svh`;
  return element("stackwell-game", { ...options, style }, { type: "text", value: note });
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

/** Braces are escaped too, since blogs' templates read them. @param {Element | Words} node @returns {string} */
function markupOf(node) {
  if (node.type === "text") return node.value;
  const { tagName, properties, children } = node;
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
