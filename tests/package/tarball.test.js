import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { FUMEN, install, run, scratch, testInstalled, userEnv, withoutRust, writeFiles } from "./project.js";

const env = withoutRust(userEnv);

async function packAndInstall() {
  const output = await run(root, ["npm", "pack", "--silent", "--pack-destination", scratch]);
  const folder = path.join(scratch, "blog");
  await install(folder, path.join(scratch, output.trim().split("\n").at(-1)), env);
  return folder;
}
let installing;
const installed = () => (installing ??= packAndInstall());

test("the tarball installs without Rust, and without what a blog never uses", async () => {
  const folder = await installed();
  await assert.rejects(run(folder, ["cargo", "--version"], env), /ENOENT/);
  const lock = JSON.parse(await readFile(path.join(folder, "package-lock.json"), "utf8"));
  assert.deepEqual(
    Object.keys(lock.packages).filter((name) => /redis|resvg/.test(name)),
    [],
  );
  await assert.rejects(readFile(path.join(folder, "node_modules/stackwell/dist/stackwell.html")), /ENOENT/);
  const command = ["npx", "--no", "--", "stackwell"];
  await assert.rejects(
    run(folder, [...command, "figures", ".", "--png"], env),
    /npm install @resvg\/resvg-js/,
  );
  await assert.rejects(
    run(folder, command, { ...env, REDIS_URL: "redis://127.0.0.1:1" }),
    /npm install ioredis/,
  );
});

testInstalled(installed, env);

test("in Node the element imports harmlessly, and the engine runs", async () => {
  const script = `import "stackwell"; import "stackwell/figure";
    import { init, Game, decodeFumen } from "stackwell/core";
    await init();
    console.log(new Game({ queue: "Z" }).state().current + (await decodeFumen("${FUMEN}")).length);`;
  assert.equal(await run(await installed(), ["node", "--input-type=module", "-e", script], env), "Z1\n");
});

test("the command explains itself, and refuses what it does not know", async () => {
  const command = ["npx", "--no", "--", "stackwell"];
  assert.match(await run(await installed(), [...command, "--help"], env), /PORT/);
  await assert.rejects(run(await installed(), [...command, "--prot"], env), /no argument "--prot"/);
});

test("the types accept right use and reject wrong use", async () => {
  const folder = await installed();
  await writeFiles(folder, {
    "use.ts": `import "stackwell";
      import type { StackwellAttributes } from "stackwell";
      import { init, Game, decodeFumen, type State } from "stackwell/core";
      await init();
      const state: State = new Game({ mode: "practice", handling: { das: 100 } }).state();
      const rows: string[] = (await decodeFumen(""))[0].board;
      const element = document.createElement("stackwell-game");
      await element.start();
      element.addEventListener("lineclear", (event) => event.detail.lines.toFixed());
      element.addEventListener("click", (event) => event.clientX);
      // @ts-expect-error
      element.addEventListener("start", (event) => event.detail.nothing);
      // @ts-expect-error
      element.game?.input("jump", true, 0);
      // @ts-expect-error
      const attributes: StackwellAttributes = { theme: "pink" };`,
  });
  const tsc = ["node", path.join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "use.ts"];
  await run(folder, [...tsc, "--module", "nodenext"], env);
  await run(folder, [...tsc, "--module", "esnext", "--moduleResolution", "bundler"], env);
});
