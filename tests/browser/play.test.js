import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/shell.js";
import * as h from "./harness.js";

test("a newcomer plays Marathon to the end with one key, and the best score outlives a reload", async (t) => {
  const page = await h.openPage(t);
  await h.press(page, "Enter");
  await h.running(page);
  await h.topOut(page);
  const { score, end, mode } = await h.state(page);
  assert.equal(mode, "marathon");
  assert.match(end, /^(block|lock)-out$/);
  assert.match(
    await page.locator(".results").innerText(),
    /Game over[^]*(no room|above the rim)[^]*New best/,
  );
  await h.visitAgain(page);
  await page.getByText(`Best ${score}`).waitFor();
  await h.showModes(page);
  await page.getByLabel("Start level").selectOption("5");
  await page.getByText("No record yet").waitFor();
});

test("Classic is played from its own title, with its own keys, to a white field", async (t) => {
  const page = await h.openPage(t, { query: "?mode=classic", clock: true });
  await page.getByRole("heading", { name: "Stackwell Classic" }).waitFor();
  await h.press(page, "r");
  await page.getByText("Classic scores").waitFor();
  await h.press(page, "r Space");
  await h.running(page);
  await h.start(page, { queue: "OJ" });
  await h.press(page, "j a a d w");
  const { current, next } = await h.state(page);
  assert.deepEqual([current, next], ["J", "O"]);
  assert.equal(await h.column(page), 3);

  await h.press(page, "Space");
  await page.getByText("Paused").waitFor();
  assert.equal(await page.locator(".next canvas").isVisible(), false);
  await h.press(page, "Space");
  while (!(await h.state(page)).over) {
    await h.dispatchKeys(
      page,
      Array(20)
        .fill(["keydown", "keyup"].map((type) => [type, { code: "KeyS" }]))
        .flat(),
    );
    await h.pass(page, 600);
  }
  await page.locator(".results").waitFor();
  assert.equal(
    await page.locator(".board").evaluate((node) => getComputedStyle(node).backgroundColor),
    "rgb(242, 242, 242)",
  );
  await h.settled(page);
  await h.press(page, "Space");
  await page.getByRole("heading", { name: "Stackwell Classic" }).waitFor();
});

test("every default key does its job", async (t) => {
  // Slow handling, so that a tap stays a tap on a busy machine.
  const page = await h.openPage(t, { settings: { das: 500, softDrop: 1 } });
  await h.start(page, { mode: "practice", queue: "TIOL", board: "###....###" });
  await h.press(page, "ArrowLeft ArrowLeft ArrowRight ArrowDown");
  assert.deepEqual(await h.falling(page), [
    [2, 18],
    [3, 18],
    [4, 18],
    [3, 19],
  ]);
  await h.press(page, "ArrowUp x z a");
  assert.deepEqual(await h.falling(page), [
    [3, 17],
    [2, 18],
    [3, 18],
    [3, 19],
  ]);
  await h.press(page, "c Space Shift");
  const { lines, current, hold } = await h.state(page);
  assert.deepEqual({ lines, current, hold }, { lines: 1, current: "T", hold: "O" });
  await h.press(page, "r");
  assert.equal((await h.state(page)).pieces, 0);
});

test("keys hammered at game over leave the result up, and R restarts at once", async (t) => {
  const page = await h.openPage(t, { clock: true });
  await page.clock.pauseAt(Date.now() + 60_000);
  await h.start(page);
  await h.press(page, Array(20).fill("Space").join(" "));
  await h.pass(page, 50);
  await page.locator(".results").waitFor();
  for (let round = 0; round < 15; round++) {
    await h.press(page, "Space ArrowDown Enter x ArrowLeft");
    await h.pass(page, 60);
  }
  assert.equal((await h.state(page)).over, true);
  assert.ok(await page.locator(".results").isVisible());
  await h.press(page, "r");
  assert.equal((await h.state(page)).over, false);
});

test("a direction held through the countdown starts charged", async (t) => {
  const page = await h.openPage(t, { settings: { das: 500, arr: 0 } });
  await h.press(page, "Enter");
  await page.locator(".banner.count").waitFor();
  await page.keyboard.down("ArrowLeft");
  const leftmost = await page.evaluate(async () => {
    const { game } = document.querySelector("stackwell-game");
    while (game.state().time < 2) await new Promise(requestAnimationFrame);
    return game.field().some((cell, index) => index < 400 && index % 10 === 0 && cell & 0x10);
  });
  assert.ok(leftmost);
});

