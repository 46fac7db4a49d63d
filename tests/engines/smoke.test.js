// One short visit in each browser engine. Screenshots go to build/screenshots/.
import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { dist, root } from "../../scripts/lib/shell.js";
import { until } from "./until.js";
import { launchWebKit } from "./webkit.js";

/** Each resolves to a driver: goto(url), evaluate(function, ...args), press(key), screenshot(), close(). */
const ENGINES = { webkit: launchWebKit };

// These run in the page.
const gameState = () => document.querySelector("stackwell-game").game?.state();
const textOf = (selector) =>
  document.querySelector("stackwell-game").shadowRoot?.querySelector(selector)?.textContent;
const phase = () => document.querySelector("stackwell-game").shadowRoot?.querySelector(".root").dataset.phase;
function collectErrors() {
  window.errors = [];
  addEventListener("error", (event) => window.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
}

async function smoke(name, driver, url) {
  const state = () => driver.evaluate(gameState);
  const shown = (selector) => until(selector, () => driver.evaluate(textOf, selector));
  const assertNoErrors = async () => assert.deepEqual(await driver.evaluate(() => window.errors), []);
  async function load() {
    await driver.goto(url);
    await driver.evaluate(collectErrors);
  }
  async function photograph(screen) {
    const folder = path.join(root, "build", "screenshots");
    // The picture is of the last frame painted, which can be behind the DOM.
    await driver.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await mkdir(folder, { recursive: true });
    await writeFile(path.join(folder, `${name}-${screen}.png`), await driver.screenshot());
  }
  /** On a busy machine a long frame pauses the game, so this resumes it when it must. */
  const playUntil = (what, keys, isDone) =>
    until(what, async () => {
      const isPaused = (await driver.evaluate(phase)) === "paused";
      for (const key of isPaused ? ["Enter"] : keys) await driver.press(key);
      const now = await state();
      return now && isDone(now) && now;
    });

  await load();
  await shown(".title .best");
  await photograph("title");
  await driver.press("Enter");
  await playUntil("the first piece", [], ({ time }) => time > 0);
  const left = ["ArrowUp", ...Array(5).fill("ArrowLeft"), "Space"];
  const atWall = ({ lastLock }) => lastLock?.cells.some(([x]) => x === 0);
  await playUntil("a piece to lock at the left wall", left, atWall);
  await playUntil("a held piece", ["c"], ({ hold }) => hold);
  await playUntil("four pieces", ["ArrowRight", "Space"], ({ pieces }) => pieces >= 4);
  await photograph("game");

  const { score } = await playUntil("the end of the game", ["Space"], ({ over }) => over);
  const figure = score.toLocaleString("en");
  assert.ok(score > 0);
  assert.equal(await shown(".results .headline strong"), figure);
  await photograph("results");
  await assertNoErrors();

  await load();
  const best = await shown(".title .best");
  assert.ok(best.includes(figure), `"${best}" should show the saved score, ${figure}`);
  await assertNoErrors();
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} plays a game by keyboard to its end, and keeps the record after a reload`, async (t) => {
    const server = await serve(dist);
    t.after(() => server.close());
    const driver = await launch();
    t.after(() => driver.close());
    await smoke(name, driver, server.url);
  });
}
