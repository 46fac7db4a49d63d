import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";

/** From the top down. Every source file must belong to one of these. */
const FRONT_END =
  "entries features shell exercise game figure ui play controls view workers engine store base".split(" ");
const CRATE =
  "bin lib wasm bot drill sparring fumen training frame import room versus records replay game analysis options rules codec code error".split(
    " ",
  );

/** Every file under a folder, as [its path from there, its code without comments]. */
const sources = (folder, ending) =>
  readdirSync(path.join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(ending) && !/\btests\b/.test(file))
    .map((file) => [
      file.replaceAll(path.sep, "/"),
      readFileSync(path.join(root, folder, file), "utf8").replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, ""),
    ]);

const layerOf = (file) => file.split(/[/.]/)[0];
const featureOf = (file) => /^features\/([^/]+)\//.exec(file)?.[1];

/** @param files as [path, the paths that it imports] */
function faults(layers, files) {
  const depth = (file) => layers.indexOf(layerOf(file));
  return files.flatMap(([file, targets]) => {
    if (depth(file) < 0 || (layerOf(file) === "features" && !featureOf(file)))
      return `${file} is in no layer`;
    const crosses = (target) => featureOf(file) && featureOf(target) && featureOf(file) !== featureOf(target);
    return targets
      .filter((target) => depth(target) < depth(file) || crosses(target))
      .map((target) => `${file} imports ${target}`);
  });
}

function scriptImports(file, code) {
  const targets = [...code.matchAll(/(?:from |import |import\()"(.*?)"/g)].map(([, target]) =>
    path.posix.join(path.posix.dirname(file), target),
  );
  // What is generated from the crate belongs to whichever of the two lowest layers may read it.
  return targets.map((target) =>
    /^\.\.\/(build|src\/bot\/weights)\//.test(target) && /^(engine|workers)\//.test(file) ? file : target,
  );
}

/** Unit tests may build their examples from any layer. */
function crateImports(code) {
  const paths = code
    .replace(/^#\[cfg\((all\()?test\b.*\nmod tests {[^]*/m, "")
    .matchAll(/\bcrate::(?:{([^;]*)}|(\w+))/g);
  const names = [...paths].flatMap(
    ([, group, name]) => name ?? group.replace(/::({.*?}|[\w:]+)/gs, "").match(/\w+/g),
  );
  return names.map((name) => name.toLowerCase());
}

const scripts = sources("www", ".js").map(([file, code]) => [file, scriptImports(file, code)]);

test("the front end's imports point down, and never from one feature to another", () => {
  assert.ok(scripts.flatMap(([, targets]) => targets).length > 300);
  assert.deepEqual(faults(FRONT_END, scripts), []);
});

test("only the list of features names one", () => {
  const namers = scripts.filter(([file, targets]) => !featureOf(file) && targets.some(featureOf));
  assert.deepEqual(
    namers.map(([file]) => file),
    ["entries/features.js"],
  );
});

test("no class extends one of ours that extends another", () => {
  const classes = sources("www", ".js").flatMap(([, code]) => [
    ...code.matchAll(/class (\w+) extends (\w+)/g),
  ]);
  const heirs = classes.map(([, name]) => name);
  assert.ok(heirs.length > 0);
  assert.deepEqual(classes.filter(([, , parent]) => heirs.includes(parent)).map(String), []);
});

test("the crate's imports point down", () => {
  const files = sources("src", ".rs").map(([file, code]) => [
    file,
    file.startsWith("bin/") ? [] : crateImports(code),
  ]);
  assert.ok(files.flatMap(([, targets]) => targets).length > 100);
  assert.deepEqual(faults(CRATE, files), []);
});

test("each kind of fault is found", () => {
  const files = [
    ["features/solo/index.js", `import "../versus/versus.css"; import("../../ui/text.js");`],
    ["ui/text.js", `export { Router } from "../shell/router.js"; import "../../build/play/bindings.js";`],
    ["stray.js", ""],
  ];
  assert.equal(
    faults(
      FRONT_END,
      files.map(([file, code]) => [file, scriptImports(file, code)]),
    ).length,
    4,
  );
  assert.deepEqual(crateImports("use crate::{Error, game::{End, Time}, wasm::Game};"), [
    "error",
    "game",
    "wasm",
  ]);
});
