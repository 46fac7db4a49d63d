// npm test. Arguments name the stages to run, as in `npm test -- lint browser`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CHROMIUM_FLAGS, ensureProgram, isRoot, quickChromium } from "./lib/browsers.js";
import { build } from "./lib/build.js";
import { WASM_TARGET, ensureBindgen, ensureRust, ensureRustLinters } from "./lib/setup.js";
import { Stop, main, root, run, runTool, targetFolder } from "./lib/shell.js";

const RUST_TESTS = ["test", "--quiet", "--all-features"];

/** @param {string} folder under tests/ @param {number} [atOnce] how many files run together */
function nodeTests(folder, atOnce = 2) {
  const files = readdirSync(path.join(root, "tests", folder)).filter((file) => file.endsWith(".test.js"));
  const paths = files.map((file) => path.join("tests", folder, file));
  run(process.execPath, ["--test", "--test-reporter=spec", `--test-concurrency=${atOnce}`, ...paths]);
}

/** @type {Record<string, () => void>} */
const STAGES = {
  lint() {
    ensureRustLinters();
    run("cargo", ["fmt", "--check"]);
    const clippy = ["clippy", "--quiet", "--all-features"];
    run("cargo", [...clippy, "--all-targets", "--", "-D", "warnings"]);
    run("cargo", [...clippy, "--target", WASM_TARGET, "--lib", "--test", "wasm", "--", "-D", "warnings"]);
    runTool("prettier/bin/prettier.cjs", ["--check", "--log-level", "warn", "."]);
    runTool("eslint/bin/eslint.js", ["--max-warnings", "0"]);
    runTool("typescript/bin/tsc", []);
  },
  rust() {
    const hasCases = Boolean(process.env.STACKWELL_CASES);
    if (!hasCases) console.log("STACKWELL_CASES is not set, so the conformance tests are ignored.");
    run("cargo", [...RUST_TESTS, ...(hasCases ? ["--", "--include-ignored"] : [])]);
  },
  wasm() {
    const capabilities = path.join(root, "build", "webdriver.json");
    const args = [...CHROMIUM_FLAGS, ...(isRoot ? ["--no-sandbox"] : [])];
    mkdirSync(path.dirname(capabilities), { recursive: true });
    writeFileSync(
      capabilities,
      JSON.stringify({ "goog:chromeOptions": { binary: ensureProgram("chromium"), args } }),
    );
    run("cargo", ["test", "--target", WASM_TARGET, "--test", "wasm"], {
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: path.join(ensureBindgen(), "wasm-bindgen-test-runner"),
      CHROMEDRIVER: ensureProgram("chromedriver"),
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
      WASM_BINDGEN_TEST_TIMEOUT: "120",
    });
  },
  engine: () => nodeTests("engine"),
  unit: () => nodeTests("unit"),
  online() {
    ensureProgram("redis");
    nodeTests("online");
  },
  browser() {
    quickChromium();
    nodeTests("browser");
  },
  // Only linted here, and only when named, since their runtime needs a C++ compiler.
  fuzzers() {
    const crate = ["--manifest-path", "fuzz/Cargo.toml"];
    run("cargo", ["fmt", "--check", ...crate]);
    run("cargo", ["clippy", "--quiet", ...crate, "--target-dir", targetFolder, "--", "-D", "warnings"]);
  },
  engines() {
    ensureProgram("firefox");
    ensureProgram("webkitdriver");
    ensureProgram("xvfb");
    nodeTests("engines");
  },
  package() {
    ensureProgram("chromium");
    // Packing rewrites dist/, which the other files read.
    nodeTests("package", 1);
  },
  git() {
    ensureProgram("chromium");
    nodeTests("package/git");
  },
};

/** These run only when named, so that `npm test` needs no other browser and no package registry. */
const NAMED_STAGES = ["fuzzers", "engines", "package", "git"];
const USUAL_STAGES = Object.keys(STAGES).filter((name) => !NAMED_STAGES.includes(name));

/** Compiling wasm keeps one core busy, so the Rust tests compile on the other. @param {string[]} chosen */
async function buildBeside(chosen) {
  const options = { cwd: root, stdio: /** @type {const} */ ("ignore") };
  // If this fails, the rust stage fails the same way, and says why.
  const compiling = chosen.includes("rust") && spawn("cargo", [...RUST_TESTS, "--no-run"], options);
  const compiled = compiling && once(compiling, "exit");
  await build();
  await compiled;
}

await main(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : USUAL_STAGES;
  const unknown = chosen.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown)
    throw new Stop(`There is no stage "${unknown}". The stages: ${Object.keys(STAGES).join(", ")}.`);
  ensureRust();
  /** @type {Record<string, { seconds: number }>} */
  const times = {};
  const needsSite = chosen.some((name) => !["rust", "wasm", "fuzzers"].includes(name));
  for (const name of needsSite ? ["build", ...chosen] : chosen) {
    const began = performance.now();
    console.log(`\n== ${name}`);
    await (STAGES[name] ?? (() => buildBeside(chosen)))();
    times[name] = { seconds: Math.round((performance.now() - began) / 1000) };
    console.log(`== ${name} took ${times[name].seconds} s`);
  }
  console.table(times);
});
