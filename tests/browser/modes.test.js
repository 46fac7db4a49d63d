import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { fingersOn, phone } from "./fingers.js";
import * as h from "./harness.js";
import { playWell } from "./player.js";

const figure = (page, name) => page.locator(`[data-stat=${name}] dd`).first();

test("a finished sprint stops its clock and sets a record, which paces the next", async (t) => {
  const page = await h.openPage(t, { query: "?mode=sprint", clock: true });
  await page.getByLabel("Length").selectOption("20 lines");
  await h.start(page);
  await playWell(page);
  await page.getByText("New best!").waitFor();
  const { time, end } = await h.state(page);
  assert.equal(end, "goal");
  const text = await page.locator(".results").innerText();
  assert.ok(text.includes(`:${((time % 60000) / 1000).toFixed(3).padStart(6, "0")}`), text);
  assert.match(text, /PPS[^]*APM[^]*KPP[^]*FAULTS/);

  await h.start(page);
  await figure(page, "pace").waitFor({ state: "attached" });
  await h.pass(page, time + 100);
  await playWell(page, 1);
  await figure(page, "pace")
    .getByText(/^\+(?!0\.00)/)
    .waitFor();
});

test("a lost sprint sets no record", async (t) => {
  const page = await h.openPage(t, { query: "?mode=sprint" });
  await h.start(page);
  await h.topOut(page);
  await h.visitAgain(page, "?mode=sprint");
  await page.getByText("No record yet").waitFor();
});

for (const mode of ["ultra", "dig", "survival"]) {
  test(`${mode} is played to its end by gestures, which show no finesse`, async (t) => {
    const page = await h.openPage(t, { ...phone(), query: `?mode=${mode}`, settings: { details: true } });
    const fingers = await fingersOn(page);
    await h.start(page);
    while (!(await h.state(page)).over) await fingers.stroke({ x: 150, y: 200 }, [0, 200, 60]);
    const text = await page.locator(".results").innerText();
    assert.equal((await h.state(page)).mode, mode);
    assert.match(text, /PPS/);
    assert.doesNotMatch(text, /KPP|FAULTS/);
  });
}

test("the daily sprint follows the UTC date, and its result can be shared", async (t) => {
  async function seedAt(time, timezoneId) {
    const page = await h.openPage(t, {
      query: "?mode=daily",
      timezoneId,
      init: `Date.now = () => Date.parse("${time}")`,
    });
    await h.start(page);
    return { page, seed: (await h.state(page)).seed };
  }
  const early = await seedAt("2031-03-04T00:01Z", "America/Los_Angeles");
  const late = await seedAt("2031-03-04T23:59Z", "Asia/Shanghai");
  const { page, seed } = await seedAt("2031-03-05T00:01Z", "Asia/Shanghai");
  assert.equal(early.seed, late.seed);
  assert.notEqual(seed, late.seed);
  await playWell(page);
  await page.getByText("New best!").waitFor();
  await assertAccessible(page, "a new best");
});

test("the trainer shows the shorter keys and hands the piece back", async (t) => {
  const page = await h.openPage(t, { settings: { trainer: "retry" } });
  await Promise.all([page.waitForResponse(/trainer/), h.start(page, { mode: "practice", queue: "TI" })]);
  await h.frames(page, 10);
  await h.press(page, "ArrowLeft ArrowLeft ArrowLeft Space");
  await page.getByText("Keys before the drop: 3. Only 1 needed:").waitFor();
  assert.deepEqual(await page.locator(".tip kbd").allInnerTexts(), ["hold down ←", "Space"]);
  assert.equal((await h.state(page)).current, "T");
  await page.keyboard.down("ArrowLeft");
  while ((await h.column(page)) > 0);
  await page.keyboard.up("ArrowLeft");
  await h.press(page, "Space");
  await page.locator(".tip kbd").first().waitFor({ state: "detached" });
  assert.equal((await h.state(page)).current, "I");
});

test("practice undoes, redoes and edits", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { mode: "practice", queue: "TIO" });
  await h.press(page, "Space Space Backspace Backspace y");
  assert.equal((await h.state(page)).current, "I");
  await h.buttonNamed(page, "Undo").click();
  await h.press(page, "p");
  await h.buttonNamed(page, "Edit the position").click();
  await page.getByRole("gridcell").last().click();
  await assertAccessible(page, "the editor");
  await page.getByLabel("Queue").fill("s?");
  await h.buttonNamed(page, "Play this position").click();
  await page.getByRole("alert").getByText("queue").waitFor();
  await page.getByLabel("Queue").fill("s, z");
  await h.buttonNamed(page, "Play this position").click();
  const { current, next } = await h.state(page);
  assert.deepEqual([current, next[0]], ["S", "Z"]);
  assert.equal(await page.evaluate(() => document.querySelector("stackwell-game").game.field()[9]), 8);
});
