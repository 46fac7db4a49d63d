import assert from "node:assert/strict";
import { test } from "node:test";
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
  await page.reload();
  await page.getByText(`Best ${score}`).waitFor();
  await page.getByLabel("Start level").selectOption("5");
  await page.getByText("No record yet").waitFor();
});

test("Classic is played from its own title, with its own keys, to a white field", async (t) => {
  const page = await h.openPage(t, { query: "?mode=classic" });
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
  while (!(await h.state(page)).over) await h.press(page, "s s s s s s");
  await page.locator(".results").waitFor();
  assert.equal(
    await page.locator(".board").evaluate((node) => getComputedStyle(node).backgroundColor),
    "rgb(242, 242, 242)",
  );
  await page.waitForTimeout(700);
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
  const page = await h.openPage(t);
  await h.start(page);
  await h.topOut(page);
  for (let round = 0; round < 15; round++) {
    await h.press(page, "Space ArrowDown Enter x ArrowLeft");
    await page.waitForTimeout(60);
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
  await page.reload();
  await page.getByText("No record yet").waitFor();
});

test("menus and pause request no frames, and pause covers the field", async (t) => {
  const page = await h.openPage(t, { init: h.countFrames });
  const requestedInAMoment = async () => {
    const before = await page.evaluate("framesRequested");
    await page.waitForTimeout(300);
    return (await page.evaluate("framesRequested")) - before;
  };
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
