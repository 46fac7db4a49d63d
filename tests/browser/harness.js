// One server and one browser for each test file, and a fresh profile for each test.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { launchChromium, quickChromium } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/serve.js";
import { dist, root } from "../../scripts/lib/shell.js";

export const site = { url: "", browser: null };
let server;

/** A slow server shows up the tests that race a download. */
function answerLate(http, ms) {
  const [answer] = http.listeners("request");
  http.removeAllListeners("request").on("request", (...exchange) => setTimeout(answer, ms, ...exchange));
}

before(async () => {
  server = await serve(dist);
  if (process.env.BROWSER_DELAY_MS) answerLate(server.server, Number(process.env.BROWSER_DELAY_MS));
  site.url = server.url;
  site.browser = await launchChromium(quickChromium());
});
after(async () => {
  await site.browser.close();
  server.close();
});

export const source = (file) => readFileSync(path.join(root, file), "utf8");
export const sample = (name) => source(`tests/samples/${name}`);

export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Runs in the page. */
function storeSettings(values) {
  try {
    localStorage["stackwell:settings"] ??= JSON.stringify({ version: 1, ...values });
  } catch {
    // A blank page and a sandboxed frame have no storage.
  }
}

const TAUGHT = { keys: true, modern: true, "all-spin": true, classic: true, retro: true, master: true };

/** A new profile, which has had its lessons unless it `isNewcomer`. The test fails if a page has an uncaught error. */
export async function newContext(t, { settings, init, clock, isNewcomer, ...options } = {}) {
  const context = await site.browser.newContext({
    ...DESKTOP,
    locale: "en",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 20000));
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  // The clock runs as usual, but a test can move it on in place of sleeping.
  if (clock) await context.clock.install();
  if (init) await context.addInitScript(init);
  if (settings || !isNewcomer)
    await context.addInitScript(storeSettings, { ...(!isNewcomer && { taught: TAUGHT }), ...settings });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

export async function openPage(t, { query = "", ...options } = {}) {
  const page = await (await newContext(t, options)).newPage();
  await page.goto(site.url + query);
  await page.locator(":is(.slot, .screens) :is(.screen, .caption)").first().waitFor();
  return page;
}

const element = (page) => page.locator("stackwell-game").first();

/** Waits until no screen is on its way: till then keys are dropped, and the game is the last screen's. */
export async function loaded(page) {
  const waiting = page.locator(".root:not([data-phase=failed]) > .slot[inert]").first();
  await waiting.waitFor({ state: "detached" });
}

/** Sets attributes and starts a game, with no countdown. */
export function start(page, attributes = {}) {
  return element(page).evaluate((game, values) => {
    for (const [name, value] of Object.entries(values)) game.setAttribute(name, value);
    return game.start();
  }, attributes);
}

export async function openDrill(t, terms, options) {
  const page = await openPage(t, { query: `#/drill?${terms}`, ...options });
  await page.locator(".drill").waitFor();
  await start(page);
  return page;
}

async function readGame(page, read) {
  await loaded(page);
  return element(page).evaluate(read);
}

export const state = (page) => readGame(page, ({ game }) => game?.state() ?? null);

/** The falling piece's cells, as [x, y]. */
export const falling = (page) =>
  readGame(page, ({ game }) =>
    [...game.field().slice(0, 400)].flatMap((cell, index) =>
      cell & 0x10 ? [[index % 10, (index / 10) | 0]] : [],
    ),
  );

export const column = async (page) => Math.min(...(await falling(page)).map(([x]) => x));

/** Waits until the game's clock is running. */
export async function running(page) {
  const from = (await state(page))?.time ?? 0;
  await page.waitForFunction(
    (time) => document.querySelector("stackwell-game").game?.state().time > time,
    from,
  );
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await loaded(page);
    await page.keyboard.press(key);
  }
}

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

export const buttonNamed = (page, name) => page.getByRole("button", { name, exact: true });

