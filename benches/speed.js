// Loading and frame times, beside farter's tetr.js when PAGE_PEER names a folder that holds it.
import path from "node:path";
import { launchChromium } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/serve.js";
import { dist } from "../scripts/lib/shell.js";
import { median, report } from "./report.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ folder: string, menuIsUsable: string, isFalling: string, start: string }} Subject */

const ELEMENT = `document.querySelector("stackwell-game")`;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200000, uploadThroughput: 90000 };
const ROUNDS = 5;
/** Five pieces spread over the field, twice a second, with a key every 100 ms. */
const KEYS = "LLLLD RRRRD XLLLD XRRRD XLRLD".replaceAll(" ", "").repeat(3);
/** @type {Record<string, string>} */
const CODES = { L: "ArrowLeft", R: "ArrowRight", X: "x", D: "Space" };

/** @type {Subject} */
const OURS = {
  folder: dist,
  menuIsUsable: `${ELEMENT}?.shadowRoot?.querySelector(".primary")?.offsetWidth`,
  isFalling: `${ELEMENT}.game?.state().current`,
  start: `${ELEMENT}.start()`,
};
const PEER_HAS_RUN = `typeof init === "function" && document.readyState !== "loading"`;
/** @param {string} folder @returns {Subject} */
const peerIn = (folder) => ({
  folder: path.resolve(folder),
  menuIsUsable: PEER_HAS_RUN,
  isFalling: "true",
  start: "init(1)",
});

/** Opens a fresh profile that can reach only this folder. @template Result @param {import("playwright-core").Browser} browser @param {string} folder @param {(page: Page, session: import("playwright-core").CDPSession, url: string) => Promise<Result>} work */
async function visit(browser, folder, work) {
  const server = await serve(folder);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.route(
    (url) => !url.href.startsWith(server.url),
    (route) => route.abort(),
  );
  const result = await work(page, await page.context().newCDPSession(page), server.url);
  await page.close();
  server.close();
  return result;
}

/** @param {import("playwright-core").Browser} browser @param {Subject} subject */
async function measure(browser, { folder, menuIsUsable, isFalling, start }) {
  const loading = await visit(browser, folder, async (page, session, url) => {
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_LINE);
    await page.addInitScript(`window.reached = {}; setInterval(() => {
      if (!reached.menu && (${menuIsUsable})) { reached.menu = performance.now(); ${start}; }
      if (!reached.falling && reached.menu && (${isFalling})) reached.falling = performance.now();
    }, 5)`);
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForTimeout(2500);
    const reached = await page.waitForFunction("reached.falling && reached");
    return /** @type {{ menu: number, falling: number }} */ (await reached.jsonValue());
  });
  return visit(browser, folder, async (page, session, url) => {
    await page.goto(url);
    await page.evaluate(start);
    await page.keyboard.press("x");
    await page.waitForTimeout(2500);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.evaluate(`{ const request = requestAnimationFrame; window.frameCount = 0;
      window.requestAnimationFrame = window.requestAnimFrame = (callback) => (frameCount++, request(callback)); }`);
    const read = async () =>
      Object.fromEntries(
        (await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
      );
    const before = await read();
    for (const key of KEYS) {
      await page.keyboard.press(CODES[key], { delay: 40 });
      await page.waitForTimeout(60);
    }
    const after = await read();
    const frames = Number(await page.evaluate("frameCount"));
    const perFrame = (/** @type {string} */ name) => ((after[name] - before[name]) * 1000) / frames;
    return { ...loading, script: perFrame("ScriptDuration"), thread: perFrame("TaskDuration") };
  });
}

/** @param {import("playwright-core").Browser} browser */
function framesOfIdleEmbeds(browser) {
  return visit(browser, dist, async (page, _, url) => {
    await page.goto(`${url}example.html`);
    return page.evaluate(async () => {
      await import(`${location.origin}/stackwell.js`);
      const request = window.requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      const tag = (/** @type {string} */ more) =>
        `<stackwell-game style="position:fixed;top:0" ${more}></stackwell-game>`;
      document.body.innerHTML = (tag("") + tag(`board="###....###" queue="I"`)).repeat(10);
      await new Promise((resolve) => setTimeout(resolve, 3000));
      const awake = [...document.body.children].filter((game) => game.shadowRoot?.querySelector(".primary"));
      return `${count} by ${awake.length} loaded`;
    });
  });
}

export default async function run() {
  const browser = await launchChromium();
  const subjects = process.env.PAGE_PEER ? [OURS, peerIn(process.env.PAGE_PEER)] : [OURS];
  /** @type {Awaited<ReturnType<typeof measure>>[][]} */
  const rounds = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, subject] of subjects.entries()) rounds[index].push(await measure(browser, subject));
  }
  for (const [name, label, decimals, share] of /** @type {const} */ ([
    ["menu", "Menu usable, cold, at 1.6 Mbit/s and 150 ms", 0, 0.85],
    ["falling", "A piece is falling, on that line", 0, 0.85],
    ["script", "Script time a frame", 3, 0.8],
    ["thread", "Main-thread time a frame", 2, 0.8],
  ])) {
    const [ours, theirs] = rounds.map((results) => median(results.map((result) => result[name])));
    const budget = theirs
      ? { target: `${share} of the peer's ${theirs.toFixed(decimals)} ms`, met: ours <= theirs * share }
      : undefined;
    report(label, `${ours.toFixed(decimals)} ms`, budget);
  }
  const idle = await framesOfIdleEmbeds(browser);
  report("Frames requested by 20 idle embeds", idle, { target: "0", met: idle === "0 by 20 loaded" });
  await browser.close();
}
