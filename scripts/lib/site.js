// Puts the static site together in dist/.
import { readFile, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { logoMarkup } from "../../www/features/play/title/logo.js";
import { addHashed, bundle, contentHash, holdsElement, minifyCss } from "./bundle.js";
import { plainGameIn } from "./plain-game.js";
import { Stop, dist, root } from "./shell.js";
import { removeAllBut, writeSite } from "./site-folder.js";

/** @typedef {import("./bundle.js").Files} Files */

/** The pages that work offline. Each carries the build's id, by which the service worker knows it. */
const OFFLINE_PAGES = ["index.html", "embed.html"];

/** What a chat program shows beside a link. No player needs it, so it is not kept offline. */
const PREVIEW = "preview.png";

/** Some programs take only a whole address, which only the site's owner knows. */
function previewAddress() {
  const site = process.env.STACKWELL_SITE?.trim();
  if (site && !URL.canParse(site))
    throw new Stop(`STACKWELL_SITE must be a whole web address, not "${site}".`);
  return site ? new URL(PREVIEW, site.replace(/\/?$/, "/")).href : PREVIEW;
}

/** @param {string} file */
const source = (file) => readFile(path.join(root, "www", "entries", file), "utf8");

/** Replaces each {{name}} that has a value. @param {string} text @param {Record<string, string>} values */
const fill = (text, values) => text.replace(/{{([\w-]+)}}/g, (blank, name) => values[name] ?? blank);

/** @param {Files} files @returns {Promise<Record<string, string>>} each icon's address */
async function addManifest(files) {
  const drawing = (await source("page/icon.svg")).replace(/\n\s*/g, "").replaceAll('"', "'");
  // Inlined, since it would otherwise be a request before the first piece.
  /** @type {Record<string, string>} */
  const icons = { favicon: `data:image/svg+xml,${drawing.replace(/[#<> ]/g, encodeURIComponent)}` };
  const folder = path.join(root, "www", "entries", "page");
  for (const { name, ext, base } of (await readdir(folder)).map((file) => path.parse(file))) {
    if (ext === ".png" && name.startsWith("icon"))
      icons[name] = addHashed(files, name, ext, await readFile(path.join(folder, base)));
  }
  files.set("manifest.webmanifest", fill(await source("page/manifest.webmanifest"), icons));
  return icons;
}

/** @param {string} html */
const unindented = (html) => html.replace(/\n\s*/g, "\n");

/** @param {string} html the source of index.html @param {string[]} scripts */
async function inlinePage(html, scripts) {
  const sheet = await minifyCss(await source("page/page.css"));
  return unindented(html)
    .replace("<!-- page.css -->", () => `<style>${sheet}</style>`)
    .replace("<!-- page.js -->", () =>
      scripts.map((code) => `<script type="module">${code}</script>`).join(""),
    );
}

const EXPORTS = /export\{([^}]*)\};?\s*$/;
/** @param {string} list of exports */
const asProperties = (list) => list.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");

/** The parts of index.html that belong to the site as it is built, and to no copy of the page. */
const SITE_LINKS =
  /<template id="app-links">.*?<\/template>|<script type="importmap">.*?<\/script>|<link rel="(module)?preload".*?>|<meta property="og:image".*?>/gs;

/**
 * Inside the page, the element's code arrives a round trip sooner, but nothing can import it from there. So it leaves
 * its exports where a small module finds them, and the page's import map sends all importers to that.
 * @param {import("rollup").OutputChunk} element
 */
function lend({ code, exports }) {
  const place = `self[Symbol.for("stackwell")]`;
  const stored = (/** @type {string} */ _, /** @type {string} */ list) => `${place}={${asProperties(list)}};`;
  return {
    inline: code.replace(EXPORTS, stored),
    lender: `export const{${exports}}=${place};`,
  };
}

/**
 * VitePress copies a post's imports into two scripts, and later chunks import the one that is not running. So every
 * copy of the element's code exports what the first did.
 * @param {import("rollup").OutputChunk} element
 */
function sharedAmongCopies({ code, exports, fileName }) {
  const names = exports.map((name) => `${name}:shared_${name}`);
  const shared = (/** @type {string} */ _, /** @type {string} */ list) =>
    `const{${names}}=globalThis[Symbol.for("stackwell ${contentHash(fileName)}")]??={${asProperties(list)}};` +
    `export{${exports.map((name) => `shared_${name} as ${name}`)}};`;
  return code.replace(EXPORTS, shared);
}

export const bundleElement = () =>
  bundle({
    stackwell: "entries/element/index.js",
    page: "entries/page/index.js",
  });

