import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { root, runTool } from "../../scripts/lib/shell.js";
import { ATTRIBUTES, EVENTS } from "../../www/entries/element/names.js";

test("the declared exports and members are the real ones", () => {
  runTool("typescript/bin/tsc", ["--project", "tests/package"]);
});

test("the declared attributes and events are the real ones", async () => {
  const text = await readFile(path.join(root, "www", "types", "stackwell.d.ts"), "utf8");
  const keysOf = (name) =>
    new RegExp(`interface ${name} {.*?^}`, "ms").exec(text)[0].match(/(?<=^ {2})\w+(?=\??:)/gm);
  assert.deepEqual(new Set(keysOf("StackwellAttributes")), new Set(ATTRIBUTES));
  assert.deepEqual(new Set(keysOf("StackwellEvents")), new Set(EVENTS));
});
