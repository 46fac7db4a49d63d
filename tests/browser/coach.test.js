import assert from "node:assert/strict";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/shell.js";
import { PUZZLES } from "../../www/features/train/learn/puzzles.js";
import { gaps, placePiece } from "../engine/player.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import * as h from "./harness.js";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", cw: "x", ccw: "z", hold: "c", hardDrop: "Space" };
const HELD_KEYS = { slideLeft: "ArrowLeft", slideRight: "ArrowRight", sonic: "ArrowDown" };
const INSTANT = { das: 100, arr: 0, instantSoftDrop: true };
const WELL = Array(4).fill("#########.");

let Game;
before(async () => {
  const core = await import(pathToFileURL(`${dist}/core.js`));
  await core.init();
  Game = core.Game;
});

/** Asks for a hint, presses its keys, and checks that the piece lands on the outline. */
async function followHint(page, ask = () => h.press(page, "h")) {
  const { pieces } = await h.state(page);
  await ask();
  await page.locator(".advice kbd").first().waitFor();
  assert.equal(await page.locator(".outline i").count(), 4);
  for (const step of await page
    .locator(".advice kbd")
    .evaluateAll((keys) => keys.map((key) => key.dataset.step))) {
    if (step in KEYS) {
      await h.press(page, KEYS[step]);
      continue;
    }
    await page.keyboard.down(HELD_KEYS[step]);
    const { time } = await h.state(page);
    await page.waitForFunction(
      (until) => document.querySelector("stackwell-game").game.state().time > until,
      time + 150,
    );
    await page.keyboard.up(HELD_KEYS[step]);
  }
  assert.equal((await h.state(page)).pieces, pieces + 1);
  await page.locator(".advice").waitFor({ state: "detached" });
}

test("Learn's puzzles are solved by following hints", async (t) => {
  const page = await h.openPage(t, { settings: INSTANT });
  await h.buttonNamed(page, "Learn").click();
  await page.locator("[data-puzzle]").first().click();
  for (const puzzle of PUZZLES.slice(0, 2)) {
    await page.locator(".caption").getByText(puzzle.title[0]).waitFor();
    await h.running(page);
    while (!(await h.state(page)).over) await followHint(page, () => h.buttonNamed(page, "Hint").click());
    assert.equal((await h.state(page)).end, "goal", puzzle.id);
    await h.buttonNamed(page, "Next puzzle").click();
  }
});

test("a hint in practice goes when its position does", async (t) => {
  const page = await h.openPage(t, { settings: INSTANT });
  await h.start(page, { mode: "practice", seed: "3" });
  await followHint(page);
  await h.press(page, "h");
  await page.locator(".advice kbd").first().waitFor();
  await h.buttonNamed(page, "Undo").click();
  await page.locator(".advice").waitFor({ state: "detached" });
  assert.equal(await page.locator(".outline i").count(), 0);
});

test("a spoiled puzzle says so, and its buttons fit 280 px", async (t) => {
  const puzzle = `<stackwell-game style="width:280px" board="###....###" queue="OI" hold="false" goal="perfect-clear">`;
  const { page } = await openBlog(t, `${script()}${puzzle}</stackwell-game>`);
  await h.buttonNamed(page, "Play").click();
  await h.press(page, "Space h");
  await page.getByText("It can’t be done from here").waitFor();
  assert.ok(await page.locator(".bar").evaluate((bar) => bar.scrollWidth <= bar.clientWidth));
  await assertAccessible(page, "a puzzle's hint");
});

/** A sprint whose second piece blocks the well. */
function blunderingReplay() {
  const game = new Game({ mode: "sprint", board: WELL, queue: "OOISZSZO", hold: false });
  for (const key of "left left left left hardDrop right right right right hardDrop".split(" "))
    for (const pressed of [true, false]) game.input(key, pressed, 1000 * game.state().pieces + 500);
  return game.replay();
}

async function openReview(t, replay, options) {
  const page = await h.openPage(t, { query: `#replay=${replay}`, ...options });
  await page.getByRole("button", { name: /^(Review|复盘)$/ }).click();
  return page;
}
const finished = (page) => page.locator("[data-review=done]").waitFor();

test("Review opens on the worst move, which can be tried again and come back from", async (t) => {
  const page = await openReview(t, blunderingReplay());
  await finished(page);
  const move = page.locator(".review-move");
  assert.match(await move.innerText(), /Piece 2[^]*Blocked the well/);
  assert.equal(await move.locator("figure").count(), 5);
  await assertAccessible(page, "Review");
  await page.getByRole("slider", { name: "Piece" }).press("ArrowLeft");
  assert.match(await move.innerText(), /Piece 1/);
  await page.locator(".review-worst button").first().click();

  await h.buttonNamed(page, "Try it from here").click();
  await page.locator(".advice kbd").first().waitFor();
  const { mode, current, next, time } = await h.state(page);
  assert.deepEqual([mode, current, next, time], ["sprint", "O", "ISZSZ", 500]);
  await followHint(page, () => {});
  await page.getByText("That’s the move").waitFor();
  await page.reload();
  await h.buttonNamed(page, "Undo").click();
  await page.getByText("Piece 2: try the marked move").waitFor();
  assert.equal((await h.state(page)).pieces, 1);
  await h.buttonNamed(page, "Back").click();
  await move.getByText("Blocked the well").waitFor();
  await h.press(page, "Escape");
  await page.getByRole("slider", { name: "Position" }).waitFor();
});

test("Review works in Chinese, on a narrow screen, where workers are forbidden", async (t) => {
  const options = {
    locale: "zh-CN",
    viewport: { width: 280, height: 560 },
    init: () => delete window.Worker,
  };
  const page = await openReview(t, blunderingReplay(), options);
  await finished(page);
  assert.match(await page.locator(".review-move").innerText(), /堵住了井口/);
  await assertAccessible(page, "a narrow Review");
});

test("a long review shows results as they come, stops, carries on, and ends with its screen", async (t) => {
  const game = new Game({ mode: "sprint", seed: 1, lines: Infinity });
  for (const gap = gaps(10, 55); game.state().pieces < 3000 && !game.state().over;) placePiece(game, gap);
  const page = await h.openPage(t);
  await page
    .locator("stackwell-game")
    .evaluate((node, text) => node.setAttribute("replay", text), game.replay());
  await h.buttonNamed(page, "Review").click();
  await page.locator(".review-move").waitFor();
  await h.buttonNamed(page, "Stop").click();
  const done = Number((await page.getByText(/^Reviewed \d+ of/).innerText()).split(" ")[1]);
  await h.buttonNamed(page, "Carry on").click();
  await page.waitForFunction(
    ([bar, least]) => bar.value > least,
    [await page.locator("progress").elementHandle(), done],
  );
  const closed = page.workers().at(-1).waitForEvent("close");
  await page.locator(".review .back").click();
  await closed;
});

test("a game's results lead to its review, and back", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { mode: "sprint", seed: "3" });
  await h.topOut(page);
  await h.buttonNamed(page, "Review").click();
  await finished(page);
  assert.match(await page.locator(".review-worst").innerText(), /Blunder/);
  await h.press(page, "Escape");
  await page.locator(".results").waitFor();
});
