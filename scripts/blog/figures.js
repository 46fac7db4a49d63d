// stackwell figures: a picture file for each fumen in a folder of posts. See docs/figures.md.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { FLAG, TEXT, command } from "../lib/command.js";
import { Stop } from "../lib/shell.js";
import { drawFigure } from "./draw.js";
import { blockOf, elementOf, optionsOf } from "./fence.js";
import { pngMaker } from "./png.js";
import { figuresIn } from "./posts.js";

const USAGE = `Usage: stackwell figures <folder or file>… [options]
Writes a picture for each fumen, fence and <stackwell-figure> in the posts, and lists them in index.json.
  -o, --out <folder>     where they go; figures by default
  --format <name>        svg by default, png (or --png), or html, which lists only the fences, for Hugo
  --size <px>            a cell's side; 22 by default
  --height <rows>        by default, the rows in use
  --view <name>          page, merged or all, for several pages
  --background <colour>  or transparent
  --grid, --mirror, --caption
  --lang <en|zh-CN>      of the alt text
  -h, --help, -v, --version`;

const POSTS = /\.(md|markdown|mdx|html?|txt|rst|adoc|org)$/i;
const OPTIONS = {
  ...{ out: { ...TEXT, short: "o" }, format: TEXT, png: FLAG },
  ...{
    size: TEXT,
    height: TEXT,
    view: TEXT,
    background: TEXT,
    lang: TEXT,
    grid: FLAG,
    mirror: FLAG,
    caption: FLAG,
  },
};

/** @param {string} place @returns {string[]} */
function postsIn(place) {
  if (!statSync(place).isDirectory()) return [place];
  return readdirSync(place, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((entry) =>
      entry.isDirectory() || POSTS.test(entry.name) ? postsIn(path.join(place, entry.name)) : [],
    )
    .sort();
}

/** A template can work out a plain fumen's name for itself. @param {Record<string, string>} options */
function nameOf({ fumen = "", ...attributes }) {
  const source = fumen + (Object.keys(attributes).length > 0 ? JSON.stringify(attributes) : "");
  return createHash("sha256").update(source).digest("hex").slice(0, 16);
}

/** @typedef {import("./posts.js").Found} Found */

/** What Hugo's render hook looks up. @param {Found} found */
const entryForHugo = ({ fence, block }) =>
  fence && { block, source: fence.body.trim(), html: blockOf(elementOf(fence)) };

export const figures = command(USAGE, OPTIONS, async (values, positionals, { decodeFumen }) => {
  const { out = "figures", png, format: asked = png ? "png" : "svg", view, ...look } = values;
  const format = asked.toLowerCase();
  if (positionals.length === 0) throw new Stop(`Name a folder of posts.\n${USAGE}`);
  if (!["svg", "png", "html"].includes(format))
    throw new Stop(`--format must be svg, png or html, not "${asked}".`);
  const [stray] = Object.keys({ ...look, ...(view && { view }) });
  if (format === "html" && stray)
    throw new Stop(`--${stray} is for picture files. A fence has its own attributes.`);
  try {
    drawFigure({ ...look, view, board: ".........." });
  } catch (error) {
    throw new Stop(`--${Object(error).message}`);
  }
  const posts = positionals.flatMap(postsIn);
  const pngs = format === "png" ? await pngMaker() : undefined;
  const [listed, written] = [/** @type {object[]} */ ([]), new Set()];

  /** @param {Found} found */
  async function writePicture({ fence, options: typed = {}, mirror = fence?.mirror }) {
    /** @type {Record<string, string>} */
    const options = { ...(mirror !== undefined && { mirror }), ...(fence ? optionsOf(fence) : typed) };
    if ("mode" in options) return undefined;
    if (options.caption?.includes("\ufffd"))
      throw new Error("the caption cannot be read: save the post as UTF-8");
    // Another view of a puzzle would show its answer.
    const { svg, alt } = drawFigure({ ...look, ...(!options.goal && { view }), ...options });
    const image = `${nameOf(options)}.${format}`;
    if (!written.has(image)) writeFileSync(path.join(out, image), (await pngs?.make(svg)) ?? svg);
    written.add(image);
    return { fumen: options.fumen, image, alt };
  }

  let faults = 0;
  mkdirSync(out, { recursive: true });
  for (const file of posts) {
    const text = legacyHookDecode(readFileSync(file), "utf-8");
    const isText = !text.includes("\0");
    if (!isText) (faults++, console.error(`${file}: this is not text that can be read: save it as UTF-8`));
    for (const found of isText ? await figuresIn(text, /\.html?$/i.test(file), decodeFumen) : []) {
      try {
        const entry = format === "html" ? entryForHugo(found) : await writePicture(found);
        if (entry) listed.push({ file, line: found.line, ...entry });
      } catch (error) {
        if (Object(error).syscall) throw (pngs?.close(), error);
        console.error(`${file}:${found.line}: ${Object(error).message}`);
        faults++;
      }
    }
  }
  await pngs?.close();
  writeFileSync(path.join(out, "index.json"), `${JSON.stringify(listed, null, 2)}\n`);
  console.log(
    `Posts read: ${posts.length}. Pictures written to ${out}: ${format === "html" ? listed.length : written.size}.`,
  );
  if (faults > 0) throw new Stop(`Figures that could not be drawn: ${faults}.`);
});
