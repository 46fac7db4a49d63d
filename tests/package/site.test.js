// The pages that the build adds beside the game: the single file, the example post and the iframe page.
import assert from "node:assert/strict";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Bundler } from "../../scripts/lib/bundle.js";
import { serve } from "../../scripts/lib/serve.js";
import { dist } from "../../scripts/lib/shell.js";
import { selfContainedScript } from "../../scripts/lib/single-file.js";
import * as h from "../browser/harness.js";
import { assertPlays, scratch } from "./project.js";

test("stackwell.html plays alone from a disk, and asks for nothing else", async (t) => {
  const file = path.join(scratch, "my game.html");
  await copyFile(path.join(dist, "stackwell.html"), file);
  const address = pathToFileURL(file).href;
  const { requests } = await assertPlays(t, address);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("data:")),
    [address],
  );
});

test("a single file can carry a worker with its own wasm, and any text", async (t) => {
  const bundler = new Bundler();
  const text = "</script><!-- 硬降 $&";
  const urlOf = (name) => `new URL("./${name}", import.meta.url)`;
  const wasm = bundler.addHashed("empty", ".wasm", new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]));
  const work = `await WebAssembly.compileStreaming(fetch(${urlOf(wasm)})); postMessage("${text}");`;
  const worker = urlOf(bundler.addHashed("worker", ".js", work));
  bundler.files.set(
    "main.js",
    `new Worker(${worker}, { type: "module" }).onmessage = (e) => (window.said = e.data);`,
  );
  const file = path.join(scratch, "worker.html");
  await writeFile(
    file,
    `<meta charset="utf-8"><script type="module">${selfContainedScript(bundler.files, "main.js")}</script>`,
  );
  const page = await (await h.newContext(t)).newPage();
  await page.goto(pathToFileURL(file).href);
  assert.equal(await (await page.waitForFunction(() => window.said)).jsonValue(), text);
});

test("the iframe page plays offline, and the single file is not stored", async (t) => {
  assert.doesNotMatch(await readFile(path.join(dist, "service-worker.js"), "utf8"), /stackwell\.html/);
  const server = await serve(dist);
  t.after(server.close);
  const page = await (await h.newContext(t, { serviceWorkers: "allow" })).newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  await page.goto(`${server.url}embed.html?mode=practice&queue=SZ`);
  await h.start(page);
  assert.equal((await h.state(page)).current, "S");
});

test("the example post's diagrams are solved as their captions say", async (t) => {
  const page = await (await h.newContext(t, { settings: { softDrop: 40 } })).newPage();
  await page.goto(`${h.site.url}example.html`);
  const solutions = [
    ["x", "x Space"],
    ["ArrowRight ArrowRight ArrowRight ArrowRight Space ArrowRight ArrowRight z", "z Space"],
  ];
  for (const [index, [approach, spin]] of solutions.entries()) {
    const diagram = page.locator("stackwell-game").nth(index);
    await diagram.scrollIntoViewIfNeeded();
    await diagram.evaluate((element) => element.start());
    await h.press(page, approach);
    await page.keyboard.down("ArrowDown");
    const hasLanded = ({ game }) =>
      game
        .field()
        .slice(0, 10)
        .some((cell) => cell & 0x10);
    await page.waitForFunction(hasLanded, await diagram.elementHandle());
    await page.keyboard.up("ArrowDown");
    await h.press(page, spin);
    assert.equal(await diagram.evaluate(({ game }) => game.state().end), "goal");
  }
});
