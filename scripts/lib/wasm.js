// Compiles the crate into wasm modules with their bindings, under build/<module>/.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { WASM_TARGET, ensureBindgen, ensureRust } from "./setup.js";
import { root, run, runTool } from "./shell.js";

const SMALLEST = ["-Oz", "--converge"];

/** A wasm file cannot load in parts, so each of these is the crate with other features. */
const MODULES = [
  { name: "play", features: "play", profile: "wasm", optimise: SMALLEST },
  { name: "fumen", features: "fumen", profile: "wasm", optimise: SMALLEST },
  { name: "records", features: "records", profile: "wasm", optimise: SMALLEST },
  { name: "bot", features: "bot", profile: "wasm-fast", optimise: ["-O3"] },
];

export function buildWasm() {
  ensureRust();
  const bindgen = path.join(ensureBindgen(), "wasm-bindgen");
  const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  for (const { name, features, profile, optimise } of MODULES) {
    // A folder each, or the modules would overwrite one another and be rebuilt every time.
    const folder = path.join(target, `module-${name}`);
    run("cargo", [
      ...["rustc", "--quiet", "--lib", "--crate-type", "cdylib", "--profile", profile],
      ...["--target", WASM_TARGET, "--target-dir", folder, "--no-default-features", "--features", features],
    ]);
    const compiled = path.join(folder, WASM_TARGET, profile, "stackwell.wasm");
    const out = path.join(root, "build", name);
    const stampFile = path.join(out, "stamp");
    const stamp = createHash("sha256").update(readFileSync(compiled)).update(optimise.join()).digest("hex");
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;

    // Made aside and then moved, so that a build running beside this one never reads half a file.
    const draft = path.join(folder, `bindings-${process.pid}`);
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
