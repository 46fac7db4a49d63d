// Writes the crate's names and tables as JavaScript, so that none is copied by hand.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.js";

const HEADER = "// Written by scripts/lib/tables.js from src/wasm/tables.rs.\n";

/** @param {string} name @param {unknown} value */
const constant = (name, value) => `export const ${name} = /** @type {const} */ (${JSON.stringify(value)});\n`;

export async function buildTables() {
  const folder = path.join(root, "build", "tables");
  const crate = await import(pathToFileURL(path.join(folder, "bindings.js")).href);
  crate.initSync({ module: readFileSync(path.join(folder, "bindings_bg.wasm")) });
  const tables = Object.entries(crate.tables()).map(([name, value]) => constant(name, value));
  writeFileSync(path.join(root, "build", "tables.js"), HEADER + tables.join(""));

  // One export each, so that a bundle carries only the errors that its own scripts make.
  const errors = Object.entries(crate.errors());
  const kinds = errors.map(([code, english]) =>
    constant(code.toUpperCase().replaceAll("-", "_"), { code, english }),
  );
  const type = `/** @typedef {${errors.map(([code]) => `"${code}"`).join(" | ")}} Code */\n`;
  writeFileSync(path.join(root, "build", "errors.js"), HEADER + kinds.join("") + type);
}
