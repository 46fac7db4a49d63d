// Running other programs, with failures that a person can read.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** Where the site is built, and where tests look for it. */
export const dist = path.resolve(root, process.env.STACKWELL_DIST ?? "dist");
/** Cargo's, which every module and the fuzzers share. */
export const targetFolder = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** A failure whose message says it all, so no stack trace is printed. */
export class Stop extends Error {}

/** Loads what an install leaves out. @template Loaded @param {string} name @param {string} purpose @param {() => Promise<Loaded>} load */
export const optionalPackage = (name, purpose, load) =>
  load().catch((error) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new Stop(`For ${purpose}, install one more package beside stackwell: npm install ${name}`);
  });

/** @param {string} program @returns {string | undefined} its full path, if it is on PATH */
export function findOnPath(program) {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => endings.map((ending) => path.join(folder, program + ending)))
    .find((file) => existsSync(file));
}

/** @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function succeeds(program, args, env) {
  // npm is a batch file on Windows, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const options = { cwd: root, env: { ...process.env, ...env }, shell };
  return spawnSync(program, args, { ...options, stdio: "inherit" }).status === 0;
}

/** @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function run(program, args, env) {
  if (!succeeds(program, args, env)) throw new Stop(`Failed: ${path.basename(program)} ${args.join(" ")}`);
}

/** Like `run`, but others can run beside it. @param {string} program @param {string[]} args @returns {Promise<string>} its output */
export async function runBeside(program, args) {
  const child = spawn(program, args, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  if (status !== 0) throw new Stop(`Failed: ${path.basename(program)} ${args.join(" ")}`);
  return output;
}

/** Runs a JavaScript tool from node_modules. @param {string} file @param {string[]} args */
export function runTool(file, args) {
  run(process.execPath, [path.join("node_modules", file), ...args]);
}

/** @param {string} program @param {string[]} args @returns {string | undefined} undefined if it fails */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** Runs a script's work, and ends the process tidily on a Stop. @param {() => Promise<unknown>} work */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}
