import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/shell.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import { fingersOn, middleOf, phone } from "./fingers.js";
import {
  buttonNamed,
  frames,
  newContext,
  openPage,
  pass,
  press,
  running,
  site,
  start,
  state,
} from "./harness.js";

const two = { mode: "versus", opponent: "person" };
const strongest = { mode: "versus", opponent: 6, firstTo: 1 };
/** Dropping the I clears the board, which sends ten lines. */
const OPENING = { mode: "versus", board: "###....###", queue: "I", seed: "1" };

const meters = (page) =>
  page.locator(".meter").evaluateAll((nodes) => nodes.map((node) => +node.style.getPropertyValue("--lines")));
const wins = (page) => page.locator(".score strong").textContent();
/** A block has come to lie on the floor of the bot's well. */
async function botHasPlayed(page) {
  const isFloorBare = (canvas) =>
    [
      ...canvas.getContext("2d").getImageData(0, canvas.height - canvas.width / 40, canvas.width, 1).data,
    ].filter((value, at) => at % 4 === 3 && value === 255).length <
    canvas.width / 4;
  while (await page.locator(".rival .board").evaluate(isFloorBare));
}

async function hammer(page, key) {
  while (!(await state(page)).over) await press(page, key);
  await page.locator(".results").waitFor();
}

const choose = (page, name) => buttonNamed(page, name).click();

test("two players see their keys, trade garbage, and play to two wins with a replay of both boards", async (t) => {
  const page = await openPage(t, { settings: two });
  await buttonNamed(page, "Play").click();
  await page.getByRole("row", { name: "Hard drop W ↑" }).waitFor();
  await assertAccessible(page, "keys");

  await start(page, OPENING);
  await press(page, "ArrowUp");
  await frames(page);
  assert.deepEqual([await meters(page), (await state(page)).waiting], [[10, 0], 10]);
  assert.deepEqual(await page.locator(".attack, .meter b").allTextContents(), ["10", "10"]);
  await assertAccessible(page, "playing");
  await press(page, "KeyW");
  await frames(page);
  assert.deepEqual(await meters(page), [0, 0]);

  await hammer(page, "ArrowUp");
  await page.getByRole("dialog", { name: "Player 1 wins the round" }).waitFor();
  assert.deepEqual([await wins(page), (await state(page)).end], ["1 – 0", "goal"]);
  for (const [loser, heading] of [
    ["KeyW", "Player 2 wins the round"],
    ["KeyW", "Player 2 wins"],
  ]) {
    await choose(page, "Next round");
    await page.locator(".results").waitFor({ state: "detached" });
    await running(page);
    await hammer(page, loser);
    await page.getByRole("dialog", { name: heading, exact: true }).waitFor();
  }
  assert.deepEqual(await wins(page), "1 – 2");
  await assertAccessible(page, "result");

  await page.getByRole("combobox").selectOption("Round 1");
  await choose(page, "Replay");
  await page.getByRole("img", { name: "Player 2" }).waitFor();
  await page.waitForFunction(() => document.querySelector("stackwell-game").game.state().end === "goal");

  await choose(page, "Back");
  assert.deepEqual(await wins(page), "1 – 2");
  await page.getByRole("combobox").selectOption("Round 2");
  await choose(page, "Review");
  await page.locator("[data-review=done]").waitFor();
});

for (const [who, settings, keys, bursts] of [
  ["a second player's", two, "ArrowLeft ArrowUp ArrowRight ArrowUp", true],
  ["the bot's", strongest, "", false],
]) {
  test(`${who} clear is named and its attack flies, ${bursts ? "with" : "without"} a burst`, async (t) => {
    const page = await openPage(t, { settings });
    await start(page, { ...OPENING, board: "###....###/###....###", queue: "OOOOOOOO" });
    const seen = await page.locator(".table").evaluateHandle((arena) => {
      const names = new Set();
      new MutationObserver(() => {
        for (const node of arena.querySelectorAll(".rival .effect, .theirs")) names.add(node.classList[0]);
      }).observe(arena, { childList: true, subtree: true });
      return names;
    });
    if (keys) await press(page, keys);
    await page.waitForFunction((names) => names.has("callout") && names.has("attack"), seen);
    assert.equal(await seen.evaluate((names) => names.has("jets")), bursts);
  });
}

