import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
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
  await page.getByText("Q is also bound to Flip 180°").waitFor();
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
  await das.fill("900");
  await das.blur();
  await page.getByText("DAS takes a whole number from 0 to 500.").waitFor();
  assert.equal(await das.inputValue(), "83");

  const picture = () => page.locator(".trial .board").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.locator(".trial .board").click();
  await h.press(page, "ArrowLeft Space");
  await h.frames(page);
  assert.notEqual(await picture(), before);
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
  const sample = JSON.parse(readFileSync(new URL("../samples/settings-v1.json", import.meta.url), "utf8"));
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
    await page.getByLabel("Start level").selectOption("3");
    await page.getByText("nothing will be saved").waitFor();
    await h.start(page);
    await h.topOut(page);
    const { level, score } = await h.state(page);
    assert.equal(level, 3);
    await page.waitForTimeout(700);
    await h.press(page, "Escape");
    await page.locator(".title").getByText(`Best ${score}`).waitFor();
  });
}

test("two tabs keep each other's settings", async (t) => {
  const first = await h.openPage(t);
  const second = await first.context().newPage();
  await second.goto(h.site.url);
  await second.getByLabel("Length").waitFor();
  await first.getByLabel("Start level").selectOption("9");
  await first.waitForTimeout(200);
  await second.getByLabel("Length").selectOption("Endless");
  await second.reload();
  assert.equal(await second.getByLabel("Start level").inputValue(), "9");
  assert.equal(await second.getByLabel("Length").inputValue(), "Endless");
});
