// Installs what the build needs, or says plainly what is missing. Uses Node's own modules only.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { Stop, findOnPath, outputOf, root, run, succeeds } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const ACTIONLINT_VERSION = "1.7.12";
/** In the user's cache, where every checkout finds them. */
const TOOLS = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "stackwell");

export function ensurePackages() {
  const installed = path.join(root, "node_modules", ".package-lock.json");
  const wanted = path.join(root, "package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return;
  console.log("Installing npm packages…");
  run("npm", ["install", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

export function ensureRust() {
  if (!findOnPath("cargo"))
    throw new Stop("Rust is missing. Install it from https://rustup.rs and try again.");
  const library = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (library && existsSync(library)) return;
  if (!succeeds("rustup", ["target", "add", WASM_TARGET])) {
    throw new Stop(`Rust's ${WASM_TARGET} target is missing, and rustup could not add it.`);
  }
}

export function ensureRustLinters() {
  for (const [command, component] of [
    ["fmt", "rustfmt"],
    ["clippy", "clippy"],
  ]) {
    if (outputOf("cargo", [command, "--version"]) || succeeds("rustup", ["component", "add", component]))
      continue;
    throw new Stop(`${component} is missing, and rustup could not add it.`);
  }
}

/**
 * The bindings generator must be the very version in Cargo.lock. It takes minutes to compile, so it is kept.
 * @returns {string} the folder that holds wasm-bindgen and its test runner
 */
export function ensureBindgen() {
  const lock = readFileSync(path.join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(lock)?.[1];
  if (!version) throw new Stop("Cargo.lock does not list wasm-bindgen.");
  const home = path.join(TOOLS, `wasm-bindgen-${version}`);
  const own = path.join(home, "bin", "wasm-bindgen");
  for (const program of [own, findOnPath("wasm-bindgen")]) {
    if (program && outputOf(program, ["--version"]) === `wasm-bindgen ${version}`)
      return path.dirname(program);
  }
  console.log(`Compiling wasm-bindgen ${version} into ${home}. This happens once and takes a few minutes…`);
  const install = ["install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", home];
  if (!succeeds("cargo", [...install, "--locked"]) && !succeeds("cargo", install)) {
    throw new Stop(`wasm-bindgen-cli ${version} is missing, and cargo could not install it.`);
  }
  return path.dirname(own);
}

/** @returns {string} the path of the linter for GitHub's workflows */
export function ensureActionlint() {
  const home = path.join(TOOLS, `actionlint-${ACTIONLINT_VERSION}`);
  const own = path.join(home, "bin", "actionlint");
  const found = existsSync(own) ? own : findOnPath("actionlint");
  if (found) return found;
  const create = ["create", "--yes", "--quiet", "--prefix", home, "--override-channels", "-c", "conda-forge"];
  if (succeeds("micromamba", [...create, `actionlint=${ACTIONLINT_VERSION}`]) && existsSync(own)) return own;
  throw new Stop(
    "actionlint is missing, and micromamba could not install it. Put either on PATH: see https://github.com/rhysd/actionlint.",
  );
}
