// The page's budgets: bytes to the first piece, the delay from key to picture, and rest when idle.
import { gzipSync } from "node:zlib";
import { launchChromium } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/serve.js";
import { dist } from "../scripts/lib/shell.js";
import { median, report } from "./report.js";

/** @typedef {import("playwright-core").Page} Page */

const BUDGET_KB = 100;
const PRESSES = 100;

/** @param {Page} page @param {string} url */
async function firstLoad(page, url) {
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on(
    "response",
    (response) => /\.(png|svg|webmanifest)$/.test(response.url()) || bodies.push(response.body()),
  );
  await page.goto(url);
  await page.keyboard.press("Enter");
  await page.waitForFunction(`document.querySelector("stackwell-game").game?.state().time > 0`);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  const kB = sizes.reduce((sum, size) => sum + size) / 1000;
  report("Gzipped bytes to the first piece", `${kB.toFixed(1)} kB`, {
    target: `${BUDGET_KB} kB`,
    met: kB <= BUDGET_KB,
  });
  report("Requests to the first piece", String(sizes.length), { target: "4", met: sizes.length <= 4 });
}

/** Notes, for each press, how long and how many frames pass before the board's canvas is drawn on. @param {Page} page */
async function pressToDraw(page) {
  const probe = await page.evaluateHandle(() => {
    const seen = { frames: /** @type {number[]} */ ([]), delays: /** @type {number[]} */ ([]) };
    const request = window.requestAnimationFrame;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    let pressedAt = 0;
    let frames = 0;
    addEventListener("keydown", (event) => ([pressedAt, frames] = [event.timeStamp, 0]), true);
    window.requestAnimationFrame = (callback) => request((stamp) => (frames++, callback(stamp)));
    CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...args) {
      if (pressedAt && this.canvas.className === "board") {
        seen.frames.push(frames);
        seen.delays.push(performance.now() - pressedAt);
        pressedAt = 0;
      }
      Reflect.apply(drawImage, this, args);
    };
    return seen;
  });
  // With no gravity, only a press can cause a draw.
  await page.evaluate(
    `{ const game = document.querySelector("stackwell-game"); game.setAttribute("mode", "practice"); game.start(); }`,
  );
  for (let press = 0; press < PRESSES; press++) {
    await page.waitForTimeout(50 + (press % 17));
    await page.keyboard.press(press % 2 ? "ArrowLeft" : "ArrowRight");
  }
  await page.waitForTimeout(100);
  const { frames, delays } = await probe.jsonValue();
  const prompt = frames.filter((count) => count <= 1).length;
  report("Presses drawn in the next frame", `${prompt} of ${PRESSES}`, {
    target: "all",
    met: prompt === PRESSES,
  });
  report("Key press to draw, median", `${median(delays).toFixed(1)} ms`);
}

/** @param {Page} page @param {string} where */
async function idle(page, where) {
  const requested = await page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return count;
  });
  report(`Frames requested in 2 s, ${where}`, String(requested), { target: "0", met: requested === 0 });
}

export default async function run() {
  const server = await serve(dist);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await firstLoad(page, server.url);
  await pressToDraw(page);
  await page.keyboard.press("Escape");
  await idle(page, "paused");
  await page.getByRole("button", { name: "Menu" }).click();
  await idle(page, "at the title");
  await browser.close();
  server.close();
}
