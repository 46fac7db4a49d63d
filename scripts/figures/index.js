// stackwell figures: a picture file for each fumen in a folder of posts. See docs/figures.md.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { FLAG, TEXT, command } from "../lib/command.js";
import { Stop } from "../lib/shell.js";
import { figuresIn } from "./find.js";

const USAGE = `Usage: stackwell figures <folder or file>… [options]
Writes a picture for each fumen and each <stackwell-figure> in the posts, and lists them in index.json.
  -o, --out <folder>     where they go; figures by default
  --format <svg|png>     svg by default. --png is short for png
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

/** @param {string} svg */
async function pngOf(svg) {
  const { Resvg } = await import("@resvg/resvg-js");
  // Reading the system's fonts takes far longer than drawing.
  return new Resvg(svg, { font: { loadSystemFonts: svg.includes("<text") } }).render().asPng();
}

export const figures = command(USAGE, OPTIONS, async (values, positionals, { decodeFumen, renderFigure }) => {
  const { out = "figures", png, format: asked = png ? "png" : "svg", ...given } = values;
  const look = /** @type {import("../../www/engine/types.js").FigureOptions} */ (given);
  const format = asked.toLowerCase();
  if (positionals.length === 0) throw new Stop(`Name a folder of posts.\n${USAGE}`);
  if (format !== "svg" && format !== "png") throw new Stop(`--format must be svg or png, not "${asked}".`);
  await renderFigure({ ...look, board: ".........." }).catch((/** @type {Error} */ { message }) => {
    throw new Stop(`--${message}`);
  });

  const pagesIn = (/** @type {string} */ text) =>
    decodeFumen(text).then(
      (/** @type {unknown[]} */ pages) => pages.length,
      () => 0,
    );
  const posts = positionals.flatMap(postsIn);
  const [listed, written] = [/** @type {object[]} */ ([]), new Set()];
  let faults = 0;
  mkdirSync(out, { recursive: true });
  for (const file of posts) {
    for (const { line, options, wrapped } of figuresIn(readFileSync(file, "utf8"))) {
      if (wrapped && (await pagesIn(wrapped)) > (await pagesIn(options.fumen)))
        options.fumen = wrapped.replace(/\s[\s>]*/g, "\n");
      const svg = await renderFigure({ ...look, ...options }).catch((/** @type {Error} */ { message }) => {
        console.error(`${file}:${line}: ${message}`);
        faults++;
      });
      if (!svg) continue;
      const image = `${nameOf(options)}.${format}`;
      if (!written.has(image))
        writeFileSync(path.join(out, image), format === "png" ? await pngOf(svg) : svg);
      written.add(image);
      const alt = /aria-label="(.*?)"/
        .exec(svg)?.[1]
        .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
      listed.push({ file, line, fumen: options.fumen, image, alt });
    }
  }
  writeFileSync(path.join(out, "index.json"), `${JSON.stringify(listed, null, 2)}\n`);
  console.log(`Posts read: ${posts.length}. Pictures written to ${out}: ${written.size}.`);
  if (faults > 0) throw new Stop(`Figures that could not be drawn: ${faults}.`);
});
