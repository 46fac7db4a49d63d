// How smooth a slow phone is while its player moves and clears, from the first clear on.
import { launchChromium } from "../scripts/lib/browsers.js";
import { dist } from "../scripts/lib/shell.js";
import { serveWithRelay } from "../scripts/relay/index.js";
import { byGestures, byKeys, planOn } from "./finger.js";
import { report } from "./report.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const LATE_MS = 25;
const [ROUNDS, PLAY_MS] = [3, 15_000];
/** The first two pieces clear four lines each, and the second empties the board. */
const OPENING = { board: Array(8).fill("#########.").join("/"), queue: "II" };

/** Runs in the page: notes every frame, every clear, and how long each input waits to be drawn. */
function watch() {
  const seen = { stamps: [0].slice(1), delays: [0].slice(1), clears: 0 };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  const element = Object(document.querySelector("stackwell-game"));
  const board = element.shadowRoot.querySelector("[part=board]");
  /** The inputs since the last frame. One that moves nothing is forgotten after the next. @type {number[]} */
  let waiting = [];
  for (const type of ["keydown", "pointermove", "pointerup"])
    addEventListener(type, (event) => waiting.push(event.timeStamp), true);
  CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...args) {
    if (this.canvas === board && waiting.length > 0)
      seen.delays.push(performance.now() - waiting.splice(0)[0]);
    Reflect.apply(drawImage, this, args);
  };
  // Asked for after the game's own, so it runs after that in every frame.
  requestAnimationFrame(function onFrame(stamp) {
    seen.stamps.push(stamp);
    waiting = [];
    requestAnimationFrame(onFrame);
  });
  element.addEventListener("lineclear", () => seen.clears++);
  return seen;
}

/** @param {import("playwright-core").Page} page @param {string} url @param {string} mode @param {number} seed */
async function choose(page, url, mode, seed) {
  await page.goto(url);
  await page.evaluate(
    (attributes) => {
      for (const pair of Object.entries(attributes))
        document.querySelector("stackwell-game")?.setAttribute(...pair);
    },
    { ...OPENING, mode, seed: String(seed) },
  );
}

/** Seven bots join, from this process. @param {import("playwright-core").Page} page @param {string} url @returns {Promise<() => void>} */
async function fillRoom(page, url) {
  const { inviteFriends } = await import(new URL("../tests/online/friends.js", import.meta.url).href);
  await page.goto(`${url}#/online`);
  await page.getByRole("button", { name: "Create room" }).tap();
  const dismiss = inviteFriends(url, await page.getByRole("textbox", { name: "Invite link" }).inputValue(), [
    ..."ABCDEFG",
  ]);
  await page.locator(".seats li").nth(7).waitFor();
  return dismiss;
}

/** A fresh profile plays from the title. @param {import("playwright-core").Browser} browser @param {string} url @param {string} mode @param {typeof byKeys} hands @param {number} seed */
async function trial(browser, url, mode, hands, seed) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const settings = JSON.stringify({ version: 1, opponent: 3, taught: { modern: true, keys: true } });
  await page.addInitScript((text) => (localStorage["stackwell:settings"] = text), settings);
  const dismiss = mode === "online" ? await fillRoom(page, url) : await choose(page, url, mode, seed);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.getByRole("button", { name: mode === "online" ? "Ready" : "Play", exact: true }).tap();
  await page.locator(".banner.count").waitFor();
  const place = await hands(page);
  await page.waitForFunction(`document.querySelector("stackwell-game").game.state().time > 0`);
  const probe = await page.evaluateHandle(watch);
  for (let plan, end = Date.now() + PLAY_MS; Date.now() < end && (plan = await planOn(page));)
    await place(plan);
  const { stamps, delays, clears } = await probe.jsonValue();
  await page.close();
  dismiss?.();
  return { gaps: stamps.slice(1).map((stamp, index) => stamp - stamps[index]), delays, clears };
}

export default async function run() {
  const [browser, server] = await Promise.all([launchChromium(), serveWithRelay(dist)]);
  for (const mode of ["marathon", "versus", "online"]) {
    for (const [device, hands] of Object.entries({ touch: byGestures, keys: byKeys })) {
      const trials = [];
      for (let seed = 1; seed <= ROUNDS; seed++)
        trials.push(await trial(browser, server.url, mode, hands, seed));
      const gaps = trials.flatMap((each) => each.gaps);
      const delays = trials.flatMap((each) => each.delays).sort((one, other) => one - other);
      const clears = trials.reduce((sum, each) => sum + each.clears, 0);
      const longest = Math.round(Math.max(...gaps));
      const late = (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
      const slow = delays[Math.floor(delays.length * 0.95)];
      report(`${mode} by ${device}`, `${gaps.length} frames, ${delays.length} moves, ${clears} clears`);
      report("  Longest gap between frames", `${longest} ms`, { target: "50 ms", met: longest <= 50 });
      report("  Late frames", `${late.toFixed(1)}%`, { target: "2%", met: late <= 2 });
      report("  Input to draw, 95th percentile", `${slow.toFixed(0)} ms`, {
        target: "34 ms",
        met: slow <= 34,
      });
    }
  }
  await browser.close();
  server.close();
}
