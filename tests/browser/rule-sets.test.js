import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

const choose = (page, name) => h.buttonNamed(page, name).click();
const figures = (page) => page.locator(".stats dt").allTextContents();

test("Retro is chosen on the title, resumes, and has its own help, records, replay and race", async (t) => {
  const page = await h.openPage(t, { clock: true, settings: { details: true } });
  await h.showModes(page);
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Retro");
  await page.getByText("rules like the NES").waitFor();
  await page.getByRole("combobox", { name: "Start level" }).selectOption("19");
  await choose(page, "How to play");
  assert.match(await page.locator(".help").innerText(), /^(?![^]*Hard drop)[^]*Retro scores[^]*1200/);
  await page.locator(".back").click();
  await choose(page, "Play");
  await h.running(page);
  assert.deepEqual(await figures(page), ["Score", "Lines", "Level", "Fours", "Drought"]);
  await h.press(page, "Space c");
  assert.equal((await h.state(page)).pieces, 0);
  await h.pass(page, 2600);
  await h.press(page, "Escape");
  const paused = await h.state(page);
  await page.reload();
  await page.getByRole("dialog", { name: "Paused" }).waitFor();
  assert.deepEqual([await h.state(page), paused.rules, paused.level], [paused, "retro", 19]);
  await choose(page, "Resume");
  await h.pass(page, 9000);
  await h.settled(page);
  await assertAccessible(page, "Retro's results");
  assert.equal(await h.buttonNamed(page, "Review").count(), 0);
  await choose(page, "Replay");
  await choose(page, "More");
  await choose(page, "Race it");
  await page.locator(".rival").waitFor();
  assert.equal((await h.state(page)).rules, "retro");
  await h.visitAgain(page, "#/records");
  await page.getByRole("combobox").waitFor();
  assert.deepEqual(await page.getByRole("option").allInnerTexts(), ["Retro · level 19"]);
});

test("Master is played by gestures: a flick holds soft drop until the piece locks", async (t) => {
  const page = await h.openPage(t, { ...phone(), query: "?rules=master" });
  await choose(page, "Play");
  await h.running(page);
  const { stroke } = await fingersOn(page);
  await stroke(await middleOf(page.locator(".board")), [0, 90, 40]);
  await page.waitForFunction(() => document.querySelector("stackwell-game").game.state().level === 1);
  const { grade, pieces, time } = await h.state(page);
  assert.deepEqual([grade, pieces, time < 8000], ["9", 1, true]);
});

test("a tag plays All-spin, and one whose rules refuse its mode says so", async (t) => {
  const spin = `<stackwell-game rules=" All-Spin " board="JJJJ..JJJJ/###..#####" queue="S" goal="perfect-clear"></stackwell-game>`;
  const { page } = await openBlog(
    t,
    `${script()}${spin}<stackwell-game rules="retro" mode="sprint"></stackwell-game>`,
  );
  await h.start(page);
  await h.press(page, `${"ArrowDown ".repeat(20)}ArrowLeft x x Space`);
  await page.locator(".callout").getByText("Mini S-spin").waitFor();
  assert.deepEqual((await h.state(page)).lastLock.attack, 7);
  await page.getByText("rules retro cannot go with mode sprint").waitFor();
});

test("the bot fights under All-spin, and the round can be reviewed", async (t) => {
  const page = await h.openPage(t, {
    settings: { mode: "versus", rules: "all-spin", opponent: 6, firstTo: 1, details: true },
  });
  await h.start(page);
  await page.locator(".rival [data-stat=pps] dd", { hasText: /[1-9]/ }).waitFor();
  assert.ok((await figures(page)).includes("Surge"));
  await h.topOut(page);
  await choose(page, "Review");
  await page.locator("[data-review=done] .review-report").waitFor();
});

test("a game that began before the whole engine loaded still sets its record", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space Escape");
  await choose(page, "How to play");
  await page.locator(".back").click();
  await choose(page, "Resume");
  await h.topOut(page);
  await page.getByText("New best!").waitFor();
});

test("handling is typed in frames, and initial rotation turns the next piece", async (t) => {
  const page = await h.openPage(t, { query: "#/settings?tab=handling" });
  await page.getByRole("spinbutton", { name: "DAS in frames" }).fill("6.5");
  await page.getByRole("switch", { name: /^Initial rotation/ }).check();
  assert.equal(await page.getByRole("spinbutton", { name: "DAS", exact: true }).inputValue(), "108");
  await h.start(page, { mode: "practice", queue: "OI" });
  await page.keyboard.down("x");
  await h.press(page, "Space");
  assert.equal(new Set((await h.falling(page)).map(([x]) => x)).size, 1);
});
