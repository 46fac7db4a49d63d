// The files of the site that a blog's pages can ask for.
import { readFileSync } from "node:fs";
import path from "node:path";
import { dist } from "../lib/shell.js";

/** The game's links open index.html. This one has no inline script, which a blog's templates would try to read. */
const ENTRIES = {
  "index.html": "linked.html",
  "embed.html": "embed.html",
  "stackwell.js": "stackwell.js",
  "figure.js": "figure.js",
  "solutions.js": "solutions.js",
  "licences.txt": "licences.txt",
};
const HASHED_NAME = /[\w-]+-[0-9a-f]{10}\.(?:js|wasm|bin|css)\b/g;

/** @returns {Map<string, string>} the path of each, by its name in the blog */
export function blogFiles() {
  const files = new Map(Object.entries(ENTRIES).map(([name, file]) => [name, path.join(dist, file)]));
  for (const [name, file] of files) {
    if (/\.(wasm|bin)$/.test(name)) continue;
    for (const needed of readFileSync(file, "utf8").match(HASHED_NAME) ?? [])
      files.set(needed, path.join(dist, needed));
  }
  return files;
}
