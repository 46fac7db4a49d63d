import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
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
    await page.locator(".caption").getByText(puzzle.title[0]).first().waitFor();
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

const words = (page) => page.locator(".caption .words");

test("Review opens on the worst move; any move branches from it, and Escape returns", async (t) => {
  const page = await openReview(t, blunderingReplay(), { settings: INSTANT });
  await finished(page);
  assert.match(await words(page).innerText(), /Piece 2[^]*Blocked the well\. It cost about [\d.]+ s/);
  assert.equal(await page.locator(".best-moves button:visible").count(), 3);
  assert.deepEqual(await page.locator(".lines text").allTextContents(), ["1", "2"]);
  await assertAccessible(page, "the analysis board");
  await h.press(page, "ArrowLeft");
  assert.match(await words(page).innerText(), /Piece 1/);
  await page.locator(".worst button").first().click();

  await h.buttonNamed(page, "Try it from here").click();
  await page.getByText("Your move", { exact: true }).waitFor();
  const { mode, current, next, time } = await h.state(page);
  assert.deepEqual([mode, current, next, Math.floor(time)], ["sprint", "O", "ISZSZ", 500]);
  await h.press(page, "ArrowRight ArrowRight ArrowRight ArrowRight Space");
  await page.getByText(/^Your move: (Mistake|Blunder)/).waitFor();
  await page.reload();
  await page.getByText(/^Your move: /).waitFor();
  await h.buttonNamed(page, "Undo").click();
  await page.getByText("Your move", { exact: true }).waitFor();
  assert.equal((await h.state(page)).pieces, 1);
  await h.press(page, "ArrowLeft ArrowLeft Space");
  await page.getByText(/^Your move: (Best|Good)/).waitFor();
  await h.press(page, "Escape");
  await words(page).getByText("Blocked the well").waitFor();
  assert.equal((await h.state(page)).pieces, 1);
  await h.press(page, "c");
  await page.getByText("Your move", { exact: true }).waitFor();
});

test("the mistakes are put right in place, on a narrow screen, in Chinese, where workers are forbidden", async (t) => {
  const viewport = { width: 280, height: 560 };
  const page = await openReview(t, blunderingReplay(), {
    locale: "zh-CN",
    viewport,
    init: () => delete window.Worker,
  });
  await finished(page);
  assert.match(await words(page).innerText(), /堵住了井口/);
  await assertAccessible(page, "a narrow analysis board");
  await h.buttonNamed(page, "错题").click();
  await page.getByText("第 2 块：找出更好的放法").waitFor();
  await h.press(page, "ArrowRight ArrowRight ArrowRight ArrowRight Space");
  await h.buttonNamed(page, "再试一次").click();
  await page.getByText("找出更好的放法").waitFor();
  await h.press(page, "ArrowLeft ArrowLeft Space");
  await page.getByText(/就是这一步|这样也可以/).waitFor();
  await h.buttonNamed(page, "完成").click();
  await words(page).getByText("堵住了井口").waitFor();
  await page.locator(':text("一次做对 0 / 1 题"):visible').first().waitFor();
});

test("an embedded replay asks for the coach only when told, shows verdicts as they come, and stops with its screen", async (t) => {
  const game = new Game({ mode: "sprint", seed: 1, lines: Infinity });
  for (const gap = gaps(10, 55); game.state().pieces < 3000 && !game.state().over;) placePiece(game, gap);
  const { page } = await openBlog(
    t,
    `${script()}<stackwell-game replay="${game.replay()}"></stackwell-game>`,
  );
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await h.start(page);
  await h.running(page);
  await h.buttonNamed(page, "More").click();
  assert.deepEqual(
    asked.filter((url) => /coach|bot-/.test(url)),
    [],
  );
  await h.buttonNamed(page, "Review").click();
  await words(page)
    .getByText(/^Piece \d+ · /)
    .waitFor();
  await page.locator("[data-review=running] .marks .value[d*=L]").waitFor({ state: "attached" });
  const closed = Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  await page.locator("stackwell-game").evaluate((node) => node.remove());
  await closed;
});

test("a first hint downloads at most 200 kB, with only the weights that it needs", async (t) => {
  for (const [attributes, weights] of [
    [{}, "attack"],
    [{ rules: "all-spin" }, "all-spin"],
  ]) {
    const page = await h.openPage(t);
    await h.start(page, { mode: "practice", ...attributes });
    await page.waitForLoadState("networkidle");
    const responses = [];
    page.context().on("response", (response) => responses.push(response));
    await h.press(page, "h");
    await page.locator(".advice kbd").first().waitFor();
    const names = responses
      .map((response) => new URL(response.url()).pathname.slice(1))
      .filter((name) => /\.(js|wasm|bin)$/.test(name));
    const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(`${dist}/${name}`)).length, 0);
    assert.deepEqual(
      names.filter((name) => name.endsWith(".bin")).map((name) => name.slice(0, -15)),
      [weights],
    );
    assert.ok(bytes <= 200_000, `${bytes}: ${names}`);
    t.diagnostic(`${weights}: ${bytes}`);
  }
});

test("a game's results lead to its review, and back", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { mode: "sprint", seed: "3" });
  await h.topOut(page);
  await h.buttonNamed(page, "Review").click();
  await finished(page);
  assert.match(await page.locator(".worst").innerText(), /Blunder/);
  assert.match(
    await words(page).innerText(),
    /The last chance\s+The stack was \d+ high, beside \d open columns/,
  );
  await h.press(page, "Escape");
  await page.locator(".results").waitFor();
});
