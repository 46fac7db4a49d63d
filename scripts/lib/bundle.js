// Bundles the front end. Every file but the entries gets a content hash in its name.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import * as esbuild from "esbuild";
import { Stop, root } from "./shell.js";

const BROWSERS = ["chrome100", "firefox100", "safari15"];

/** @param {string | Uint8Array} contents */
export function contentHash(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 10);
}

/** @param {string} css */
export async function minifyCss(css) {
  return (await esbuild.transform(css, { loader: "css", minify: true, target: BROWSERS })).code.trim();
}

export class Bundler {
  /** Everything made so far, by file name. @type {Map<string, string | Uint8Array>} */
  files = new Map();
  /** @type {Map<string, Promise<string>>} */
  #lazyFiles = new Map();

  /** @param {string} stem @param {string} extension @param {string | Uint8Array} contents */
  addHashed(stem, extension, contents) {
    const name = `${stem}-${contentHash(contents)}${extension}`;
    this.files.set(name, contents);
    return name;
  }

  /** @param {string} entry a path under www/ @param {string} [name] */
  async addEntry(entry, name = entry) {
    this.files.set(name, (await this.bundle(path.join(root, "www", entry))).code);
  }

  /** @param {string} entry @param {esbuild.BuildOptions} [options] */
  async bundle(entry, options) {
    const result = await esbuild.build({
      entryPoints: [entry],
      absWorkingDir: root,
      bundle: true,
      minify: true,
      format: "esm",
      charset: "utf8",
      target: BROWSERS,
      external: ["node:*"],
      plugins: [{ name: "stackwell", setup: (build) => this.#setUp(build) }],
      ...options,
      write: false,
      metafile: true,
    });
    return { code: result.outputFiles[0].text, inputs: Object.keys(result.metafile.inputs) };
  }

  /** @param {esbuild.PluginBuild} build */
  #setUp(build) {
    build.onLoad({ filter: /\.css$/ }, async (file) => ({
      contents: await minifyCss(await readFile(file.path, "utf8")),
      loader: "text",
    }));
    // This exact form of address is the one that other bundlers recognise and carry along.
    build.onLoad({ filter: /\.wasm$/ }, async (file) => {
      const name = this.addHashed(path.basename(path.dirname(file.path)), ".wasm", await readFile(file.path));
      return { contents: `export default new URL("./${name}", import.meta.url);` };
    });
    build.onResolve({ filter: /^\./ }, async (request) => {
      if (request.kind !== "dynamic-import") return undefined;
      const file = path.join(request.resolveDir, request.path);
      if (!this.#lazyFiles.has(file)) this.#lazyFiles.set(file, this.#bundleLazy(file));
      return { path: `./${await this.#lazyFiles.get(file)}`, external: true };
    });
  }

  /**
   * What loads on demand is bundled alone: esbuild's own splitting would move shared code out of the
   * entry, and add requests before the first piece.
   * @param {string} file
   */
  async #bundleLazy(file) {
    const { code, inputs } = await this.bundle(file);
    if (inputs.includes("build/play/bindings.js")) {
      throw new Stop(
        `${path.relative(root, file)} loads on demand, so it must be handed the engine, not import it.`,
      );
    }
    const stem =
      path.basename(file) === "index.js" ? path.basename(path.dirname(file)) : path.parse(file).name;
    return this.addHashed(stem, ".js", code);
  }
}
