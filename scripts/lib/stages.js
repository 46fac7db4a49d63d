// The stages of npm test: what each must find installed, and what it runs.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CHROMIUM_FLAGS, ensureProgram, quickChromium } from "./browsers.js";
import {
  BINDGEN_CRATE,
  WASM_TARGET,
  ensureActionlint,
  ensureRustLinters,
  ensureWasmTestRunner,
} from "./setup.js";
import { root, targetFolder } from "./shell.js";

/** @typedef {[program: string, args: string[], env?: NodeJS.ProcessEnv]} Command */

/** @param {string} file under node_modules/ @param {string[]} args @returns {Command} */
const tool = (file, ...args) => [process.execPath, [path.join("node_modules", file), ...args]];

/** @param {string[]} args @returns {Command} */
const clippy = (...args) => ["cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]];

/** @param {string} folder under tests/ */
function testFiles(folder) {
  const files = readdirSync(path.join(root, "tests", folder)).filter((file) => file.endsWith(".test.js"));
  return files.map((file) => path.join("tests", folder, file));
}

/** @param {string} folder @param {number} [atOnce] how many files run together @returns {Command[]} */
const nodeTests = (folder, atOnce = 2) => [
  [
    process.execPath,
    ["--test", "--test-reporter=spec", `--test-concurrency=${atOnce}`, ...testFiles(folder)],
  ],
];

/** These mostly wait, so they fill the gaps that the other browser tests leave. @type {Record<string, string>} */
const STAGE_OF = { monkey: "sweeps", offline: "sweeps", layout: "layout" };

/** @param {string} stage @param {number} atOnce @returns {Command[]} */
function browserTests(stage, atOnce) {
  quickChromium();
  const runner = path.join("scripts", "lib", "second-try.js");
  const files = testFiles("browser").filter(
    (file) => (STAGE_OF[path.basename(file, ".test.js")] ?? "browser") === stage,
  );
  return [[process.execPath, [runner, `--test-concurrency=${atOnce}`, ...files]]];
}

/** Each installs what it lacks, and returns its commands. @type {Record<string, () => Command[]>} */
export const STAGES = {
  rust() {
    const hasCases = Boolean(process.env.STACKWELL_CASES);
    if (!hasCases) console.log("STACKWELL_CASES is not set, so the conformance tests are ignored.");
    // Real games are ignored tests too, but have a folder of their own.
    const skipped = process.env.STACKWELL_REPLAYS ? [] : ["--skip", "real_"];
    const ignored = hasCases ? ["--", "--include-ignored", ...skipped] : [];
    return [["cargo", ["test", "--quiet", "--all-features", ...ignored]]];
  },
  lint() {
    ensureRustLinters();
    return [
      ["cargo", ["fmt", "--check"]],
      clippy("--all-features", "--all-targets"),
      clippy("--all-features", "--target", WASM_TARGET, "--lib", "--test", "wasm"),
      ["cargo", ["fmt", "--check", ...BINDGEN_CRATE.slice(0, 2)]],
      clippy(...BINDGEN_CRATE),
      tool("prettier/bin/prettier.cjs", "--check", "--log-level", "warn", "."),
      tool("eslint/bin/eslint.js", "--max-warnings", "0"),
      tool("typescript/bin/tsc"),
    ];
  },
  wasm() {
    const capabilities = path.join(root, "build", "webdriver.json");
    // The test runner adds --no-sandbox, as Playwright does, so neither root nor Ubuntu's AppArmor stops Chromium.
    const options = { binary: ensureProgram("chromium"), args: CHROMIUM_FLAGS };
    mkdirSync(path.dirname(capabilities), { recursive: true });
    writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": options }));
    const env = {
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: ensureWasmTestRunner(),
      CHROMEDRIVER: ensureProgram("chromedriver"),
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
      WASM_BINDGEN_TEST_TIMEOUT: "120",
    };
    return [["cargo", ["test", "--profile", "dev", "--target", WASM_TARGET, "--test", "wasm"], env]];
  },
  engine: () => nodeTests("engine"),
  unit: () => nodeTests("unit"),
  storage: () => nodeTests("storage"),
  online() {
    ensureProgram("redis");
    return nodeTests("online");
  },
  sweeps: () => browserTests("sweeps", 1),
  layout: () => browserTests("layout", 1),
  browser: () => browserTests("browser", 2),
  // Only linted here: scripts/fuzz.js runs them.
  fuzzers() {
    ensureRustLinters();
    const crate = ["--manifest-path", "fuzz/Cargo.toml"];
    return [
      ["cargo", ["fmt", "--check", ...crate]],
      clippy(...crate, "--no-default-features", "--target-dir", targetFolder),
    ];
  },
  workflows() {
    const folder = path.join(".github", "workflows");
    return [
      [ensureActionlint(), readdirSync(path.join(root, folder)).map((file) => path.join(folder, file))],
    ];
  },
  engines() {
    for (const name of /** @type {const} */ (["chromium", "firefox", "webkitdriver", "xvfb"]))
      ensureProgram(name);
    return nodeTests("engines");
  },
  package() {
    quickChromium();
    // Packing rewrites build/types/, which another file reads.
    return nodeTests("package", 1);
  },
  blogs() {
    quickChromium();
    ensureProgram("hugo");
    return nodeTests("blogs");
  },
  git() {
    quickChromium();
    return nodeTests("package/git");
  },
};
