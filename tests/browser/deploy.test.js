// A deploy takes away the files that an open page has yet to load.
import assert from "node:assert/strict";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { openBlog } from "./blog.js";
import { buildNamed } from "./builds.js";
import * as h from "./harness.js";

const builds = { one: await buildNamed("one"), two: await buildNamed("two") };

async function host(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "stackwell-"));
  const server = await serve(folder);
  t.after(() => (server.close(), rm(folder, { recursive: true })));
  async function deploy(version) {
    for (const name of await readdir(folder)) await rm(path.join(folder, name));
    for (const [name, contents] of builds[version]) await writeFile(path.join(folder, name), contents);
  }
  await deploy("one");
  return { url: server.url, deploy };
}

/** Ends the game in one go, so that nothing is asked for before its end. */
const dropAll = (page) =>
  page.evaluate(() => {
    const element = document.querySelector("stackwell-game");
    while (!element.game.state().over)
      for (const type of ["keydown", "keyup"])
        element.dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
    return element.game.state().score;
  });

async function assertResult(page, score) {
  await page.locator(".results").getByText("New best!").waitFor();
  assert.deepEqual(
    [await page.locator(".headline strong").innerText(), await page.evaluate(() => window.version)],
    [String(score), "two"],
  );
  await h.settled(page);
}

test("an embed shows its result from the new build, and leaves the article as it was", async (t) => {
  const { url, deploy } = await host(t);
  const body = `<script type="module" src="${url}stackwell.js"></script><stackwell-game></stackwell-game><textarea></textarea>`;
  const { page } = await openBlog(t, body);
  await page.locator("textarea").fill("A comment, half written");
  await h.start(page);
  await deploy("two");
  const score = await dropAll(page);
  await assertResult(page, score);
  await h.press(page, "r");
  await h.running(page);
  await h.press(page, "Space p");
  await h.buttonNamed(page, "Menu").click();
  await h.buttonNamed(page, "Records").click();
  assert.equal(await page.locator(".records dd").first().textContent(), "1");
  assert.equal(await page.locator("textarea").inputValue(), "A comment, half written");

  await page.locator(".back").click();
  await page.locator("stackwell-game").evaluate((node) => node.setAttribute("lang", "zh"));
  await h.buttonNamed(page, "继续 马拉松").waitFor();
});

test("an iframe keeps its paused game across a deploy", async (t) => {
  const { url, deploy } = await host(t);
  const page = await (await h.newContext(t)).newPage();
  await page.goto(`${url}embed.html`);
  await h.start(page);
  await h.press(page, "Space p");
  await deploy("two");
  await h.buttonNamed(page, "Settings").click();
  await page.getByLabel("Ghost piece").waitFor();
  await page.locator(".back").click();
  await h.buttonNamed(page, "Resume").waitFor();
  assert.deepEqual([(await h.state(page)).pieces, await page.evaluate(() => window.version)], [1, "two"]);
});

test("the game's own page, before it has a service worker, reloads onto its result", async (t) => {
  const { url, deploy } = await host(t);
  const page = await (await h.newContext(t)).newPage();
  await page.goto(url);
  await h.start(page);
  await deploy("two");
  await assertResult(page, await dropAll(page));
  assert.equal((await h.kept(page, "history")).length, 1);
});
