import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { decoder } from "tetris-fumen";
import { dist } from "../../scripts/lib/shell.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import { phone } from "./fingers.js";
import * as h from "./harness.js";

let replay;
let result;
const dealt = [];
before(async () => {
  const { init, Game } = await import(pathToFileURL(`${dist}/core.js`));
  await init();
  const game = new Game({ mode: "ultra", seed: 11, handling: { das: 40, arr: 0 } });
  for (let time = 0; !game.state().over; time += 400) {
    dealt.push(game.state().current);
    game.input("left", true, time + 100);
    game.input("left", false, time + 300);
    game.input("hardDrop", true, time + 400);
    game.input("hardDrop", false, time + 400);
  }
  [replay, result] = [game.replay(), game.state()];
});

async function openLink(t, options) {
  const page = await h.openPage(t, { query: `#replay=${replay}`, ...options });
  await h.buttonNamed(page, "Race it").waitFor();
  return page;
}
async function seekTo(page, time) {
  await h.press(page, "Escape");
  await page.getByRole("slider").fill(String(time));
}

test("a link plays to the recorded result, whatever the viewer's own settings and seeking", async (t) => {
  const page = await openLink(t, { settings: { das: 500, kicks: "srs+", previews: 1 } });
  await seekTo(page, 2150);
  assert.equal((await h.state(page)).pieces, 5);
  assert.deepEqual(
    await page.locator(".held-keys .down").evaluateAll((lamps) => lamps.map((lamp) => lamp.dataset.key)),
    ["left"],
  );
  await h.buttonNamed(page, "Next piece").click();
  assert.equal((await h.state(page)).time, 2400);
  await h.press(page, "ArrowLeft ArrowLeft");
  assert.equal((await h.state(page)).pieces, 4);
  await assertAccessible(page, "the viewer");
  await h.buttonNamed(page, "Speed: 1×").click();
  await h.buttonNamed(page, "Play the replay").click();
  await page.waitForFunction(() => document.querySelector("stackwell-game").game.state().over);
  assert.deepEqual(await h.state(page), result);
});

test("a position opens in practice, and exports as a fumen, a link and a file", async (t) => {
  const page = await openLink(t);
  await seekTo(page, 1250);
  await h.buttonNamed(page, "More").click();
  await h.buttonNamed(page, "Play from here").click();
  const { mode, current, next } = await h.state(page);
  assert.deepEqual([mode, current + next], ["practice", dealt.slice(3, 9).join("")]);
  await h.press(page, "p");
  await h.buttonNamed(page, "Back").click();
  await h.buttonNamed(page, "More").click();
  await h.buttonNamed(page, "Link, file or fumen").click();
  const [exported] = decoder.decode(await page.getByRole("textbox", { name: "fumen" }).inputValue());
  assert.equal(exported.field.str().replace(/[_\n]/g, "").length, 12);
  const link = `${h.site.url}#replay=${replay}`;
  assert.equal(await page.getByRole("textbox", { name: "Link" }).inputValue(), link);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    h.buttonNamed(page, "Save as a file").click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8").trim(), link);
});

test("a race deals the same pieces, with the other board beside, even on a phone", async (t) => {
  const page = await openLink(t, { ...phone() });
  await h.buttonNamed(page, "Race it").tap();
  await page.locator(".banner.count").waitFor();
  await h.running(page);
  const { current, next } = await h.state(page);
  assert.equal(current + next, dealt.slice(0, 6).join(""));
  const [mine, theirs] = await Promise.all(
    (await page.locator(".board").all()).map((board) => board.boundingBox()),
  );
  assert.ok(mine.width >= 200 && mine.x + mine.width < theirs.x && theirs.x + theirs.width <= 390);
  await h.topOut(page);
  await page.getByText(`The replay: ${result.score}`).waitFor();
});

test("a cut-off link says so", async (t) => {
  const page = await h.openPage(t, { query: `#replay=${replay.slice(0, -20)}` });
  await page.getByText("This replay is cut off").waitFor();
  await h.buttonNamed(page, "Menu").click();
  await h.buttonNamed(page, "Play").waitFor();
});

test("an embedded replay waits for the reader, and stops when they leave", async (t) => {
  const { page } = await openBlog(
    t,
    `${script()}<stackwell-game replay="${replay}"></stackwell-game><input>`,
    { init: h.countFrames },
  );
  await h.buttonNamed(page, "Play the replay").waitFor();
  assert.equal(await page.evaluate("framesRequested"), 0);
  await h.start(page);
  await h.running(page);
  await page.locator("body > input").focus();
  await h.buttonNamed(page, "Play the replay").waitFor();
});

test("a finished game can be watched from its result", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.topOut(page);
  const played = await h.state(page);
  await h.buttonNamed(page, "Replay").click();
  await h.buttonNamed(page, "Play the replay").waitFor();
  assert.deepEqual(await h.state(page), played);

  await page.locator("[data-review=done]").waitFor();
  await h.buttonNamed(page, "More").click();
  await h.buttonNamed(page, "Race it").click();
  await h.running(page);
  await h.press(page, "p");
  await h.buttonNamed(page, "Back").click();
  await page.locator(".caption").getByRole("button", { name: "Back" }).click();
  await page.getByText("New best!").waitFor();
  assert.deepEqual(await h.state(page), played);
  await h.buttonNamed(page, "Play again").click();
  await page.waitForFunction(() => !document.querySelector("stackwell-game").game.state().over);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [750, 340],
  [1280, 800],
]) {
  test(`at ${width}×${height} the viewer's boards fill the room, and nothing overlaps`, async (t) => {
    for (const text of [replay, `${replay}~${replay}`]) {
      const page = await h.openPage(t, { query: `#replay=${text}`, ...phone(width, height) });
      await h.buttonNamed(page, "Watch").tap();
      await h.frames(page, 4);
      const [board] = await h.boxesOf(page.locator(".board"));
      assert.ok(board.height > height * 0.4, `the board is ${board.height} px high`);
      h.assertApart(await h.boxesOf(page.locator(".board, .caption > *, .footing > *")), { width, height });
    }
  });
}
