// Loads a module of www/engine/ that core.js doesn't export, bundled as the site bundles it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../scripts/lib/bundle.js";

export async function importEngine(file = "../../tests/engine/front.js") {
  const folder = mkdtempSync(join(tmpdir(), "stackwell-engine-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const { files, entries } = await bundle({ entry: isAbsolute(file) ? file : `engine/${file}` });
  files.set("entry.js", entries.entry).set("package.json", `{ "type": "module" }`);
  for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
  return import(pathToFileURL(join(folder, "entry.js")).href);
}

/** Taps the keys with no time passing. @param {any} game @param {string} keys */
export function play(game, keys) {
  const { time } = game.state();
  for (const key of keys.split(" ")) [true, false].forEach((pressed) => game.input(key, pressed, time));
  return game;
}
