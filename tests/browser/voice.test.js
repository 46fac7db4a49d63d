// The title, the figures and the results, as a newcomer meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phone } from "./fingers.js";
import * as h from "./harness.js";
import { playWell } from "./player.js";

/** The page as far as its early title, as it is while the rest is on its way. */
const cutShort = (html) => html.slice(0, html.indexOf(`<script type="module">`));

for (const options of [{}, { ...phone(), locale: "zh-CN", colorScheme: "light" }]) {
  test(`nothing moves when the script takes over the title, in ${options.locale ?? "en"}`, async (t) => {
    const page = await h.openPage(t, options);
    const look = async () => {
      const boxes = await h.boxesOf(page.locator(".title button"));
      return boxes.map(({ x, y, width, height }) => [x, y, width, height].map(Math.round));
    };
    await page.locator(".best:not(:empty)").waitFor();
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector("stackwell-game")
          .shadowRoot.getAnimations()
          .map(({ finished }) => finished),
      ),
    );
    const real = await look();
    await page.route(h.site.url, (route) =>
      route.fulfill({ contentType: "text/html", body: cutShort(h.source("dist/index.html")) }),
    );
    await h.visitAgain(page);
    assert.equal(real.length, 8);
    assert.deepEqual(await look(), real);
  });
}

test("a press on the early title is carried out", async (t) => {
  const page = await (await h.newContext(t)).newPage();
  const press = `<script>document.querySelector("[name=learn]").click()</script>`;
  const body = h.source("dist/index.html").replace(`<script type="module">`, (tag) => press + tag);
  await page.route(h.site.url, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(h.site.url);
  await page.waitForURL(`${h.site.url}#/learn`);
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
