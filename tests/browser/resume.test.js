import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "../../dist/core.js";
import * as h from "./harness.js";

const snapshot = async (page) => [await h.state(page), await h.falling(page)];

test("a reload resumes exactly where the game was, and it can still set a record", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space c ArrowLeft x Space z p");
  const before = await snapshot(page);
  await page.reload();
  await page.getByText("Paused").waitFor();
  assert.deepEqual(await snapshot(page), before);
  await h.press(page, "Enter");
  await h.topOut(page);
  await page.getByText("New best!").waitFor();
  await h.visitAgain(page);
  await page.locator(".title").getByText("Best").waitFor();
  assert.equal(await h.state(page), null);
});

test("a tab that is killed without warning keeps every piece", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space Space Space");
  const piecesIn = ({ replay }) => {
    const game = Game.fromReplay(replay);
    game.tick(1e9);
    return game.state().pieces;
  };
  await init();
  await h.kept(page, "saved-games", (games) => games.some((game) => piecesIn(game) === 3));
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  const next = await page.context().newPage();
  await next.goto(h.site.url);
  await next.getByText("Paused").waitFor();
  assert.equal((await h.state(next)).pieces, 3);
});

test("a game left for the menu waits there", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space p");
  await h.buttonNamed(page, "Menu").click();
  await h.chooseClassic(page);
  await page.reload();
  await h.buttonNamed(page, "Continue Marathon").click();
  await h.press(page, "Enter Space");
  assert.equal((await h.state(page)).pieces, 2);
});

async function openWithSave(t, text) {
  const page = await h.openPage(t);
  await page.evaluate((value) => (localStorage["stackwell:game"] = value), text);
  await page.reload();
  return page;
}

test("the frozen sample of a saved game opens", async (t) => {
  const page = await openWithSave(t, h.sample("game-v1.json"));
  await page.getByText("Paused").waitFor();
  const { time, pieces, hold } = await h.state(page);
  assert.deepEqual({ time, pieces, hold }, { time: 2500, pieces: 2, hold: "L" });
});

test("the frozen sample of a parked game waits on the title, with the frozen keys", async (t) => {
  const page = await openWithSave(t, h.sample("game-v1-parked.json"));
  await page.evaluate(
    (text) => (localStorage["stackwell:settings"] = text),
    h.sample("settings-v1-bindings.json"),
  );
  await page.reload();
  await h.buttonNamed(page, "Continue Dig").click();
  const { time, pieces, hold } = await h.state(page);
  assert.deepEqual({ time, pieces, hold }, { time: 734, pieces: 3, hold: "T" });
  assert.equal(await page.locator("[data-stat=linesLeft] dd").innerText(), "18");
  await h.press(page, "Enter v");
  assert.equal((await h.state(page)).hold, "O");
});

test("a damaged saved game is set aside", async (t) => {
  const damaged = '{"replay":"AAAA","version":1}';
  const page = await openWithSave(t, damaged);
  await page.getByText("It has been set aside").waitFor();
  assert.equal((await h.kept(page, "aside", ([game]) => game))[0].replay, "AAAA");
});
