import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { buildNamed } from "./builds.js";
import * as h from "./harness.js";

const FOLDER = "games/stack well/";
const helpChunk = (files) => [...files.keys()].find((name) => /^help-\w+\.js$/.test(name));

/** A server of its own, which a test takes offline by closing it. */
async function host(t, options) {
  const top = await mkdtemp(path.join(tmpdir(), "stackwell-"));
  const server = await serve(top);
  const context = await h.newContext(t, { serviceWorkers: "allow", ...options });
  t.after(() => (server.close(), rm(top, { recursive: true })));
  return {
    ...server,
    async deploy(files, folder = FOLDER) {
      await rm(path.join(top, folder), { recursive: true, force: true });
      await mkdir(path.join(top, folder), { recursive: true });
      for (const [name, contents] of files) await writeFile(path.join(top, folder, name), contents);
    },
    async visit(address = FOLDER) {
      const page = await context.newPage();
      await page.goto(server.url + address);
      return page;
    },
  };
}

const controlled = (page) =>
  page.waitForFunction(
    (script) => navigator.serviceWorker.controller?.scriptURL === script,
    new URL("service-worker.js", page.url()).href,
  );

const cachedNames = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url.split("/").pop());
  });

async function installed(t) {
  const server = await host(t);
  const files = await buildNamed("one");
  await server.deploy(files);
  const page = await server.visit();
  await h.start(page, { mode: "practice" });
  await controlled(page);
  while ((await cachedNames(page)).includes("partial")) await page.waitForTimeout(200);
  return { server, page, files };
}

/** Looks for an update, and resolves to the state in which the new worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });

const versionOf = (page) => page.evaluate(() => window.version);
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function assertPlays(page) {
  await h.start(page);
  await h.press(page, "Space");
  assert.equal((await h.state(page)).pieces, 1);
}

async function assertHelpOpens(page) {
  await page.locator("stackwell-game").evaluate((game) => game.pause());
  await h.buttonNamed(page, "How to play").click();
  await page.getByRole("heading", { name: "How to play" }).waitFor();
}

test("after one visit the game and its on-demand screens work offline, at any of its addresses", async (t) => {
  const { server, page, files } = await installed(t);
  const cached = await cachedNames(page);
  assert.deepEqual([...cached, "service-worker.js"].sort(), [...files.keys()].sort());
  server.close();
  await assertHelpOpens(page);
  await page.reload();
  await assertPlays(page);
  for (const address of ["?mode=practice#top", "index.html?mode=practice"]) {
    const other = await server.visit(FOLDER + address);
    await assertPlays(other);
    assert.equal((await h.state(other)).mode, "practice");
  }
});

test("an update leaves a game on its own build, and takes over at the next load", async (t) => {
  const { server, page } = await installed(t);
  await h.press(page, "Space");
  await server.deploy(await buildNamed("two"));
  assert.equal(await update(page), "activated");
  server.close();

  const newer = await server.visit();
  assert.equal(await versionOf(newer), "two");
  await assertPlays(newer);
  await assertHelpOpens(newer);

  assert.equal(await versionOf(page), "one");
  assert.equal((await h.state(page)).pieces, 1);
  assert.match(await page.evaluate(async () => (await fetch("stackwell.js")).text()), /version="one"$/);
  await assertHelpOpens(page);

  await page.reload();
  assert.equal(await versionOf(page), "two");
  for (let loads = 0; (await cacheNames(page)).length > 1; loads++) {
    assert.ok(loads < 20, "the old build is deleted once no tab uses it");
    await page.reload();
  }
});

test("a half-finished deploy is never cached, and is taken once it is whole", async (t) => {
  const { server, page, files } = await installed(t);
  const next = await buildNamed("two");
  const before = await cacheNames(page);
  for (const late of ["index.html", "stackwell.js", helpChunk(next)]) {
    const half = new Map(next);
    if (files.has(late)) half.set(late, files.get(late));
    else half.delete(late);
    await server.deploy(half);
    assert.equal(await update(page), "redundant", late);
    assert.deepEqual(await cacheNames(page), before);
  }
  await page.reload();
  assert.equal(await versionOf(page), "one");
  await assertPlays(page);
  await server.deploy(next);
  assert.equal(await update(page), "activated");
});

test("other pages, caches and copies of the game on the origin are left alone", async (t) => {
  const { server, page } = await installed(t);
  await page.evaluate(() => caches.open("blog"));
  await server.deploy(new Map([["index.html", "<h1>Notes</h1>"]]), `${FOLDER}notes/`);
  assert.equal(await (await server.visit(`${FOLDER}notes/`)).textContent("h1"), "Notes");

  await server.deploy(await buildNamed("inner"), `${FOLDER}inner/`);
  const inner = await server.visit(`${FOLDER}inner/`);
  await controlled(inner);
  server.close();
  await page.reload();
  await inner.reload();
  assert.deepEqual([await versionOf(page), await versionOf(inner)], ["one", "inner"]);
  assert.ok((await cacheNames(page)).includes("blog"));
});

test("the page links a manifest whose icons have the sizes that it states", async (t) => {
  const { page } = await installed(t);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons } = JSON.parse(data);
  const sizes = await page.evaluate(async (list) => {
    const load = async ({ src }) => createImageBitmap(await (await fetch(src)).blob());
    return (await Promise.all(list.map(load))).map(({ width, height }) => `${width}x${height}`);
  }, icons);
  assert.deepEqual(sizes, ["192x192", "512x512", "512x512"]);
  assert.deepEqual(
    sizes,
    icons.map((icon) => icon.sizes),
  );
});

test("the page follows the game's language and colours", async (t) => {
  const page = await h.openPage(t, { locale: "zh-CN", colorScheme: "light" });
  const look = () =>
    page.evaluate(() => [
      document.documentElement.lang,
      getComputedStyle(document.documentElement).backgroundColor,
      document.querySelector("meta[name=theme-color]").content,
    ]);
  const [language, ...colours] = await look();
  assert.match(language, /^zh/);
  assert.deepEqual(colours, ["rgb(243, 236, 220)", "#f3ecdc"]);
  await h.start(page, { mode: "classic", lang: "en" });
  assert.deepEqual(await look(), ["en", "rgb(0, 0, 0)", "#000"]);
});

test("a set-up that fails is tried again, and the player is told when the game is ready", async (t) => {
  const server = await host(t, { clock: true });
  const files = await buildNamed("one");
  await server.deploy(new Map([...files].filter(([name]) => !name.startsWith("music-"))));
  const page = await server.visit();
  await page.locator(".title").waitFor();
  const failed = page.context().waitForEvent("serviceworker");
  await h.pass(page, 4100);
  await failed;
  while (await page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean)));
  const told = page.getByText("Stackwell is ready to play offline");
  assert.equal(await told.count(), 0);
  await server.deploy(files);
  await page.clock.fastForward(20_000);
  await told.waitFor();
  server.close();
  await page.reload();
  await assertPlays(page);
});

test("under Save-Data only the plain game is kept, and it plays offline to its result", async (t) => {
  const init = () => Object.defineProperty(navigator.connection, "saveData", { value: true });
  const server = await host(t, { clock: true, init });
  await server.deploy(await buildNamed("one"));
  const page = await server.visit();
  await page.locator(".title").waitFor();
  await h.pass(page, 4100);
  await page.getByText("The plain game is ready").waitFor();
  assert.deepEqual(
    (await cachedNames(page)).filter((name) => /^(bot|drills|online)-/.test(name)),
    [],
  );
  server.close();
  await page.reload();
  await assertPlays(page);
  await h.topOut(page);
});
