// Puts the static site together in dist/.
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { Bundler, contentHash, minifyCss } from "./bundle.js";
import { inlinePage, unindented } from "./inline.js";
import { dist, root } from "./shell.js";
import { singleFile } from "./single-file.js";

/** The pages that work offline. Each carries the build's id, by which the service worker knows it. */
const OFFLINE_PAGES = ["index.html", "embed.html"];

/** @param {string} file */
const source = (file) => readFile(path.join(root, "www", file), "utf8");

/** Replaces each {{name}} that has a value. @param {string} text @param {Record<string, string>} values */
const fill = (text, values) => text.replace(/{{([\w-]+)}}/g, (blank, name) => values[name] ?? blank);

/** @param {Bundler} bundler @returns {Promise<Record<string, string>>} each icon's address */
async function addManifest(bundler) {
  const drawing = (await source("app/icon.svg")).replace(/\n\s*/g, "").replaceAll('"', "'");
  // Inlined, since it would otherwise be a request before the first piece.
  /** @type {Record<string, string>} */
  const icons = { favicon: `data:image/svg+xml,${drawing.replace(/[#<> ]/g, encodeURIComponent)}` };
  const folder = path.join(root, "www", "app");
  for (const { name, ext, base } of (await readdir(folder)).map((file) => path.parse(file))) {
    if (ext === ".png") icons[name] = bundler.addHashed(name, ext, await readFile(path.join(folder, base)));
  }
  bundler.files.set("manifest.webmanifest", fill(await source("app/manifest.webmanifest"), icons));
  return icons;
}

/**
 * The game's own page carries its style and scripts, which brings the menu a round trip sooner. The iframe
 * page links them, so that frames share one download and a strict Content Security Policy can allow them.
 * @param {Bundler} bundler
 * @param {Record<string, string>} icons
 */
async function addPages(bundler, icons) {
  const { files } = bundler;
  const bundled = async (/** @type {string} */ entry) =>
    (await bundler.bundle(path.join(root, "www", entry))).code;
  const [style, page] = [await minifyCss(await source("page.css")), await bundled("page.js")];
  const wasm = [...files.keys()].find((file) => /^play-.*\.wasm$/.test(file)) ?? "";
  const element = String(files.get("stackwell.js"));
  files.set(
    "index.html",
    inlinePage(fill(await source("index.html"), { ...icons, wasm }), { style, page, element }),
  );
  const links = {
    style: bundler.addHashed("page", ".css", style),
    script: bundler.addHashed("embed", ".js", await bundled("embed.js")),
  };
  files.set("embed.html", unindented(fill(await source("embed.html"), links)));
}

/** The worker stores every file made before it. @param {Bundler} bundler */
export async function addServiceWorker(bundler) {
  const { files } = bundler;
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
  const { code } = await bundler.bundle(path.join(root, "www", "app", "service-worker.js"), {
    format: "iife",
    define: { BUILD: JSON.stringify({ id, hashes }) },
  });
  files.set("service-worker.js", code);
}

/** @param {{ coreOnly?: boolean }} [options] */
export async function buildSite({ coreOnly = false } = {}) {
  const bundler = new Bundler();
  await bundler.addEntry("core.js");
  if (!coreOnly) {
    await bundler.addEntry("stackwell.js");
    const icons = await addManifest(bundler);
    await addPages(bundler, icons);
    await addServiceWorker(bundler);
    bundler.files.set("example.html", await readFile(path.join(root, "examples", "post.html")));
    bundler.files.set("stackwell.html", await singleFile(bundler, fill(await source("index.html"), icons)));
  }

  await mkdir(dist, { recursive: true });
  for (const [name, contents] of bundler.files) await writeFile(path.join(dist, name), contents);
  if (coreOnly) return;
  for (const name of await readdir(dist)) {
    if (!bundler.files.has(name)) await rm(path.join(dist, name), { recursive: true });
  }
}
