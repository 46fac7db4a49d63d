import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";

/** Every file under a folder, as [its path from there, its code without comments]. */
const sources = (folder, ending) =>
  readdirSync(path.join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(ending) && !file.includes("tests"))
    .map((file) => [
      file,
      readFileSync(path.join(root, folder, file), "utf8").replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, ""),
    ]);

function upwardImports(layers, imports) {
  const depth = (file) => layers.indexOf(file.split(path.sep)[0]);
  assert.ok(imports.length > 100);
  return imports.filter(([from, to]) => depth(to) >= 0 && depth(to) < depth(from));
}

test("the front end's imports point one way", () => {
  const layers = ["element", "screens", "play", "controls", "view", "bot", "engine", "store", "base"];
  const imports = sources("www", ".js").flatMap(([file, code]) =>
    [...code.matchAll(/(?:from |import\()"(\..*?)"/g)].map(([, target]) => [
      file,
      path.join(path.dirname(file), target),
    ]),
  );
  assert.deepEqual(upwardImports(layers, imports), []);
});

test("the crate's imports point one way", () => {
  const layers = ["wasm", "bot", "fumen", "records", "replay", "game", "analysis", "options", "rules"];
  const imports = sources("src", ".rs").flatMap(([file, code]) =>
    [...code.matchAll(/crate::(\w+)/g)].map(([, target]) => [file, target]),
  );
  assert.deepEqual(upwardImports(layers, imports), []);
});
