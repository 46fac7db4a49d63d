// The title, the figures and the results, as a newcomer meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as h from "./harness.js";
import { playWell } from "./player.js";

test("until the script has come the page shows the logo, and then only the title", async (t) => {
  const page = await h.openPage(t);
  const logos = () => page.getByRole("img", { name: "Stackwell" }).count();
  assert.equal(await logos(), 1);
  const html = h.source("dist/index.html");
  const body = html.slice(0, html.indexOf(`<script type="module">`));
  await page.route(h.site.url, (route) => route.fulfill({ contentType: "text/html", body }));
  await h.visitAgain(page);
  assert.deepEqual([await logos(), await page.getByRole("button").count()], [1, 0]);
});

test("training finesse starts a new practice, and leaves an unfinished one alone", async (t) => {
  const page = await h.openPage(t, {
    query: "#/play?mode=practice&rules=retro",
    settings: { sprintLines: 20 },
  });
  await h.buttonNamed(page, "Resume").click();
  await h.press(page, "Space Escape");
  await h.buttonNamed(page, "Menu").click();
  await h.start(page, { mode: "sprint" });
  await playWell(page);
  await h.settled(page);
  await page.getByRole("button", { name: /^Train finesse/ }).click();
  await page.waitForURL(/mode=practice/);
  const { rules, pieces } = await h.state(page);
  assert.deepEqual([rules, pieces], ["modern", 0]);
});

test("a sprint leads with lines left; its result stands beside the board, with a rank and a next step", async (t) => {
  const page = await h.openPage(t, { settings: { mode: "sprint", sprintLines: 20 }, clock: true });
  await h.start(page);
  const sizes = await page
    .locator(".stats dd")
    .evaluateAll((nodes) =>
      nodes.map((node) => [parseFloat(getComputedStyle(node).fontSize), node.textContent]),
    );
  const [largest, next] = sizes.sort(([one], [other]) => other - one);
  assert.deepEqual([largest[1], largest[0] > 1.4 * next[0]], ["20", true]);
  await playWell(page);
  await h.settled(page);
  h.assertApart(
    await h.boxesOf(page.locator(".results .rank, .results .headline, .well")),
    h.DESKTOP.viewport,
  );
  assert.equal(await page.locator(".rank b").innerText(), "World class");
  await page.locator(".next-step").click();
  await page.waitForURL(/#\/(play\?mode=practice|training)/);
});

test("the playfield's settings show in the preview, and then in a game", async (t) => {
  const page = await h.openPage(t, { query: "?mode=sprint" });
  const board = async () => (await page.locator(".board").last().boundingBox()).height;
  await h.buttonNamed(page, "Settings").click();
  await h.buttonNamed(page, "Playfield").click();
  const sample = page.locator(".sample");
  const pictures = new Set([String(await sample.screenshot())]);
  for (const change of [
    () => page.getByLabel("Grid").selectOption("None"),
    () => page.getByRole("slider", { name: "Ghost" }).fill("200"),
    () => page.getByRole("slider", { name: "Board size" }).fill("60"),
    () => h.buttonNamed(page, "PPS").click(),
  ]) {
    await change();
    await h.frames(page);
    pictures.add(String(await sample.screenshot()));
  }
  assert.equal(pictures.size, 5);
  await h.visitAgain(page, "?mode=sprint");
  await h.start(page);
  assert.ok((await board()) < 0.6 * h.DESKTOP.viewport.height);
  assert.deepEqual(
    [await page.locator("[data-stat=pps]").count(), await page.locator("[data-stat=kpp]").count()],
    [0, 1],
  );
});
