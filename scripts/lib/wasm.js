// Compiles the crate into wasm modules with their bindings, under build/<module>/.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { WASM_TARGET, ensureBindgen, ensureRust } from "./setup.js";
import { outputOf, root, run, runTool } from "./shell.js";

const SMALLEST = ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--strip-target-features"];

/** A wasm file cannot load in parts, so each of these is the crate with other features. */
const MODULES = [
  { name: "play", features: "play", profile: "wasm", optimise: SMALLEST },
  { name: "fumen", features: "fumen", profile: "wasm", optimise: SMALLEST },
  { name: "records", features: "records", profile: "wasm", optimise: SMALLEST },
  { name: "bot", features: "bot", profile: "wasm-fast", optimise: ["-O3"] },
];

/** A hash of all that a module is made from. */
function stampOfSources() {
  const crate = readdirSync(path.join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  const recipes = ["Cargo.toml", "Cargo.lock", "scripts/lib/wasm.js"].map((file) => path.join(root, file));
  const hash = createHash("sha256").update(`${outputOf("rustc", ["--version"])} ${process.env.RUSTFLAGS}`);
  for (const file of [...crate.sort(), ...recipes]) hash.update(readFileSync(file));
  return hash.digest("hex");
}

export function buildWasm() {
  ensureRust();
  const bindgen = path.join(ensureBindgen(), "wasm-bindgen");
  const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const stamp = stampOfSources();
  for (const { name, features, profile, optimise } of MODULES) {
    const out = path.join(root, "build", name);
    const stampFile = path.join(out, "stamp");
    // The modules overwrite one another's output, so Cargo alone would compile them all every time.
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;
    run("cargo", [
      ...["rustc", "--quiet", "--lib", "--crate-type", "cdylib", "--profile", profile],
      ...["--target", WASM_TARGET, "--no-default-features", "--features", features],
    ]);
    const compiled = path.join(target, WASM_TARGET, profile, "stackwell.wasm");

    // Made aside and then moved, so that a build running beside this one never reads half a file.
    const draft = path.join(target, `bindings-${process.pid}`);
    run(bindgen, [
      ...[compiled, "--target", "web", "--out-dir", draft, "--out-name", "bindings"],
      ...["--omit-default-module-path", "--remove-producers-section"],
    ]);
    const wasm = path.join(draft, "bindings_bg.wasm");
    runTool("binaryen/bin/wasm-opt", [wasm, ...optimise, "--strip-debug", "--strip-producers", "-o", wasm]);
    // It describes the raw module, and would hide what www/assets.d.ts says of this import.
    rmSync(`${wasm}.d.ts`);
    mkdirSync(out, { recursive: true });
    for (const file of readdirSync(draft)) renameSync(path.join(draft, file), path.join(out, file));
    rmSync(draft, { recursive: true });
    writeFileSync(stampFile, stamp);
  }
}
