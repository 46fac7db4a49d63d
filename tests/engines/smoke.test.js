// One short visit in each browser engine. Screenshots go to build/screenshots/.
import assert from "node:assert/strict";
import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.js";
import { dist, root } from "../../scripts/lib/shell.js";
import { launchChromiumDriver, launchFirefox } from "./drivers.js";
import { until } from "./until.js";
import { launchWebKit } from "./webkit.js";

/** Each resolves to a driver: goto(url), evaluate(function, ...args), press(key), screenshot(), close(). */
const ENGINES = { chromium: launchChromiumDriver, firefox: launchFirefox, webkit: launchWebKit };

// These run in the page.
const gameState = () => document.querySelector("stackwell-game").game?.state();
const textOf = (selector) =>
  document.querySelector("stackwell-game").shadowRoot?.querySelector(selector)?.textContent;
const phase = () => document.querySelector("stackwell-game").shadowRoot?.querySelector(".root").dataset.phase;
const skipLesson = () =>
  document.querySelector("stackwell-game").shadowRoot.querySelector(".lesson button").click();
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
  await shown(".lesson button");
  await driver.evaluate(skipLesson);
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

/** Runs in Node and in the page. */
async function playBack(address, replays) {
  const { init, Game } = await import(address);
  await init();
  return replays.map((text) => {
    const game = Game.fromReplay(text);
    game.tick(1e9);
    return JSON.stringify([game.state(), [...game.field().slice(0, 400)]]);
  });
}

/** tests/frozen.rs holds the same replays to their results natively. */
async function frozenReplays(driver, url) {
  const folder = path.join(root, "tests", "samples");
  const names = (await readdir(folder)).filter((file) => file.endsWith(".replay"));
  const replays = await Promise.all(names.map((file) => readFile(path.join(folder, file), "utf8")));
  const expected = await playBack(pathToFileURL(path.join(dist, "core.js")).href, replays);
  assert.ok(expected.length >= 6);
  assert.deepEqual(await driver.evaluate(playBack, `${url}core.js`, replays), expected);
}

async function embeddedPuzzle(driver, url) {
  await driver.goto(`${url}embed.html?fumen=v115@bhC8DeC8JeAgH&queue=I&goal=perfect-clear`);
  await until("the diagram", () => driver.evaluate(textOf, ".words strong"));
  await driver.evaluate(() => document.querySelector("stackwell-game").start());
  await driver.press("Space");
  await until(
    "the puzzle to be solved",
    async () => (await driver.evaluate(textOf, ".words strong")) === "Solved!",
  );
}

async function botMove(driver, url) {
  await driver.goto(`${url}embed.html?mode=versus`);
  await until("the menu", () => driver.evaluate(textOf, ".title .primary"));
  await driver.evaluate(() => document.querySelector("stackwell-game").start());
  // Left to gravity, its first piece would take twenty seconds to reach the floor.
  const hasLanded = () => {
    const element = document.querySelector("stackwell-game");
    const board = element.shadowRoot.querySelector(".rival .board");
    const cell = board.width / 10;
    const row = board.getContext("2d").getImageData(0, board.height - 0.75 * cell, board.width, 1).data;
    const solid = [...Array(10).keys()].some((x) => row[4 * Math.floor((x + 0.5) * cell) + 3] === 255);
    return solid && element.game.state().time;
  };
  const time = await until("the bot's first piece", async () => {
    if ((await driver.evaluate(phase)) === "paused") await driver.press("Enter");
    return driver.evaluate(hasLanded);
  });
  assert.ok(time < 18000, `${time} ms`);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const server = await serve(dist);
    t.after(() => server.close());
    const driver = await launch();
    t.after(() => driver.close());
    await t.test("plays by keyboard to the end, and keeps the record", () => smoke(name, driver, server.url));
    await t.test("plays the frozen replays alike", () => frozenReplays(driver, server.url));
    await t.test("solves an embedded puzzle", () => embeddedPuzzle(driver, server.url));
    await t.test("sees the bot move", () => botMove(driver, server.url));
  });
}
