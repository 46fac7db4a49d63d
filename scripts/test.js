// npm test. Arguments name the stages to run, as in `npm test -- lint browser`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { build } from "./lib/build.js";
import { ensureRust } from "./lib/setup.js";
import { Stop, main, root } from "./lib/shell.js";
import { STAGES } from "./lib/stages.js";

/** The others run only when named, so that `npm test` needs no other browser and no package registry. */
const USUAL = ["rust", "wasm", "lint", "engine", "unit", "storage", "online", "sweeps", "layout", "browser"];
const WITHOUT_SITE = ["rust", "wasm", "fuzzers", "workflows"];

/** @param {import("./lib/stages.js").Command} command @param {Buffer[]} [held] takes the output in place of the terminal */
async function execute([program, args, env], held) {
  const output = held ? "pipe" : "inherit";
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", output, output],
  });
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => held?.push(chunk));
  const [status] = await once(child, "close");
  if (status !== 0) throw new Stop(`Failed: ${path.basename(program)} ${args.join(" ")}`);
}

/** @param {string} name @param {import("./lib/stages.js").Command[]} commands @param {boolean} printsAtEnd */
async function runStage(name, commands, printsAtEnd) {
  const began = performance.now();
  /** @type {Buffer[]} */
  const held = [];
  if (!printsAtEnd) console.log(`\n== ${name}`);
  try {
    for (const command of commands) await execute(command, printsAtEnd ? held : undefined);
  } finally {
    if (printsAtEnd) console.log(`\n== ${name}\n${Buffer.concat(held)}`);
    console.log(`== ${name} took ${Math.round((performance.now() - began) / 1000)} s`);
  }
}

function chosenStages() {
  const named = process.argv.length > 2 ? process.argv.slice(2) : ["usual"];
  const chosen = new Set(named.flatMap((name) => (name === "usual" ? USUAL : name)));
  const unknown = [...chosen].find((name) => !Object.hasOwn(STAGES, name));
  if (unknown)
    throw new Stop(`There is no stage "${unknown}". The stages: ${Object.keys(STAGES).join(", ")}.`);
  return [...chosen];
}

await main(async () => {
  const chosen = chosenStages();
  const needsSite = chosen.some((name) => !WITHOUT_SITE.includes(name));
  // Everything is installed first, since two installers cannot run at once.
  ensureRust();
  const commands = Object.fromEntries(chosen.map((name) => [name, STAGES[name]()]));

  const began = performance.now();
  // Deferred, so that Rust is already compiling while the build waits for npm.
  const built = Promise.resolve().then(() => (needsSite ? build() : undefined));
  // The browser stage is half of the work, and leaves gaps that the others fill.
  const others = chosen.filter((name) => name !== "browser");
  const lanes = chosen.includes("browser") ? [["browser"], others] : [others];
  const running = lanes.map(async (lane, index) => {
    for (const name of lane) {
      if (!WITHOUT_SITE.includes(name)) await built;
      await runStage(name, commands[name], index > 0);
    }
  });
  const endings = await Promise.allSettled([built, ...running]);
  console.log(`\nThe build and the tests took ${Math.round((performance.now() - began) / 1000)} s.`);
  for (const ending of endings) if (ending.status === "rejected") throw ending.reason;
});
