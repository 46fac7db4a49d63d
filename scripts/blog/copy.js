// stackwell copy: puts the game's files in a blog.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { command } from "../lib/command.js";
import { Stop } from "../lib/shell.js";
import { blogFiles } from "./files.js";

const USAGE = `Usage: stackwell copy <folder>
Puts there the files that a blog's games and figures load, and removes those of an earlier copy.
  -h, --help, -v, --version`;

/** What this command has put there, so that it never touches anything else. */
const LIST = "copied.txt";

export const copy = command(USAGE, {}, async (_, [folder, ...more]) => {
  if (!folder || more.length > 0) throw new Stop(`Name one folder, such as static/stackwell.\n${USAGE}`);
  const inside = (/** @type {string} */ name) => path.join(folder, path.basename(name));
  /** @type {string[]} */
  const earlier = existsSync(inside(LIST)) ? (readFileSync(inside(LIST), "utf8").match(/\S+/g) ?? []) : [];
  const files = blogFiles();
  const taken = [...files.keys()].find((name) => existsSync(inside(name)) && !earlier.includes(name));
  if (taken)
    throw new Stop(
      `${inside(taken)} is already there, so nothing was copied. Name a folder that is only for Stackwell.`,
    );
  mkdirSync(folder, { recursive: true });
  for (const name of earlier) rmSync(inside(name), { force: true });
  writeFileSync(inside(LIST), `${[...files.keys()].sort().join("\n")}\n`);
  for (const [name, file] of files) copyFileSync(file, inside(name));
  const bytes = [...files.values()].reduce((sum, file) => sum + statSync(file).size, 0);
  console.log(
    `Copied ${files.size} files (${(bytes / 1e6).toFixed(1)} MB) to ${folder}. Load figure.js from there, as a module.`,
  );
});
