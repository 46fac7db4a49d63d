import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

async function openPane(page, name) {
  await h.buttonNamed(page, "Settings").click();
  await h.buttonNamed(page, name).click();
}

test("a rebound key shows its conflict and its own label, and works after a reload", async (t) => {
  const page = await h.openPage(t);
  await openPane(page, "Keys");
  await h.buttonNamed(page, "Add a binding for Hard drop").click();
  await page.locator(":focus").last().dispatchEvent("keydown", { code: "KeyA", key: "q" });
  await page.getByText("Q does this, and so not Flip 180°").waitFor();
  await h.buttonNamed(page, "Remove Q from Flip 180°").click();
  assert.equal(await page.locator(".warning").count(), 0);
  await page.reload();
  await h.start(page);
  await h.press(page, "a");
  assert.equal((await h.state(page)).pieces, 1);
});

test("handling is exact, refuses what is out of range, and can be tried on the spot", async (t) => {
  const page = await h.openPage(t);
  await openPane(page, "Handling");
  const das = page.getByRole("spinbutton", { name: "DAS", exact: true });
  await das.fill("83");
  await das.press("Enter");
  await das.fill("");
  await das.pressSequentially("600");
  await das.blur();
  await page.getByText("DAS takes a whole number from 0 to 500.").waitFor();
  assert.deepEqual([await das.inputValue(), (await h.stored(page, "settings")).das], ["83", 83]);

  const picture = () => page.locator(".trial .board").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.locator(".trial .board").click();
  await h.press(page, "ArrowLeft Space");
  await h.frames(page);
  assert.notEqual(await picture(), before);
});

test("Escape at the key prompt binds nothing, and stays in the settings", async (t) => {
  const page = await h.openPage(t, { query: "#/settings?tab=keys", isNewcomer: true });
  await h.buttonNamed(page, "Add a binding for Hold").click();
  await h.press(page, "Escape v");
  assert.deepEqual(
    [await h.buttonNamed(page, "Add a binding for Hold").innerText(), await h.stored(page, "settings")],
    ["+", null],
  );
});

test("a finger that scrolls over a slider changes nothing, and one that slides or taps it does", async (t) => {
  const page = await h.openPage(t, { ...phone(), query: "#/settings?tab=handling", isNewcomer: true });
  const fingers = await fingersOn(page);
  const slider = page.getByRole("slider", { name: "ARR" });
  const shown = () =>
    Promise.all([
      slider.inputValue(),
      page.getByRole("spinbutton", { name: "ARR", exact: true }).inputValue(),
    ]);
  await slider.waitFor();
  await fingers.stroke(await middleOf(slider), [3, -90, 400]);
  assert.ok(await page.locator(".screen").evaluate((screen) => screen.scrollTop > 0));
  assert.deepEqual([await shown(), await h.stored(page, "settings")], [["33", "33"], null]);
  await h.frames(page, 20);
  await fingers.stroke(await middleOf(slider), [300, 4, 400]);
  assert.deepEqual([await shown(), (await h.stored(page, "settings")).arr], [["200", "200"], 200]);
  await slider.tap();
  assert.equal((await h.stored(page, "settings")).arr, 100);
});

test("handling changed in a pause applies to the game in hand", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { mode: "practice", queue: "T" });
  await h.press(page, "p");
  await openPane(page, "Handling");
  await page.getByLabel("Instant soft drop").check();
  await h.press(page, "Escape Escape ArrowDown");
  assert.equal((await h.falling(page))[0][1], 0);
});

test("the frozen sample of settings opens whole", async (t) => {
  const sample = JSON.parse(h.sample("settings-v1.json"));
  const page = await h.openPage(t, { settings: sample });
  await h.start(page);
  await h.press(page, "Enter");
  const { level, next, pieces } = await h.state(page);
  assert.deepEqual([level, next.length, pieces], [4, 2, 1]);
});

for (const [kind, text] of [
  ["unreadable", "{oops"],
  ["from a newer version", '{"version":99,"das":1}'],
]) {
  test(`settings that are ${kind} are set aside, not overwritten`, async (t) => {
    const page = await h.openPage(t);
    await page.evaluate((value) => (localStorage["stackwell:settings"] = value), text);
    await page.reload();
    await page.getByText("It has been set aside").waitFor();
    await h.showModes(page);
    await h.buttonNamed(page, "Practice").click();
    assert.equal(await page.evaluate(() => localStorage["stackwell:settings:aside:1"]), text);
  });
}

const BROKEN_STORES = {
  "cannot be reached": () =>
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
  "is full": () => (Storage.prototype.setItem = () => JSON.parse("quota")),
};
for (const [fault, init] of Object.entries(BROKEN_STORES)) {
  test(`when the store ${fault}, play goes on from memory and says so`, async (t) => {
    const page = await h.openPage(t, { init });
    await h.showModes(page);
    await page.getByLabel("Start level").selectOption("3");
    await page.getByText("nothing will be saved").waitFor();
    await h.start(page);
    await h.topOut(page);
    const { level, score } = await h.state(page);
    assert.equal(level, 3);
    await h.settled(page);
    await h.press(page, "Escape");
    await page.locator(".title").getByText(`Best ${score}`).waitFor();
  });
}

test("Esc can be bound back to Pause", async (t) => {
  const page = await h.openPage(t, { query: "#/settings?tab=keys" });
  await h.buttonNamed(page, "Remove Esc from Pause").click();
  await h.buttonNamed(page, "Add a binding for Pause").click();
  await h.press(page, "Escape");
  await h.buttonNamed(page, "Remove Esc from Pause").waitFor();
});