test("a chosen seed sets no record", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { seed: "7" });
  await h.topOut(page);
  await page.getByText("This game sets no record").waitFor();
  await h.visitAgain(page);
  await page.getByText("No record yet").waitFor();
});

test("menus and pause request no frames, and pause covers the field", async (t) => {
  const page = await h.openPage(t, { init: h.countFrames });
  const requestedInAMoment = () => page.evaluate("requestsInFiveFrames()");
  assert.equal(await requestedInAMoment(), 0);
  await h.start(page);
  assert.ok((await requestedInAMoment()) > 0);
  await h.press(page, "p");
  assert.equal(await requestedInAMoment(), 0);
  assert.equal(await page.locator(".board").isVisible(), false);
});

for (const ratio of [1, 1.25, 2.625]) {
  test(`the canvas has one pixel for each device pixel at ratio ${ratio}`, async (t) => {
    const page = await h.openPage(t, { deviceScaleFactor: ratio, viewport: { width: 777, height: 613 } });
    await h.start(page);
    const [pixels, width] = await page
      .locator(".board")
      .evaluate((node) => [node.width, node.getBoundingClientRect().width]);
    assert.equal(pixels % 10, 0);
    assert.ok(Math.abs(pixels - width * ratio) < 0.1);
  });
}

test("a failed load says why, and can be retried", async (t) => {
  const page = await (await h.newContext(t)).newPage();
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(h.site.url);
  assert.match(await page.getByRole("alert").innerText(), /could not be downloaded[^]*503/);
  await page.unrouteAll();
  await h.buttonNamed(page, "Try again").click();
  await page.getByText("No record yet").waitFor();
});

/** Loads the page with the engine held back, and returns what lets it through. */
async function withoutEngine(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(h.site.url, { waitUntil: "commit" });
  return release;
}

test("the menu works before the engine has loaded, and Play waits for it", async (t) => {
  const page = await (await h.newContext(t)).newPage();
  const release = await withoutEngine(page);
  await h.showModes(page);
  await h.buttonNamed(page, "Sprint").click();
  await page.getByLabel("Length").selectOption({ label: "20 lines" });
  await page.locator(".primary").click();
  await page.getByRole("dialog", { name: "Loading…" }).waitFor();
  release();
  await h.running(page);
  assert.equal(await page.locator("[data-stat=linesLeft] dd").innerText(), "20");
});

test("an Enter before the engine has come continues a saved game", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space Escape");
  await h.buttonNamed(page, "Menu").click();
  await page.waitForURL(h.site.url);
  const release = await withoutEngine(page);
  await page.locator(".title").waitFor();
  await h.press(page, "Enter");
  release();
  await h.buttonNamed(page, "Resume").click();
  await h.running(page);
  assert.equal((await h.state(page)).pieces, 1);
});

test("opened from a disk, the page says what to do", async (t) => {
  const page = await (await h.newContext(t)).newPage();
  await page.goto(pathToFileURL(path.join(dist, "index.html")).href);
  assert.match(await page.locator("[role=alert]").textContent(), /npm start[^]*stackwell\.html/);
});

test("where inline scripts are forbidden, the page leads to one that plays", async (t) => {
  const page = await (await h.newContext(t)).newPage();
  await page.route(/(\/|\.html.*)$/, async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self' data: 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.goto(h.site.url);
  await page.getByRole("link", { name: "play here" }).click();
  await page.locator(".title").waitFor();
  await page.goto(`${page.url()}?mode=practice&queue=S`);
  await page.locator(".primary").click();
  await h.running(page);
  assert.equal((await h.state(page)).current, "S");
});

test("what changes without a key is drawn: a fall, the clock, and a call on the game", async (t) => {
  const page = await h.openPage(t);
  const picture = () => page.locator(".board").evaluate((canvas) => canvas.toDataURL());
  await h.start(page, { mode: "practice" });
  await h.frames(page);
  const before = await picture();
  await page.locator("stackwell-game").evaluate(({ game }) => game.input("hardDrop", true, 0));
  await h.frames(page);
  assert.notEqual(await picture(), before);

  await h.start(page, { mode: "sprint" });
  await page
    .locator("[data-stat=stopwatch]")
    .getByText(/0:00\.[1-9]/)
    .waitFor();
  const [spawned, cells] = [await picture(), String(await h.falling(page))];
  while (String(await h.falling(page)) === cells);
  await h.frames(page);
  assert.notEqual(await picture(), spawned);
});
