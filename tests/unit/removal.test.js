// A feature goes with its folder and its one line.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { importEngine } from "../engine/inside.js";

const PROBE = `import * as all from "./entries/features.js";
  import { Features } from "./shell/features.js";
  export { moveIn } from "./entries/element/element.js";
  export const features = new Features(Object.values(all));`;

test("without drills and online, the game builds, and has none of their screens or documents", async (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "stackwell-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const inCopy = (file) => path.join(folder, "www", file);
  cpSync(path.join(root, "www"), inCopy(""), { recursive: true });
  for (const name of ["build", "src"]) symlinkSync(path.join(root, name), path.join(folder, name));
  for (const name of ["train", "online"]) rmSync(inCopy(`features/${name}`), { recursive: true });
  const list = readFileSync(inCopy("entries/features.js"), "utf8");
  writeFileSync(inCopy("entries/features.js"), list.replace(/.*\/(train|online)\/.*\n/g, ""));
  writeFileSync(inCopy("probe.js"), PROBE);

  const { features } = await importEngine(inCopy("probe.js"));
  assert.deepEqual(["drill", "learn", "online", "title", "records"].map(features.has), [
    false,
    false,
    false,
    true,
    true,
  ]);
  assert.deepEqual((await features.documents()).map(({ name }) => name).sort(), [
    "aside",
    "bests",
    "builder",
    "history",
    "ladder",
    "replays",
    "saved-games",
    "settings",
    "skin",
    "tetrio",
    "tetrio-matches",
  ]);
});
