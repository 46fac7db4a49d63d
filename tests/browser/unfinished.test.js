import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import * as h from "./harness.js";
import { playWell } from "./player.js";

const paused = (page) => page.getByRole("dialog", { name: "Paused" }).waitFor();
const boards = (page) => page.locator(".board").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
const wins = (page) => page.locator(".score strong").textContent();

async function assertResumes(page, isBack = paused) {
  await h.press(page, "p");
  const before = [await h.state(page), await boards(page)];
  await page.reload();
  await isBack(page);
  assert.deepEqual([await h.state(page), await boards(page)], before);
  await h.press(page, "Enter");
  await h.running(page);
}

test("a match against the bot resumes after a reload, and the bot plays on", async (t) => {
  const page = await h.openPage(t, { settings: { details: true, mode: "versus", opponent: 6 } });
  await h.start(page);
  await h.topOut(page);
  await page.reload();
  await page.getByRole("dialog", { name: "Machine wins the round" }).waitFor();
  await h.buttonNamed(page, "Next round").click();
  await h.running(page);
  await h.press(page, "Space");
  await page.locator(".rival [data-stat=pps] dd", { hasText: /[1-9]/ }).waitFor();
  await assertResumes(page);
  assert.deepEqual(await wins(page), "0 – 1");
  const theirs = ([match]) => match.more.theirs.length;
  const before = theirs(await h.kept(page, "saved-games"));
  // A piece adds about twelve characters to a replay.
  await h.kept(page, "saved-games", (games) => theirs(games) > before + 30);
});

test("a race, a puzzle and play from here all resume after a reload", async (t) => {
  const page = await h.openPage(t, { query: `#replay=${h.sample("sprint.replay").trim()}` });
  await h.buttonNamed(page, "Race it").click();
  await h.running(page);
  await h.press(page, "Space");
  await assertResumes(page);
  await h.press(page, "p");
  await h.buttonNamed(page, "Back").click();
  await page.locator("[data-review=done]").waitFor();
  await page.getByRole("slider").fill("20000");
  await h.buttonNamed(page, "More").click();
  await h.buttonNamed(page, "Play from here").click();
  await page.waitForFunction(() => document.querySelector("stackwell-game").game.state().mode === "practice");
  await h.running(page);
  await h.press(page, "Space");
  await assertResumes(page);

  await h.visitAgain(page, "#/puzzle?id=first-tuck");
  await h.buttonNamed(page, "Play").click();
  await h.press(page, "Space");
  await assertResumes(page, () => h.buttonNamed(page, "Resume").waitFor());

  await h.visitAgain(page, "#/unfinished");
  await page.locator(".unfinished").waitFor();
  assert.deepEqual(await page.locator(".unfinished h3").allInnerTexts(), ["Puzzle", "Practice", "Race"]);
  await assertAccessible(page, "unfinished games");
});

test("the frozen sample of a saved match opens", async (t) => {
  const page = await h.openPage(t);
  await page.evaluate((text) => (localStorage["stackwell:game-2"] = text), h.sample("match-v1.json"));
  await page.reload();
  await paused(page);
  assert.deepEqual([await wins(page), (await h.state(page)).pieces], ["0 – 1", 2]);
});

test("no single press or double tap discards a long game", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await playWell(page, 8);
  await h.press(page, "r p");
  const { seed, score } = await h.state(page);
  const assertKept = async () => {
    await paused(page);
    assert.deepEqual([(await h.state(page)).seed, (await h.state(page)).score], [seed, score]);
  };
  await h.press(page, "r");
  await assertAccessible(page, "a question");
  await h.press(page, "r Enter");
  await h.buttonNamed(page, "Restart").dblclick();
  await page.goBack();
  await assertKept();
  await h.buttonNamed(page, "Menu").dblclick();
  await page.locator(".title").waitFor();
  await h.press(page, "Enter");
  await assertKept();

  await h.buttonNamed(page, "Menu").click();
  await h.showModes(page);
  await h.buttonNamed(page, "Practice").click();
  await h.buttonNamed(page, "Play").click();
  await h.press(page, "p");
  await h.buttonNamed(page, "Menu").click();
  await h.buttonNamed(page, "Marathon").click();
  await h.buttonNamed(page, "Play anew").dblclick();
  await h.buttonNamed(page, "Continue it").click();
  await assertKept();

  await h.buttonNamed(page, "Restart").click();
  await h.buttonNamed(page, "Discard it and restart").click();
  assert.equal((await h.state(page)).score, 0);
});

test("neither R at 0-1 nor Escape between rounds wipes a match", async (t) => {
  const page = await h.openPage(t, { settings: { mode: "versus" }, clock: true });
  await h.start(page);
  await h.topOut(page);
  await h.settled(page);
  await h.press(page, "Escape");
  await h.buttonNamed(page, "Continue Versus").click();
  await h.buttonNamed(page, "Next round").click();
  await h.press(page, "r");
  await h.pass(page, 600);
  assert.deepEqual(await wins(page), "0 – 1");
  await page.keyboard.down("r");
  await h.pass(page, 600);
  assert.deepEqual(await wins(page), "0 – 0");
});

test("a game keeps its own options, whatever the title says since", async (t) => {
  const page = await h.openPage(t, { settings: { mode: "sprint" }, clock: true });
  await h.start(page);
  await h.pass(page, 900);
  await playWell(page);
  const best = await page.locator(".headline strong").innerText();
  await h.start(page);
  await h.press(page, "ArrowLeft ArrowLeft ArrowLeft Space p");
  await h.buttonNamed(page, "Menu").click();
  await page.getByLabel("Length").selectOption("20 lines");
  await h.buttonNamed(page, "Continue Sprint").click();
  await page.locator("[data-stat=pace]").waitFor();
  await h.press(page, "Enter");
  await playWell(page);
  assert.ok((await page.locator(".results .best").innerText()).endsWith(best));
  await h.buttonNamed(page, "Play again").click();
  assert.equal(await page.locator("[data-stat=linesLeft] dd").innerText(), "40");
});

test("an unfinished Dig race goes by garbage rows, and a tie is a tie", async (t) => {
  const page = await h.openPage(t);
  // The replay clears a line of its own blocks, and no garbage.
  await h.start(page, { mode: "dig", board: "###....###", queue: "I", seed: "1" });
  await h.topOut(page);
  assert.equal((await h.state(page)).lines, 1);
  await h.buttonNamed(page, "Replay").click();
  await h.buttonNamed(page, "More").click();
  await h.buttonNamed(page, "Race it").click();
  await h.running(page);
  await h.press(page, "x");
  await h.topOut(page);
  assert.equal((await h.state(page)).lines, 0);
  await page.getByRole("dialog", { name: "A tie" }).getByText("The replay: 0 lines").waitFor();
});
