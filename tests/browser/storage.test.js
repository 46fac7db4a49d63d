// The browser's real storage: filled up, turned off, killed, and left by the last release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, quickChromium } from "../../scripts/lib/browsers.js";
import * as h from "./harness.js";
import { playWell } from "./player.js";

/** Leaves this many characters free. */
const fillStore = (page, free = 0) =>
  page.evaluate((spare) => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = text + "x".repeat(size);
        text += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.filler = text.slice(spare);
  }, free);

/** Uses up the origin's quota, as another app on it might. */
const fillDatabase = (page) =>
  page.evaluate(async () => {
    const request = indexedDB.open("filler");
    request.onupgradeneeded = () => request.result.createObjectStore("noise", { autoIncrement: true });
    await new Promise((resolve) => (request.onsuccess = resolve));
    for (let size = 2 ** 16; size >= 1;) {
      const transaction = request.result.transaction("noise", "readwrite");
      transaction.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(size)));
      const { type } = await new Promise(
        (resolve) => (transaction.oncomplete = transaction.onabort = resolve),
      );
      if (type === "abort") size /= 16;
    }
  });

const lifetimeGames = (page) => page.locator(".records dd").first().textContent();

test("the released profile opens on its bests, its unfinished games, its dailies and its blunders", async (t) => {
  const page = await h.openPage(t);
  await page.evaluate((items) => Object.assign(localStorage, items), JSON.parse(h.sample("profile-v1.json")));
  await page.reload();
  await page.getByText("Best 10,266").waitFor();
  await h.buttonNamed(page, "Continue Marathon").click();
  assert.equal((await h.state(page)).score, 8236);
  assert.ok(JSON.stringify(await page.evaluate(() => ({ ...localStorage }))).length < 3000);

  await h.visitAgain(page, "#/records");
  assert.deepEqual(
    [await lifetimeGames(page), await page.getByRole("button", { name: /^Watch number/ }).count()],
    ["340", 10],
  );
  await h.buttonNamed(page, "Chart every game").click();
  await page.getByRole("img", { name: /^306 games/ }).waitFor();
  await h.buttonNamed(page, "Daily").click();
  await page.getByLabel("Variant").selectOption({ index: 19 });
  await page
    .getByRole("row", { name: /^1 .* Dec 10/ })
    .getByText("Watch")
    .waitFor();

  await page.getByText(/^Due: \d+/).waitFor();
  await h.buttonNamed(page, "Marathon").click();
  await page.getByRole("img", { name: /^200 games/ }).waitFor();
  await h.buttonNamed(page, "Earlier games").click();
  await page.locator(".recent tr").nth(20).waitFor();
});

test("a second after a game ends, killing the browser loses neither it nor its best", async (t) => {
  const folder = await mkdtemp(path.join(tmpdir(), "stackwell-"));
  const launch = () =>
    chromium.launchPersistentContext(folder, {
      executablePath: quickChromium(),
      args: CHROMIUM_FLAGS,
      locale: "en",
    });
  const doomed = await launch();
  const page = await doomed.newPage();
  await page.goto(h.site.url);
  const scores = [];
  for (const lines of [0, 2, 4]) {
    await h.start(page);
    await playWell(page, lines);
    await h.topOut(page);
    scores.push((await h.state(page)).score);
  }
  // The promise itself is a second.
  await page.waitForTimeout(1000);
  const { processInfo } = await (
    await doomed.browser().newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  const gone = doomed.waitForEvent("close");
  for (const { id } of processInfo.filter(({ type }) => type === "browser")) process.kill(id, "SIGKILL");
  await gone;

  const revived = await launch();
  t.after(() => revived.close().then(() => rm(folder, { recursive: true })));
  const next = await revived.newPage();
  await next.goto(h.site.url);
  await next.getByText(`Best ${Math.max(...scores).toLocaleString("en")}`).waitFor();
  await h.buttonNamed(next, "Records").click();
  assert.deepEqual(
    [await lifetimeGames(next), await next.getByRole("button", { name: /^Watch number/ }).count()],
    ["3", 3],
  );
});

test("a running game survives a closed tab, even if IndexedDB takes nothing in time", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await page.evaluate(() => {
    // Nothing is written, and the page never hears of a transaction's end.
    IDBTransaction.prototype.addEventListener = () => {};
    IDBObjectStore.prototype.put = function () {
      return Object.assign(this.get(""), { addEventListener() {} });
    };
  });
  await h.press(page, "Space Space");
  // The browser passes a closing page's writes on a moment later, which no person could outrun.
  const witness = await page.context().newPage();
  await witness.goto(`${h.site.url}licences.txt`);
  await page.close({ runBeforeUnload: true });
  await witness.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("journal")));
  const next = await h.secondTab(page);
  await next.getByText("Paused").waitFor();
  assert.equal((await h.state(next)).pieces, 2);
});

test("a full localStorage costs no result", async (t) => {
  const page = await h.openPage(t);
  await fillStore(page);
  await h.start(page);
  await h.topOut(page);
  const { score } = await h.state(page);
  await h.kept(page, "replays", ([replay]) => replay);
  await h.visitAgain(page);
  await page.getByText(`Best ${score}`).waitFor();
});

test("at the quota, a page that finds unsaved games still opens, and says so", async (t) => {
  const page = await h.openPage(t, { query: "#/records" });
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(h.site.url).origin,
    quotaSize: 1000,
  });
  await h.start(page, { mode: "ultra" });
  await h.topOut(page);
  await page.getByText("Not saved. Records").waitFor();
  await h.visitAgain(page, "#/records");
  await page.reload();
  await page.locator(".trouble").waitFor();
  await page.getByRole("table", { name: "Best ten" }).waitFor();
});