/** A newcomer's title keeps the other modes behind a button. */
export async function showModes(page) {
  await page.locator(".title").waitFor();
  const more = page.locator(".title [aria-expanded=false]");
  if (await more.count()) await more.click();
  await page.locator(".title .choices").waitFor({ state: "attached" });
}

export async function chooseClassic(page) {
  await showModes(page);
  await page.locator(".heading select").selectOption({ index: 4 });
  await page.locator(".classic-title").waitFor();
}

export async function topOut(page, key = "Space") {
  for (let tries = 0; !(await state(page)).over; tries++) {
    assert.ok(tries < 500, "the game does not end");
    await press(page, `${key} ${key}`);
  }
  await page.locator(".results").waitFor();
}

/** Opens the title afresh, as a new visit would. */
export async function visitAgain(page, query = "") {
  await page.goto("about:blank");
  await page.goto(site.url + query);
}

export async function secondTab(page, query = "") {
  const tab = await page.context().newPage();
  await tab.goto(site.url + query);
  await tab.locator(".screen").waitFor();
  return tab;
}

/** Waits until a result has begun to take input. */
export const settled = (page) => page.locator(".screens:not(.guarded) > .results").waitFor();

/** Lets this much time pass, frames included, on a page that was opened with `clock`. */
export const pass = (page, ms) => page.clock.runFor(ms);

export const rawStored = (page, key) => page.evaluate((name) => localStorage[`stackwell:${name}`], key);
export const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage[`stackwell:${name}`] ?? null), key);

/** Runs in the page: a collection's values, straight from IndexedDB. */
async function readKept(name) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("stackwell"));
  const rows = await done(database.transaction("rows").objectStore("rows").getAll());
  database.close();
  return rows.filter(({ key }) => key.startsWith(`${name}/`)).map(({ value }) => value);
}

/** A collection's values, once they satisfy `isReady`. */
export async function kept(page, name, isReady = () => true) {
  for (const began = Date.now(); Date.now() - began < 20000;) {
    const values = await page.evaluate(readKept, name);
    if (isReady(values)) return values;
  }
  assert.fail(`${name} never became as expected`);
}

/** Dispatches key events in one task, as a keyboard or an input method can. */
export const dispatchKeys = (page, events) =>
  element(page).evaluate(
    (game, list) =>
      list.map(([type, init]) => {
        const event = new KeyboardEvent(type, { bubbles: true, composed: true, cancelable: true, ...init });
        return !game.dispatchEvent(event);
      }),
    events,
  );

/** As an init script, counts requests for animation frames in `window.framesRequested`. */
export function countFrames() {
  const request = window.requestAnimationFrame;
  window.framesRequested = 0;
  // A loop asks for a frame in every frame, so a few of them show whether there is one.
  window.requestsInFiveFrames = async () => {
    const before = window.framesRequested;
    for (let frame = 0; frame < 5; frame++) await new Promise((resolve) => request(resolve));
    return window.framesRequested - before;
  };
  window.requestAnimationFrame = (callback) => {
    window.framesRequested++;
    return request(callback);
  };
}

export const boxesOf = (locator) =>
  locator.evaluateAll((nodes) =>
    nodes
      .map((node) => ({ ...node.getBoundingClientRect().toJSON(), name: node.className || node.textContent }))
      .filter((box) => box.width > 0),
  );

/** Every box is on the screen, and clear of the others. */
export function assertApart(boxes, { width, height }) {
  for (const [index, box] of boxes.entries()) {
    assert.ok(
      box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
      `${box.name} is cut off`,
    );
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      assert.ok(across <= 1 || down <= 1, `${box.name} overlaps ${other.name}`);
    }
  }
}

/** Holds back the requests that match, and returns what lets them through. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(pattern, (route) => released.then(() => route.continue()));
  return () =>
    Promise.all([page.waitForEvent("requestfinished", (request) => pattern.test(request.url())), release()]);
}