/**
 * The page and stackwell.js share the element's code. The game's own page carries a copy. The
 * iframe page links everything, so that a strict Content Security Policy can allow it.
 * @param {Files} files
 * @param {Record<string, string>} icons
 * @returns {Promise<string>} the page with its scripts linked, for `stackwell copy`
 */
async function addPages(files, icons) {
  const made = await bundleElement();
  for (const [name, contents] of made.files) files.set(name, contents);
  const named = (/** @type {RegExp} */ pattern) => [...files.keys()].find((name) => pattern.test(name)) ?? "";
  const element = /** @type {import("rollup").OutputChunk} */ (made.chunks.find(holdsElement));
  const { inline, lender } = lend(element);
  const links = {
    ...icons,
    lender: addHashed(files, "lender", ".js", lender),
    wasm: named(/^engine-.*\.wasm$/),
    element: element.fileName,
    style: addHashed(files, "embed", ".css", await minifyCss(await source("page/page.css"))),
    script: addHashed(
      files,
      "embed",
      ".js",
      (await bundle({ embed: "entries/embed/index.js" })).entries.embed,
    ),
  };
  files.set(element.fileName, sharedAmongCopies(element));
  files.set("stackwell.js", made.entries.stackwell);
  const page = fill(await source("page/index.html"), {
    ...links,
    logo: logoMarkup(),
    preview: previewAddress(),
  });
  files.set("index.html", await inlinePage(page, [inline, made.entries.page]));
  files.set("embed.html", unindented(fill(await source("embed/embed.html"), links)));
  return unindented(page.replace(SITE_LINKS, ""))
    .replace("<!-- page.css -->", `<link rel="stylesheet" href="${links.style}">`)
    .replace(
      "<!-- page.js -->",
      `<script type="module" src="${addHashed(files, "page", ".js", made.entries.page)}"></script>`,
    );
}

/** A page opened from a disk may not load modules or wasm beside it, so this one holds them all. @param {Record<string, string>} icons */
async function singleFile(icons) {
  const { entries } = await bundle({ page: "entries/page/index.js" }, { isInline: true });
  const page = fill(await source("page/index.html"), icons).replace(SITE_LINKS, "");
  return inlinePage(fill(page, { logo: logoMarkup() }), [entries.page]);
}

/** The worker stores every file made before it. @param {Files} files */
export async function addServiceWorker(files) {
  const hashes = Object.fromEntries(
    [...files].map(([name, contents]) => [name, contentHash(contents)]).sort(),
  );
  const id = contentHash(JSON.stringify(hashes));
  for (const name of OFFLINE_PAGES.filter((page) => files.has(page))) {
    const end = /(<template data-build="\w*"><\/template>)?<\/body>\s*<\/html>\s*$/;
    files.set(
      name,
      String(files.get(name)).replace(end, `<template data-build="${id}"></template></body></html>`),
    );
  }
  const define = { BUILD: JSON.stringify({ id, hashes, plain: plainGameIn(files) }) };
  files.set(
    "service-worker.js",
    (await bundle({ worker: "entries/page/service-worker.js" }, { define })).entries.worker,
  );
}

/** Ours, and that of the one library whose code ships. */
async function licences() {
  /** @param {string} folder */
  const read = (folder) => readFile(path.join(root, folder, "LICENSE"), "utf8");
  return `Stackwell\n\n${await read(".")}\nidb\n\n${await read("node_modules/idb")}`;
}

/** @param {{ coreOnly?: boolean }} [options] */
export async function buildSite({ coreOnly = false } = {}) {
  const { files, entries } = await bundle({ core: "entries/core.js" });
  files.set("core.js", entries.core);
  const { draw } = (await bundle({ draw: "entries/draw.js" }, { isInline: true })).entries;
  await writeFile(path.join(root, "build", "draw.js"), draw);
  if (!coreOnly) {
    const icons = await addManifest(files);
    const linked = await addPages(files, icons);
    await addServiceWorker(files);
    files.set("linked.html", linked);
    // Each is bundled apart, so that it shares no chunk with the game, and loads none of it.
    for (const entry of ["figure", "solutions"]) {
      const made = await bundle({ [entry]: `entries/${entry}.js` });
      for (const [name, contents] of made.files.set(`${entry}.js`, made.entries[entry]))
        files.set(name, contents);
    }
    files.set(PREVIEW, await readFile(path.join(root, "www", "entries", "page", PREVIEW)));
    files.set("licences.txt", await licences());
    files.set("example.html", await readFile(path.join(root, "examples", "post.html")));
    files.set("stackwell.html", await singleFile(icons));
  }

  const written = await writeSite(dist, files);
  if (!coreOnly) await removeAllBut(dist, written);
}
