import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import * as h from "./harness.js";
import { playWell } from "./player.js";

const HISTORY = JSON.parse(h.sample("history-v1.json"));
const [ROUND] = HISTORY.games;
const choose = (page, name) => h.buttonNamed(page, name).first().click();
const reviewed = (page) => page.locator("[data-review=done] .review-report").waitFor();
const cells = async (page, name) => page.getByRole("row", { name }).locator("td").allTextContents();

async function playOut(page, mode) {
  await h.start(page, { mode });
  await playWell(page);
  await h.settled(page);
}

test("a sprint's pause is found, set against the best, and drilled; and both games are charted", async (t) => {
  // The same pieces each run, since a pause that happens to follow a hole is put down to the hole.
  const init = () => (crypto.getRandomValues = (bytes) => bytes.fill(7));
  const page = await h.openPage(t, { settings: { sprintLines: 20, safeLock: 0 }, init });
  await playOut(page, "sprint");
  await choose(page, "Play again");
  await page.locator(".results").waitFor({ state: "detached" });
  await h.running(page);
  await playWell(page, 5);
  const { pieces, time } = await h.state(page);
  await page.waitForFunction(
    (until) => document.querySelector("stackwell-game").game.state().time > until,
    time + 2000,
  );
  await playWell(page);
  await h.settled(page);
  await choose(page, "Review");
  await reviewed(page);
  assert.match(
    await page.locator(".answer").innerText(),
    /s (behind your|ahead of your next) best\. Hesitation cost the most/,
  );
  assert.equal((await cells(page, /^20 lines/)).length, 3);
  assert.match(
    await page.locator(".costliest button").first().innerText(),
    new RegExp(`Piece ${pieces + 1}\\s`),
  );
  await assertAccessible(page, "a sprint's report");
  await choose(page, "Place these faster");
  await page.getByText(`Piece ${pieces + 1}: place it cleanly`).waitFor();
  assert.equal((await h.state(page)).pieces, pieces);

  await h.visitAgain(page, "#/records");
  await page.getByRole("img", { name: /^Keys a piece over 2 games/ }).waitFor();
  assert.equal(await h.buttonNamed(page, "Review").count(), 2);
  await assertAccessible(page, "Records");
  await page.getByRole("img", { name: /^Finesse, % over 2 games/ }).waitFor();
});

test("a dig has its pieces by row, the fewest so far, and the bot's par", async (t) => {
  const page = await h.openPage(t, { settings: { safeLock: 0 } });
  await playOut(page, "dig");
  const { pieces } = await h.state(page);
  await choose(page, "Review");
  await page.locator(".review-report dd").last().getByText(/\d/).waitFor();
  const [own, , fewest, par] = (await page.locator(".review-report dd").allTextContents()).map(Number);
  assert.deepEqual([own, fewest], [pieces, pieces]);
  assert.ok(par >= 10 && par <= 32, String(par));
});

test("a lost round says why, from either side, and its end can be fought again", async (t) => {
  const page = await h.openPage(t, { query: `#/review?replay=${ROUND.replay}`, clock: true });
  await reviewed(page);
  assert.match(
    await page.locator(".caption").innerText(),
    /The last chance\s+The stack was \d+ high, 48 lines were still to rise or arrive/,
  );
  assert.deepEqual(
    [await cells(page, /^Cancelled/), await cells(page, /^Received/)],
    [
      ["9", "0"],
      ["48", "0"],
    ],
  );
  await assertAccessible(page, "a round's report");
  for (const [name, attack] of [
    ["Rival", "48"],
    ["Player 1", "9"],
  ]) {
    await choose(page, "More");
    await choose(page, `Switch to ${name}`);
    await page.getByRole("row", { name: new RegExp(`^Attack ${attack} `) }).waitFor();
  }
  await choose(page, "Retry the last ten seconds");
  await page.getByText("Survive the same attacks").waitFor();
  const before = await h.state(page);
  assert.ok(before.time <= ROUND.time - 10_000 && before.waiting === 5);
  await h.pass(page, 5000);
  assert.ok((await h.state(page)).waiting > 5);
});

test("the player's own blunders come back until they are put right", async (t) => {
  const page = await h.openPage(t);
  await page.evaluate((text) => (localStorage["stackwell:history"] = text), h.sample("history-v1.json"));
  await h.visitAgain(page, "#/records");
  await choose(page, "Drill them");
  await page.getByText(/^Piece \d+: find a better move/).waitFor();
  assert.equal(await page.locator(".outline i").count(), 0);
  await page.locator("[data-name=next]").click();
  await page.getByText("Piece 11: find a better move").waitFor();
  await h.press(page, "h");
  await page.locator(".advice kbd").first().waitFor();
  assert.equal((await h.kept(page, "history")).at(-1).blunders[10], 0);
});

test("the scrubber marks clears, attacks and mistakes, beside the live figures", async (t) => {
  const page = await h.openPage(t, { query: `#replay=${ROUND.replay}`, settings: { details: true } });
  await page.locator(".marks :is(.mistake, .blunder)[d^=M]").first().waitFor({ state: "attached" });
  const count = async (kind) =>
    (await page.locator(`.marks .${kind}`).getAttribute("d")).split("M").length - 1;
  assert.ok((await count("clears")) >= (await count("attacks")) && (await count("attacks")) > 0);
  assert.equal(await page.locator("[data-stat=kpp]").count(), 2);
});

test("a finesse fault can alert the sprinter, or restart the sprint", async (t) => {
  for (const [onFault, pieces] of [
    ["alert", 1],
    ["restart", 0],
  ]) {
    const page = await h.openPage(t, { settings: { onFault } });
    const loaded = page.waitForEvent("requestfinished", (request) => /trainer/.test(request.url()));
    await h.start(page, { mode: "sprint" });
    await loaded;
    await h.frames(page, 4);
    await h.press(page, "ArrowLeft ArrowRight Space");
    await page.getByText("Keys before the drop: 2").waitFor();
    assert.equal((await h.state(page)).pieces, pieces);
  }
});

test("the bot's speed is a dial of its own, and the adaptive bot eases after a loss", async (t) => {
  const page = await h.openPage(t, { settings: { mode: "versus", firstTo: 1, details: true } });
  async function lose() {
    await h.start(page);
    await h.topOut(page);
  }
  await page.getByRole("combobox", { name: "Speed" }).selectOption("3 PPS");
  await lose();
  await page.getByText("Beginner, 3 PPS").waitFor();
  await h.visitAgain(page);
  await page.getByText("Rounds: 0 won, 1 lost").waitFor();
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Adaptive");
  await lose();
  await page.getByText("Next up: Beginner, 0.44 PPS").waitFor();
  assert.deepEqual(await h.stored(page, "ladder"), { version: 1, rung: 4, streak: -1 });
  assert.equal((await h.kept(page, "history")).length, 2);
});
