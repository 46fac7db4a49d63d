// Runs browser tests, and then once more those few that failed.
// The game ignores a click that began before its screen changed, and on a busy machine a script's click sometimes does.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { root } from "./shell.js";

/** More failures than this are no accident. */
const MOST_RETRIED = 4;

const list = path.join(root, "build", `failures-${process.pid}.jsonl`);
const reporters = [
  ["spec", "stdout"],
  ["./scripts/lib/failures.js", list],
].flatMap(([reporter, to]) => [`--test-reporter=${reporter}`, `--test-reporter-destination=${to}`]);

/** @param {string[]} args */
const passes = (args) =>
  spawnSync(process.execPath, ["--test", ...reporters, ...args], { cwd: root, stdio: "inherit" }).status ===
  0;

if (!passes(process.argv.slice(2))) {
  const failed = readFileSync(list, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const passesAlone = (/** @type {[string, string]} */ [file, name]) => {
    console.log(`\nA second try at: ${name}`);
    // A file that could not run is listed under its own path, and all of it is tried again.
    const pattern =
      name === file ? "" : `^${name.replace(/[^\w ]/g, (mark) => (mark < "\x7f" ? `\\${mark}` : mark))}$`;
    return passes([...(pattern ? [`--test-name-pattern=${pattern}`] : []), file]);
  };
  if (failed.length === 0 || failed.length > MOST_RETRIED || !failed.every(passesAlone)) process.exitCode = 1;
}
rmSync(list);
