// Bundles the front end with Rollup, which splits it at each import(). Only entries lack a content hash.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import { root } from "./shell.js";

/** @import { OutputChunk } from "rollup" */
/** @typedef {Map<string, string | Uint8Array>} Files by name */

/** The oldest that docs/embedding.md names. esbuild adds the CSS prefixes that they need. */
const BROWSERS = ["chrome105", "firefox126", "safari16.4", "ios16.4"];
const WORKER = "?worker";
const TEXT = "?text";
const FACTS = "build:facts";
/** A phone needs all of these for its first piece, so they are one request. */
const TOUCH = /www[\\/]\w+[\\/]touch[\\/](?!on-demand)/;
const STYLES = path.join(root, "www", "base", "styles.js");

/** What www/assets.d.ts calls "build:facts". */
const facts = () =>
  `export const RELAY = ${JSON.stringify(process.env.STACKWELL_RELAY?.trim() || undefined)};`;

/** @param {string | Uint8Array} contents */
export function contentHash(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 10);
}

/** @param {Files} files @param {string} stem @param {string} extension @param {string | Uint8Array} contents */
export function addHashed(files, stem, extension, contents) {
  const name = `${stem}-${contentHash(contents)}${extension}`;
  files.set(name, contents);
  return name;
}

/** @param {string} css */
export async function minifyCss(css) {
  return (await transform(css, { loader: "css", minify: true, target: BROWSERS })).code.trim();
}

/** Whether a chunk is the one that every game loads first. @param {{ moduleIds: string[] }} chunk */
export const holdsElement = ({ moduleIds }) => moduleIds.some((id) => /element[\\/]element\.js$/.test(id));

/** @param {string} file */
const stemOf = (file) =>
  path.basename(/index\.js$|\.wasm$/.test(file) ? path.dirname(file) : file).split(".")[0];

/** What www/assets.d.ts describes. @param {Files} files @param {OutputChunk[]} workers @param {boolean} isInline @returns {import("rollup").Plugin} */
function assets(files, workers, isInline) {
  /** @param {string} file @param {string} type @param {string | Uint8Array} contents */
  function addressOf(file, type, contents) {
    if (isInline)
      return `export default new URL("data:${type};base64,${Buffer.from(contents).toString("base64")}");`;
    // This exact form of address is the one that other bundlers recognise and carry along.
    return `export default new URL("./${addHashed(files, stemOf(file), path.extname(file), contents)}", import.meta.url);`;
  }
  return {
    name: "assets",
    resolveId(source, importer) {
      if (source === FACTS) return source;
      if (source === "idb") return fileURLToPath(import.meta.resolve(source));
      if (/^build:\w+\.js$/.test(source)) return { id: source.replace("build:", "./"), external: true };
      return source.endsWith(WORKER) || source.endsWith(TEXT)
        ? path.resolve(path.dirname(importer ?? ""), source)
        : null;
    },
    async load(id) {
      if (id === FACTS) return facts();
      if (id.endsWith(".wasm")) return addressOf(id, "application/wasm", await readFile(id));
      if (id.endsWith(".bin")) return addressOf(id, "application/octet-stream", await readFile(id));
      if (id.endsWith(".css")) {
        const css = await minifyCss(await readFile(id, "utf8"));
        return `import { addStyles } from ${JSON.stringify(STYLES)}; addStyles(${JSON.stringify(css)});`;
      }
      if (id.endsWith(TEXT))
        return `export default ${JSON.stringify(await minifyCss(await readFile(id.slice(0, -TEXT.length), "utf8")))};`;
      if (!id.endsWith(WORKER)) return null;
      const file = id.slice(0, -WORKER.length);
      const [worker] = (await bundle({ worker: file }, { isInline: true })).chunks;
      workers.push(worker);
      return addressOf(file, "text/javascript", worker.code);
    },
  };
}

/**
 * @param {Record<string, string>} inputs by name, as paths from www/
 * @param {{ isInline?: boolean, define?: Record<string, string> }} [options] inline, one entry holds all that it uses
 */
export async function bundle(inputs, { isInline = false, define } = {}) {
  /** @type {Files} */
  const files = new Map();
  /** @type {OutputChunk[]} */
  const workers = [];
  const build = await rollup({
    input: Object.fromEntries(
      Object.entries(inputs).map(([name, file]) => [name, path.resolve(root, "www", file)]),
    ),
    plugins: [assets(files, workers, isInline)],
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  const minifier = /** @type {const} */ ({
    minify: true,
    format: "esm",
    charset: "utf8",
    target: BROWSERS,
    define,
  });
  /** Terser is slow, so only the first load gets its last 2%. @param {string} code @param {{ name: string, moduleIds: string[] }} chunk */
  async function shrink(code, chunk) {
    const small = (await transform(code, minifier)).code;
    return (holdsElement(chunk) || chunk.name === "figure") && !isInline
      ? String((await minify(small, { module: true, ecma: 2020, compress: { passes: 2 } })).code)
      : small;
  }
  const { output } = await build.generate({
    inlineDynamicImports: isInline,
    hashCharacters: "hex",
    ...(!isInline && {
      manualChunks: (id) => (TOUCH.test(id) ? "touch" : null),
      onlyExplicitManualChunks: true,
    }),
    generatedCode: "es2015",
    chunkFileNames: ({ name, facadeModuleId, moduleIds }) =>
      `${holdsElement({ moduleIds }) ? "element" : name !== "index" ? name : stemOf(facadeModuleId ?? moduleIds[moduleIds.length - 1])}-[hash:10].js`,
    plugins: [{ name: "minify", renderChunk: shrink }],
  });
  const chunks = output.filter((each) => each.type === "chunk");
  /** The code of each input. @type {Record<string, string>} */
  const entries = {};
  for (const { isEntry, name, fileName, code } of chunks) {
    if (isEntry) entries[name] = code;
    else files.set(fileName, code);
  }
  return { entries, files, chunks, workers };
}
