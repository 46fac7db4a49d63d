import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import * as h from "./harness.js";

const choose = (page, name) => page.getByRole("button", { name }).first().click();
const card = (page) => page.locator("[name=today]");
/** 23:30 there, which in UTC is already the next day. */
const EVENING = { timezoneId: "America/Los_Angeles", time: Date.parse("2027-03-01T23:30-08:00") };

async function peek(page, count) {
  await page.locator(".note").getByText(count).waitFor();
  await h.running(page);
  await h.press(page, "v");
  await page.locator("[data-name=next]").click();
}

test("a routine says why, resumes, ends with what came of it, and keeps a streak by the player's day", async (t) => {
  const page = await h.openPage(t, { timezoneId: EVENING.timezoneId });
  const visitAfter = async (hours) => {
    await page.clock.setSystemTime(EVENING.time + hours * 3_600_000);
    await h.visitAgain(page);
  };
  await visitAfter(0);
  await card(page).click();
  await choose(page, "5 min");
  await page.getByText("× 8").waitFor();
  assert.match(
    await page.locator(".steps").innerText(),
    /Clear lines[^]*Keep flat[^]*builds on this[^]*Match: Beginner/,
  );
  await assertAccessible(page, "Today");
  await choose(page, "Start");
  await peek(page, "1 / 2");
  await page.locator(".note").getByText("2 / 2").waitFor();

  await h.visitAgain(page);
  await card(page).getByText("0 of 3 steps done").click();
  await choose(page, "Continue");
  await peek(page, "2 / 2");
  await page.getByText(/0 of 2 at the first try · first rating \d+/).waitFor();
  await choose(page, "Skip this step");
  await page.getByText("Skipped").waitFor();
  await choose(page, "Continue");
  await h.running(page);
  await h.topOut(page);
  await h.settled(page);
  await choose(page, "Done");
  await page.getByText("Done for today · 1-day streak").waitFor();
  await choose(page, "Your progress");
  await page.locator(".skills").getByText("Clear lines").waitFor();
  await page.locator(".partners").getByText("0 won, 1 lost").waitFor();

  await visitAfter(1);
  await card(page)
    .getByText(/^(?!Done).*1-day streak/)
    .waitFor();
  await visitAfter(25);
  await card(page)
    .getByText(/^(Work on|Mistakes due): [^·]*$/)
    .waitFor();
});

test("an opener that has paid off goes on against the computer, from its own board", async (t) => {
  const KEYS = {
    left: "ArrowLeft",
    right: "ArrowRight",
    slideLeft: "ArrowLeft ".repeat(9),
    slideRight: "ArrowRight ".repeat(9),
  };
  Object.assign(KEYS, { cw: "x", ccw: "z", flip: "a", hold: "c", sonic: "ArrowDown", hardDrop: "Space" });
  const page = await h.openDrill(t, "id=mountain", { settings: { instantSoftDrop: true, safeLock: 0 } });
  await page.getByText("Route 1 fits any").waitFor();
  for (let piece = 0; piece < 14; piece++) {
    await h.press(page, "h");
    await page.locator(".advice [data-step=hardDrop]").waitFor();
    const steps = await page
      .locator(".advice [data-step]")
      .evaluateAll((keys) => keys.map(({ dataset }) => dataset.step));
    await h.press(page, steps.map((step) => KEYS[step].trim()).join(" "));
  }
  await choose(page, "Versus from here");
  await page.waitForFunction(() => document.querySelector("stackwell-game").game.state().mode === "versus");
  const filled = (cells) => [...cells].slice(0, 100).filter((cell) => cell > 0 && cell < 9).length;
  assert.equal(
    filled(await page.evaluate(() => [...document.querySelector("stackwell-game").game.field()])),
    14 * 4 - 30,
  );
});
