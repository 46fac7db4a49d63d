// The whole game as one HTML file. A page opened from a disk may not load modules or wasm beside it, so
// each file is carried as text and becomes a data: address when it is needed.
import path from "node:path";
import { readFile } from "node:fs/promises";
import { minifyCss } from "./bundle.js";
import { inlinePage } from "./inline.js";
import { root } from "./shell.js";

/** How one bundle names another file, be it a script, a worker or a wasm module. */
const REFERENCE = /"\.\/([\w.-]+-[0-9a-f]{10}\.\w+)"/g;

/**
 * Runs in the page. Unlike a blob: address, a data: one also works in a worker of a file:// page.
 * @param {Record<string, string>} carried scripts as text, wasm modules in base64
 * @param {string} entry
 * @param {RegExp} reference
 */
function unpack(carried, entry, reference) {
  /** @param {string} name @returns {string} */
  function addressOf(name) {
    if (name.endsWith(".wasm")) return `data:application/wasm;base64,${carried[name]}`;
    const code = carried[name].replace(reference, (_, other) =>
      // Scripts nested in one another's addresses would multiply in size. A worker needs its wasm at hand.
      other.endsWith(".wasm") ? `"${addressOf(other)}"` : `stackwellAddressOf("${other}")`,
    );
    const bytes = Array.from(new TextEncoder().encode(code), (byte) => String.fromCharCode(byte));
    return `data:text/javascript;base64,${btoa(bytes.join(""))}`;
  }
  Object.assign(globalThis, { stackwellAddressOf: addressOf });
  return import(addressOf(entry));
}

/**
 * A script that runs `entry`, and holds every file that it can reach.
 * @param {Map<string, string | Uint8Array>} files
 * @param {string} entry
 */
export function selfContainedScript(files, entry) {
  /** @type {Record<string, string>} */
  const carried = {};
  const names = new Set([entry]);
  for (const name of names) {
    const contents = files.get(name);
    if (!contents || !/\.(js|wasm)$/.test(name)) throw new Error(`The single file cannot carry ${name}.`);
    carried[name] = Buffer.from(contents).toString(name.endsWith(".wasm") ? "base64" : "utf8");
    for (const [, other] of carried[name].matchAll(REFERENCE)) names.add(other);
  }
  const data = JSON.stringify(carried).replace(/<(?=\/script|!--)/gi, "\\u003c");
  return `(${unpack})(${data}, "${entry}", ${REFERENCE});`;
}

/** There is no manifest or service worker to install. @type {import("esbuild").Plugin} */
const withoutInstalling = {
  name: "without-installing",
  setup(build) {
    build.onLoad({ filter: /app[\\/]install\.js$/ }, () => ({
      contents: "export function installLater() {}",
    }));
  },
};

/** @param {import("./bundle.js").Bundler} bundler @param {string} page the source of index.html */
export async function singleFile(bundler, page) {
  const script = await bundler.bundle(path.join(root, "www", "page.js"), { plugins: [withoutInstalling] });
  const style = await minifyCss(await readFile(path.join(root, "www", "page.css"), "utf8"));
  const html = page.replace(/<template id="app-links">.*?<\/template>|<link rel="preload".*?>/gs, "");
  return inlinePage(html, {
    style,
    page: script.code,
    element: selfContainedScript(bundler.files, "stackwell.js"),
  });
}