test("a single pad steers the second player", async (t) => {
  function fakePad() {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0], connected: true };
    navigator.getGamepads = () => [window.pad];
  }
  const page = await openPage(t, { settings: two, init: fakePad });
  await start(page, OPENING);
  await page.evaluate(() => (window.pad.buttons[12] = { pressed: true }));
  await page.waitForFunction(() => document.querySelector("stackwell-game").game.state().waiting === 10);
  assert.equal((await state(page)).pieces, 0);
});

test("the bot plays from a worker, rests in a pause, and is gone in the menu", async (t) => {
  function countMessages() {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      (window.sent ??= []).push(message.type);
      post.call(this, message);
    };
  }
  const page = await openPage(t, { settings: strongest, init: countMessages, clock: true });
  await start(page, OPENING);
  await page.waitForFunction(() => window.sent?.filter((type) => type === "ponder").length > 5);
  await press(page, "Escape");
  await pass(page, 50);
  const sent = await page.evaluate("sent");
  await pass(page, 500);
  assert.match(sent.at(-1), /stop|move/);
  assert.deepEqual(await page.evaluate("sent"), sent);

  await buttonNamed(page, "Resume").click();
  await page.waitForFunction((count) => window.sent.length > count + 6, sent.length);
  await hammer(page, "Space");
  await page.getByRole("dialog", { name: "Machine wins" }).waitFor();
  await Promise.all([page.workers()[0].waitForEvent("close"), choose(page, "Menu")]);
});

test("on a phone, a flick drops the piece and the bot's board stays in view", async (t) => {
  const page = await openPage(t, {
    ...phone(),
    settings: { ...strongest, opponent: 1 },
  });
  await buttonNamed(page, "Play").tap();
  await running(page);
  await (await fingersOn(page)).stroke(await middleOf(page.locator(".well").first()), [0, 160, 60]);
  assert.equal((await state(page)).pieces, 1);
  const { x, width } = await page.locator(".rival .well").boundingBox();
  assert.ok(width > 50 && x + width <= 390);
  assert.ok(
    (await page.locator(".well").first().boundingBox()).width >= 260,
    "the player's own board is small",
  );
  await assertAccessible(page, "phone");
});

for (const [where, csp, workers] of [
  ["another origin", undefined, 1],
  ["a page that forbids workers", "worker-src 'none'", 0],
]) {
  test(`the bot plays on ${where}`, async (t) => {
    const body = `${script()}<stackwell-game mode="versus"></stackwell-game>`;
    const { page } = await openBlog(t, body, { csp });
    await start(page);
    await botHasPlayed(page);
    assert.equal(page.workers().length, workers);
  });
}

test("the bot plays in a sandboxed frame", async (t) => {
  const frame = `<iframe sandbox="allow-scripts" width="800" height="600" src="${site.url}embed.html?mode=versus"></iframe>`;
  const inside = (await openBlog(t, frame)).page.frameLocator("iframe");
  await buttonNamed(inside, "Play").click();
  await botHasPlayed(inside);
});

test("the bot plays in the single file, opened from a disk", async (t) => {
  const page = await (await newContext(t)).newPage();
  await page.goto(pathToFileURL(`${dist}/stackwell.html`).href);
  await page.locator(".screen").waitFor();
  await start(page, { mode: "versus" });
  await botHasPlayed(page);
});

test("a bot that cannot be downloaded is reported, and plays once it can be", async (t) => {
  const page = await openPage(t, { settings: strongest });
  await page.context().route("**/bot-*.wasm", (route) => route.abort());
  await buttonNamed(page, "Play").click();
  await page.getByText("could not be loaded").waitFor();
  await page.context().unrouteAll();
  await buttonNamed(page, "Try again").click();
  await botHasPlayed(page);
});
