// Compiles the crate into wasm modules with their bindings, under build/<module>/.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { WASM_TARGET, ensureBindgen, ensureRust } from "./setup.js";
import { outputOf, root, runBeside, targetFolder } from "./shell.js";

/** The lowest memory is the far end of the stack. */
const SMALLEST = [
  "--low-memory-unused",
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--strip-target-features",
];

/** A panic's place in a library would otherwise carry the builder's home folder into the module. */
const NO_HOME = `--remap-path-prefix=${process.env.CARGO_HOME ?? path.join(homedir(), ".cargo")}=`;

/** Every module arrives compiled, so the bindings' own ways of fetching one need not ship. */
const INSTANTIATE = `async function __wbg_init_once({ module_or_path: module }) {
  return __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
}`;

/**
 * A wasm file cannot load in parts, so each of these is the crate with other features. `level` is rustc's:
 * the solver is compiled for speed, and the rest for size. The slowest to optimise come first.
 */
const MODULES = [
  { name: "bot", features: "bot", level: "s", optimise: ["-Os"], hasSimd: true },
  { name: "drills", features: "drills", level: "3", optimise: ["-O3"] },
  { name: "engine", features: "play", level: "z", optimise: SMALLEST, flags: ["--never-formats"] },
  { name: "room", features: "room", level: "z", optimise: ["-Oz"] },
  { name: "import", features: "import", level: "s", optimise: ["-Os"] },
  { name: "records", features: "records", level: "z", optimise: SMALLEST },
  { name: "fumen", features: "fumen", level: "z", optimise: SMALLEST },
  { name: "figure", features: "figure", level: "z", optimise: SMALLEST, flags: ["--never-formats"] },
  // Only the build runs this one.
  { name: "tables", features: "tables", level: "0" },
];

/**
 * Minifies the names by which a module and its bindings know each other, which end in hashes that gzip cannot shrink.
 * @param {string} wasm
 * @param {string} bindings
 * @param {string[]} optimise
 */
async function optimiseTogether(wasm, bindings, optimise) {
  const passes = [
    ...optimise,
    "--strip-debug",
    "--strip-producers",
    "--minify-imports-and-exports-and-modules",
  ];
  const names = await runBeside(process.execPath, [
    // wasm-opt is itself wasm, and ends before V8's optimising of it would pay.
    "--liftoff-only",
    "node_modules/binaryen/bin/wasm-opt",
    wasm,
    ...passes,
    "-o",
    wasm,
  ]);
  const { imports, exports } = JSON.parse(names);
  const short = new Map([...imports, ...exports].map((row) => row.slice(-2)));
  const code = readFileSync(bindings, "utf8")
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: function)/g, (name) => short.get(name) ?? name)
    .replace('"./bindings_bg.js":', "a:")
    .replace(/^async function __wbg_init_once\(.*?^}/ms, INSTANTIATE);
  writeFileSync(bindings, code);
}

/** @param {string[]} more files besides the crate's own @param {string} salt */
function hashOfCrate(more, salt) {
  const crate = readdirSync(path.join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"));
  const hash = createHash("sha256").update(salt);
  for (const file of [...crate.sort(), ...more]) hash.update(readFileSync(path.join(root, file)));
  return hash.digest("hex");
}

/** @typedef {(typeof MODULES)[number]} Module */

/** @param {Module} module */
const stampFileOf = ({ name }) => path.join(root, "build", name, "stamp");

/** @param {Module} module @param {Promise<string>} bindgen @returns {Promise<string>} the folder of its draft */
async function compile({ name, features, level, flags = [], hasSimd }, bindgen) {
  await runBeside("cargo", [
    ...["rustc", "--quiet", "--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET],
    ...["--config", `build.rustflags=${JSON.stringify([NO_HOME])}`],
    ...["--no-default-features", "--features", features, "--", "-C", `opt-level=${level}`],
    ...(hasSimd ? ["-C", "target-feature=+simd128"] : []),
  ]);
  const compiled = path.join(targetFolder, WASM_TARGET, "wasm", "stackwell.wasm");
  // Made aside and then moved, so that a build running beside this one never reads half a file.
  const draft = path.join(targetFolder, `bindings-${process.pid}-${name}`);
  await runBeside(await bindgen, [compiled, draft, ...flags]);
  return draft;
}

/** @param {Module} module @param {string} draft @param {string} stamp */
async function finish(module, draft, stamp) {
  const out = path.join(root, "build", module.name);
  const wasm = path.join(draft, "bindings_bg.wasm");
  if (module.optimise) await optimiseTogether(wasm, path.join(draft, "bindings.js"), module.optimise);
  // It describes the raw module, and would hide what www/assets.d.ts says of this import.
  rmSync(`${wasm}.d.ts`);
  mkdirSync(out, { recursive: true });
  for (const file of readdirSync(draft)) renameSync(path.join(draft, file), path.join(out, file));
  rmSync(draft, { recursive: true });
  writeFileSync(stampFileOf(module), stamp);
}

/** Cargo compiles one module at a time, while those before it are optimised. */
export async function buildWasm() {
  ensureRust();
  const compiler = `${outputOf("rustc", ["--version"])} ${process.env.RUSTFLAGS}`;
  const stamp = hashOfCrate(
    ["Cargo.toml", "Cargo.lock", "scripts/lib/wasm.js", "scripts/bindgen/main.rs"],
    compiler,
  );
  // The modules overwrite one another's output, so Cargo alone would compile them all every time.
  const stale = MODULES.filter(
    (module) => !existsSync(stampFileOf(module)) || readFileSync(stampFileOf(module), "utf8") !== stamp,
  );
  if (stale.length === 0) return;
  const bindgen = ensureBindgen();
  let turn = Promise.resolve("");
  await Promise.all(
    stale.map((module) => {
      turn = turn.then(() => compile(module, bindgen));
      return turn.then((draft) => finish(module, draft, stamp));
    }),
  );
}