test("at the browser's quota the player is told, can export, and chooses what goes", async (t) => {
  const page = await h.openPage(t, { query: "#/records" });
  const session = await page.context().newCDPSession(page);
  const limit = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: new URL(h.site.url).origin, quotaSize });
  await limit(4e6);
  const file = {
    name: "mine.json",
    mimeType: "text/plain",
    buffer: Buffer.from(h.sample("backup-v1-whole.json")),
  };
  await page.locator("[type=file]").last().setInputFiles(file);
  await h.buttonNamed(page, "Import the records only").click();
  await page.getByText("New games: 340.").waitFor();
  const { length } = await h.kept(page, "replays");
  await fillDatabase(page);
  // Chromium frees room when it chooses, so the test decides instead.
  await limit(1);

  await h.visitAgain(page, "#/maker?board=xxx....xxx/xxx....xxx&goal=perfect-clear&queue=II");
  for (let press = 0; press < 2; press++) {
    await page
      .locator(".fault")
      .last()
      .evaluate((node) => node.replaceChildren());
    await page.getByRole("button", { name: /^Save/ }).first().click();
    await page.getByText("It is in Learn only until this page closes").waitFor();
  }
  await h.start(page);
  await h.topOut(page);
  await page.getByText("Open Records to export it or make room").waitFor();
  const replay = await page.evaluate(() => document.querySelector("stackwell-game").game.replay());
  await h.visitAgain(page, "#/records");
  await h.buttonNamed(page, "Make room").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    h.buttonNamed(page, "Export everything first").click(),
  ]);
  assert.ok(readFileSync(await download.path(), "utf8").includes(replay));
  assert.equal((await h.kept(page, "replays")).length, length);
  await limit(undefined);
  await h.buttonNamed(page, "Delete those replays").click();
  await page.getByText("Everything else is saved.").waitFor();
  const left = await h.kept(page, "replays");
  assert.ok(left.includes(replay) && left.length < length - 50 && left.length > length / 2);
  assert.deepEqual([(await h.kept(page, "history")).length, (await h.kept(page, "drills")).length], [341, 3]);
});

test("playing from a replay leaves no saves behind, and an edited position outlasts a reload and a restart", async (t) => {
  const page = await h.openPage(t, { query: `#replay=${h.sample("sprint.replay").trim()}` });
  await h.buttonNamed(page, "Race it").waitFor();
  await h.press(page, "Escape");
  await h.buttonNamed(page, "More").click();
  await h.buttonNamed(page, "Play from here").click();
  await h.running(page);
  await h.press(page, "Space p");
  await h.buttonNamed(page, "Back").click();
  await h.kept(page, "saved-games", (games) => games.length === 0);

  await h.visitAgain(page, "#/play?mode=practice");
  await h.buttonNamed(page, "Edit the position").first().click();
  await page.getByRole("textbox").last().fill("OOOOO");
  await h.buttonNamed(page, "Play this position").click();
  for (let round = 0; round < 2; round++) {
    await h.running(page);
    await h.press(page, "p");
    await page.reload();
    await h.buttonNamed(page, "Restart").click();
    const { current, next } = await h.state(page);
    assert.match(current + next, /^OOOOO/);
  }
  await h.press(page, "p");
  await h.buttonNamed(page, "Menu").click();
  await h.buttonNamed(page, "Continue Practice").waitFor();
});

test("no name in a link or in storage reaches a prototype", async (t) => {
  const settings = { modernKeys: { hold: ["constructor"] }, modernPad: { hold: ["hat-constructor"] } };
  const page = await h.openPage(t, { settings });
  await page.evaluate(() => {
    const saved = ["id=constructor&goal=perfect-clear", "id=__proto__", "name=Sound&queue=I"];
    localStorage["stackwell:drills"] = JSON.stringify({ version: 1, saved, progress: {} });
  });
  await h.visitAgain(page, "#/learn");
  await page.getByRole("button", { name: /^Sound/ }).waitFor();
  const names = "id mode rules list tab goal level generator hold side players".split(" ");
  for (const screen of "maker drill puzzle play versus records training settings help solver".split(" ")) {
    await page.goto(`${h.site.url}#/${screen}?${names.map((name) => `${name}=constructor`).join("&")}`);
    await h.loaded(page);
    await page.locator(".screen").first().waitFor();
    assert.doesNotMatch(
      await page.locator(".root").innerText(),
      /native code|undefined|is not a function/,
      screen,
    );
  }
  await h.visitAgain(page, "#/maker?id=constructor&goal=perfect-clear");
  await page.getByRole("button", { name: /^Save/ }).first().click();
  await page.getByRole("alert").getByText("constructor").waitFor();
});

for (const [userAgent, asks] of [
  ["Mozilla/5.0 Chrome/140.0 Safari/537.36", true],
  ["Mozilla/5.0 Gecko/20100101 Firefox/140.0", false],
]) {
  test(`persistent storage is ${asks ? "" : "not "}asked of ${userAgent}`, async (t) => {
    const init = () => {
      if (isSecureContext) StorageManager.prototype.persist = async () => (window.asked = true);
    };
    const page = await h.openPage(t, { userAgent, init, clock: true });
    await h.pass(page, 5000);
    await page.locator("link[rel=manifest]").waitFor({ state: "attached" });
    assert.equal(await page.evaluate(() => window.asked === true), asks);
  });
}
