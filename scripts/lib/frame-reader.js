// Writes the reader of the packed buffer's slots, and its type, from their one list in Rust.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./shell.js";

/** @param {string} file under src/ @param {RegExp} pattern */
function findInSource(file, pattern) {
  const found = pattern.exec(readFileSync(path.join(root, "src", file), "utf8"));
  if (!found) throw new Error(`src/${file} has nothing like ${pattern}.`);
  return found[1];
}

export function buildFrameReader() {
  const list = findInSource("frame/slots.rs", /^slots! {$(.*?)^}/ms);
  const previews = Number(findInSource("rules/queue.rs", /MAX_PREVIEWS: usize = (\d+)/));
  const [properties, blanks, reads] = /** @type {string[][]} */ ([[], [], []]);
  const next = () => `data.getFloat64(${reads.length * 8}, true)`;
  for (const [, about = "", words, kind] of list.matchAll(/(?:\/\/ (.*)\s+)?^ {4}(\w+): (\w+) =/gm)) {
    const name = words.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const type = { flag: "boolean", previews: "number[]" }[kind] ?? "number";
    properties.push(` * @property {${type}} ${name} ${about}`);
    blanks.push(`${name}: ${{ flag: false, previews: `[${Array(previews).fill(0)}]` }[kind] ?? 0}`);
    if (kind !== "previews") reads.push(`slots.${name} = ${next()}${kind === "flag" ? " > 0" : ""};`);
    else for (let index = 0; index < previews; index++) reads.push(`slots.${name}[${index}] = ${next()};`);
  }
  const code = `// Written by scripts/lib/frame-reader.js from src/frame/slots.rs.
/**
 * @typedef {object} Slots
${properties.join("\n")}
 */

/** @returns {Slots} */
export const blankSlots = () => ({ ${blanks.join(", ")} });

/** @param {Slots} slots @param {DataView} data from the first slot on */
export function readSlots(slots, data) {
  ${reads.join("\n  ")}
}
`;
  mkdirSync(path.join(root, "build"), { recursive: true });
  writeFileSync(path.join(root, "build", "frame-reader.js"), code);
}
