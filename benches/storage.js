// Whether years of play slow anything down: opening the title and Records, and storing a result.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, ensureProgram } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/serve.js";
import { dist } from "../scripts/lib/shell.js";
import { backupOf } from "./lived-in.js";
import { median, report } from "./report.js";

/** @typedef {import("playwright-core").Page} Page */

const SIZES = [0, 100, 1000, 10_000];
const ROUNDS = 15;
const MOST_RATIO = 1.5;
/** What each screen must show: the title its best, and Records its lists and chart. */
const SCREENS = { "the title": ["", ".title .best:not(:empty)"], Records: ["#/records", ".records .files"] };

/** From the start of the navigation until the selector has been painted. @param {Page} page @param {string} url @param {string} selector */
async function timeToShow(page, url, selector) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(async (wanted) => {
    while (!document.querySelector("stackwell-game")?.shadowRoot?.querySelector(wanted))
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }, selector);
}

/** Runs in the page: from the start of the frame in which a game ends until its transaction has reached the disk. */
async function timeToStore() {
  const element = /** @type {any} */ (document.querySelector("stackwell-game"));
  await element.start();
  const { transaction } = IDBDatabase.prototype;
  /** @type {Promise<number>} */
  const stored = new Promise((resolve) => {
    IDBDatabase.prototype.transaction = function (names, mode, options) {
      const made = transaction.call(this, names, mode, options);
      if (options?.durability === "strict")
        made.addEventListener("complete", () => resolve(performance.now()));
      return made;
    };
  });
  /** @type {Promise<number>} */
  const began = new Promise((resolve) => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((stamp) => {
        if (element.game.state().over) resolve(performance.now());
        callback(stamp);
      });
  });
  await new Promise(requestAnimationFrame);
  while (!element.game.state().over)
    for (const type of ["keydown", "keyup"])
      element.dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
  return (await stored) - (await began);
}

/** A profile on disk, filled through Import. @param {string} folder @param {string} url @param {number} size */
async function profileOf(folder, url, size) {
  const context = await chromium.launchPersistentContext(path.join(folder, String(size)), {
    executablePath: ensureProgram("chromium"),
    args: CHROMIUM_FLAGS,
    locale: "en",
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  await page.goto(`${url}#/records`);
  if (size === 0) return page;
  const [file, text] = [path.join(folder, "backup.json"), await backupOf(size)];
  await writeFile(file, text);
  await page.locator(".files").waitFor();
  const began = performance.now();
  await page.locator("[type=file]").last().setInputFiles(file);
  await page.getByText(`New games: ${size.toLocaleString("en")}.`).waitFor({ timeout: 120_000 });
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  report(`Importing ${size} games`, `${seconds} s for ${(text.length / 1e6).toFixed(1)} MB`);
  return page;
}

/** The profiles take turns, so that a busy moment slows them all. @param {Page[]} pages @param {(page: Page) => Promise<number>} measure */
async function mediansOf(pages, measure) {
  const times = pages.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, page] of pages.entries()) {
      times[index].push(await measure(page));
      await page.goto("about:blank");
    }
  return times.map(median);
}

export default async function run() {
  const [server, folder] = [await serve(dist), await mkdtemp(path.join(tmpdir(), "stackwell-"))];
  const pages = [];
  for (const size of SIZES) pages.push(await profileOf(folder, server.url, size));
  const listed = (/** @type {number[]} */ times) => `${times.map((time) => time.toFixed(1)).join(" / ")} ms`;
  report("Games stored", SIZES.join(" / "));
  for (const [name, [address, selector]] of Object.entries(SCREENS)) {
    const times = await mediansOf(pages, (page) => timeToShow(page, server.url + address, selector));
    const ratio = times[SIZES.length - 1] / times[0];
    report(`Opening ${name}`, `${listed(times)}, ${ratio.toFixed(2)} times`, {
      target: `${MOST_RATIO} times`,
      met: ratio <= MOST_RATIO,
    });
  }
  const times = await mediansOf(pages, async (page) => {
    await timeToShow(page, server.url, SCREENS["the title"][1]);
    return page.evaluate(timeToStore);
  });
  report("Storing a finished game", listed(times));
  for (const page of pages) await page.context().close();
  server.close();
  await rm(folder, { recursive: true });
}
