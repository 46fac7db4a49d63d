// Installs what the build needs, or says plainly what is missing. Uses Node's own modules only.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { Stop, findOnPath, outputOf, root, run, runBeside, succeeds } from "./shell.js";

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

function bindgenVersion() {
  const lock = readFileSync(path.join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(lock)?.[1];
  if (!version) throw new Stop("Cargo.lock does not list wasm-bindgen.");
  return version;
}

/** What names scripts/bindgen/ to Cargo. Its libraries take a while to compile, so they are kept. */
export const BINDGEN_CRATE = [
  ...["--manifest-path", path.join(root, "scripts", "bindgen", "Cargo.toml")],
  ...["--target-dir", path.join(TOOLS, "bindgen")],
];

/** @returns {Promise<string>} the path of the program that writes a module's bindings */
export async function ensureBindgen() {
  const program = path.join(TOOLS, "bindgen", "debug", "stackwell-bindgen");
  if (!existsSync(program))
    console.log("Compiling the tools and the game. The first time takes a few minutes…");
  await runBeside("cargo", ["build", "--quiet", ...BINDGEN_CRATE]);
  return program;
}

/** It must be the very version in Cargo.lock, and takes minutes to compile, so it is kept. */
export function ensureWasmTestRunner() {
  const version = bindgenVersion();
  const home = path.join(TOOLS, `wasm-bindgen-${version}`);
  const runner = path.join(home, "bin", "wasm-bindgen-test-runner");
  if (existsSync(runner)) return runner;
  console.log(
    `Compiling wasm-bindgen's test runner into ${home}. This happens once, and takes a few minutes…`,
  );
  const install = ["install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", home];
  if (!succeeds("cargo", [...install, "--locked"]) && !succeeds("cargo", install))
    throw new Stop(`wasm-bindgen-cli ${version} is missing, and cargo could not install it.`);
  return runner;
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
