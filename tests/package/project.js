// A user's project outside the checkout, and the checks that every way of installing must pass.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { promisify, stripVTControlCharacters } from "node:util";
import { serve } from "../../scripts/lib/serve.js";
import * as h from "../browser/harness.js";

/** A four-wide gap in four rows. */
export const FUMEN = "v115@9gF8DeF8DeF8DeF8NeAgH";
export const VITE = "vite@8";

/** The environment of a user's shell: without what this checkout's npm and tests have set. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|STACKWELL_|NODE_TEST)/.test(name),
  ),
);

export const scratch = await mkdtemp(path.join(tmpdir(), "stackwell-user-"));
after(() => rm(scratch, { recursive: true, force: true }));

export async function run(cwd, [program, ...args], env = userEnv) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export async function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), text);
  }
}

const PAGE = `<!doctype html><link rel="icon" href="data:,">
  <stackwell-game mode="practice" style="display:block;height:560px"></stackwell-game>`;

export async function install(folder, source, env) {
  await writeFiles(folder, {
    "package.json": JSON.stringify({ name: "blog", private: true, type: "module" }),
    "plain.html": `${PAGE}<script type="module" src="node_modules/stackwell/dist/stackwell.js"></script>`,
    "index.html": `${PAGE}<script type="module" src="/main.js"></script>`,
    // The figures come later, since they would load the game even if its own entry were broken.
    "main.js": `import "stackwell"; import * as core from "stackwell/core"; window.core = core;
      window.loadFigures = () => import("stackwell/figure");`,
  });
  await run(
    folder,
    ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", "--allow-git=root", source, VITE],
    env,
  );
}

/** Runs a server until the test ends, and resolves to the address that it prints. */
export function startServer(t, cwd, [program, ...args], env) {
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.exitCode === null && process.kill(-child.pid));
  return new Promise((resolve, reject) => {
    let output = "";
    child.stdout.on("data", (text) => {
      output += text;
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(output));
      if (address) resolve(address[0]);
    });
    child.on("error", reject).on("exit", () => reject(new Error(`${program} ended: ${output}`)));
  });
}

async function serveFolder(t, folder) {
  const server = await serve(folder);
  t.after(server.close);
  return server.url;
}

/** Plays a piece, opens an on-demand screen, and plays a fumen, which needs the second wasm module. */
export async function assertPlays(t, address) {
  const page = await (await h.newContext(t)).newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await page.locator(".screen").waitFor();
  await h.start(page, { mode: "practice" });
  await h.press(page, "Space");
  assert.equal((await h.state(page)).pieces, 1);

  await h.press(page, "Escape");
  await h.buttonNamed(page, "How to play").click();
  await page.getByRole("heading", { name: "How to play" }).waitFor();

  await h.start(page, { fumen: FUMEN, queue: "IT" });
  await h.press(page, "ArrowRight ArrowRight ArrowRight Space");
  assert.equal((await h.state(page)).lines, 1);
  return { page, requests };
}

async function assertBundlePlays(t, address) {
  const { page } = await assertPlays(t, address);
  const result = await page.evaluate(async (fumen) => {
    const { init, Game, decodeFumen } = window.core;
    await init();
    return [new Game({ queue: "S" }).state().current, (await decodeFumen(fumen))[0].board.length];
  }, FUMEN);
  assert.deepEqual(result, ["S", 4]);

  await h.start(page, { fumen: "", queue: "", mode: "versus" });
  assert.equal(page.workers().length, 1, "the bot thinks in a worker");
  await h.start(page, { mode: "practice" });
  await h.topOut(page);
  await h.buttonNamed(page, "Share").click();
  await page.goto(await page.getByRole("textbox").inputValue());
  await h.buttonNamed(page, "Play the replay").waitFor();

  const solutions = `<stackwell-solutions board="######..../######...." lines="4" queue="*p7"></stackwell-solutions>`;
  await page.evaluate((tag) => (document.body.innerHTML = tag), solutions);
  await page.evaluate(() => window.loadFigures());
  await page.getByText("960 of 5,040 queues").waitFor();
}

/** `installed` gives a promise of the project's folder. */
export function testInstalled(installed, env) {
  test("it plays in a plain page", async (t) => {
    await assertPlays(t, `${await serveFolder(t, await installed())}plain.html`);
  });

  test("it plays under Vite's dev server", async (t) => {
    const command = ["npx", "--no", "--", "vite", "--host", "127.0.0.1"];
    await assertBundlePlays(t, await startServer(t, await installed(), command, env));
  });

  test("it plays in a Vite build, under a path", async (t) => {
    const folder = await installed();
    await run(folder, ["npx", "--no", "--", "vite", "build", "--base", "./"], env);
    await assertBundlePlays(t, `${await serveFolder(t, folder)}dist/`);
  });

  test("npx stackwell serves the game", async (t) => {
    const command = ["npx", "--no", "stackwell"];
    await assertPlays(t, await startServer(t, await installed(), command, { ...env, PORT: "0" }));
  });
}

export const withoutRust = (env) => ({
  ...env,
  PATH: env.PATH.split(path.delimiter)
    .filter((folder) => !["cargo", "rustc"].some((program) => existsSync(path.join(folder, program))))
    .join(path.delimiter),
});
