// Puts the static site together in dist/.
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { Bundler, minifyCss } from "./bundle.js";
import { dist, root } from "./shell.js";

/** @param {string} file */
const source = (file) => readFile(path.join(root, "www", file), "utf8");

/** @param {Bundler} bundler @param {string} name */
async function addPage(bundler, name) {
  const wasm = [...bundler.files.keys()].find((file) => /^play-.*\.wasm$/.test(file));
  const script = await bundler.bundle(path.join(root, "www", "page.js"));
  const style = await minifyCss(await source("page.css"));
  const html = (await source(name))
    .replace("{{wasm}}", wasm ?? "")
    .replace("<!-- page.css -->", () => `<style>${style}</style>`)
    .replace("<!-- page.js -->", () => `<script type="module">${script.code}</script>`)
    .replace(/\n\s*/g, "\n");
  bundler.files.set(name, html);
}

/** @param {{ coreOnly?: boolean }} [options] */
export async function buildSite({ coreOnly = false } = {}) {
  const bundler = new Bundler();
  await bundler.addEntry("core.js");
  if (!coreOnly) {
    await bundler.addEntry("stackwell.js");
    await addPage(bundler, "index.html");
  }

  await mkdir(dist, { recursive: true });
  for (const [name, contents] of bundler.files) await writeFile(path.join(dist, name), contents);
  if (coreOnly) return;
  for (const name of await readdir(dist)) {
    if (!bundler.files.has(name)) await rm(path.join(dist, name), { recursive: true });
  }
}
