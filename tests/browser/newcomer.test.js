// A first visit: the lesson, plain screens, and a title that does what it says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

const asked = (page, move) => page.locator(`.lesson [data-move=${move}]`).waitFor();
const statsOn = (page) =>
  page.locator(".stats > div").evaluateAll((rows) => rows.map((row) => row.dataset.stat));

test("keys are taught one move at a time, and then the game that was asked for begins", async (t) => {
  const page = await h.openPage(t, { isNewcomer: true, clock: true });
  await h.press(page, "Enter");
  await asked(page, "move");
  await h.press(page, "Space");
  await asked(page, "miss");
  await h.pass(page, 1000);
  for (const [move, keys] of [
    ["move", "ArrowLeft ArrowLeft ArrowLeft ArrowLeft"],
    ["drop", "Space"],
    ["hold", "c"],
    ["turn", "ArrowUp"],
    ["move", "ArrowRight ArrowRight ArrowRight ArrowRight"],
    ["lower", "Space"],
  ]) {
    await asked(page, move);
    await h.press(page, keys);
    if (keys === "Space") await asked(page, "good").then(() => h.pass(page, 1000));
  }
  await h.buttonNamed(page, "Play").click();
  await h.running(page);
  assert.deepEqual((await statsOn(page)).sort(), ["level", "lines", "score"]);
  assert.equal((await h.stored(page, "settings")).taught.keys, true);
});

test("a double tap, a reload or a friend's link does not get past the lesson; Skip does", async (t) => {
  const page = await h.openPage(t, { ...phone(), isNewcomer: true });
  const fingers = await fingersOn(page);
  const play = await middleOf(h.buttonNamed(page, "Play"));
  for (let tap = 0; tap < 2; tap++) await fingers.tap(play);
  await asked(page, "move");
  await page.reload();
  await asked(page, "move");
  await h.visitAgain(page, h.sample("challenge-v1.txt").trim());
  await h.buttonNamed(page, "Play").tap();
  await asked(page, "move");
  await h.buttonNamed(page, "Skip").tap();
  await page.locator("[data-stat=toBeat]").waitFor();
  await h.running(page);
});

test("speed figures show where the mode is about them, or once asked for", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { mode: "marathon" });
  await h.topOut(page);
  await h.settled(page);
  assert.doesNotMatch(await page.locator(".results").innerText(), /PPS|APM/i);
  await h.buttonNamed(page, "Stats").click();
  assert.match(await page.locator(".results").innerText(), /PPS/i);

  const sprinter = await h.openPage(t);
  await h.start(sprinter, { mode: "sprint" });
  assert.ok((await statsOn(sprinter)).includes("pps"));
});

test("with a Marathon paused, Enter plays the game that the heading names", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space Escape");
  await h.buttonNamed(page, "Menu").click();
  await h.showModes(page);
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Master");
  await page.locator(".title .primary").press("Enter");
  await h.running(page);
  assert.equal((await h.state(page)).rules, "master");
});

test("the bright button continues a game only under the settings that it was begun with", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space Escape");
  await h.buttonNamed(page, "Menu").click();
  await h.showModes(page);
  for (const [level, label] of [
    ["1", /^Continue/],
    ["9", /^Play/],
  ]) {
    await page.getByRole("combobox", { name: "Start level" }).selectOption(level);
    assert.match(await page.locator(".title .primary").innerText(), label);
  }
});

test("Enter follows the button that was clicked, and not its old place", async (t) => {
  const page = await h.openPage(t);
  await h.showModes(page);
  await h.buttonNamed(page, "Settings").click();
  await page.locator(".back").click();
  await h.buttonNamed(page, "Sprint").click();
  await h.press(page, "Enter");
  await h.running(page);
  assert.equal((await h.state(page)).mode, "sprint");
});

test("a double tap on Pause only pauses", async (t) => {
  for (const touch of ["buttons", "gestures"]) {
    const page = await h.openPage(t, { ...phone(375, 553), settings: { touch } });
    await h.start(page);
    await h.press(page, "Space");
    const fingers = await fingersOn(page);
    const pause = await middleOf(h.buttonNamed(page, "Pause"));
    await fingers.tap(pause);
    await h.buttonNamed(page, "Resume").waitFor();
    // Wherever the card puts Restart, it is now under the finger.
    await h.buttonNamed(page, "Restart").evaluate((node) => (node.style.cssText = "position:fixed;inset:0"));
    await fingers.tap(pause);
    await h.frames(page);
    assert.equal((await h.state(page)).pieces, 1, touch);
    assert.equal(await h.buttonNamed(page, "Resume").count(), 1);
  }
});
