import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import * as h from "./harness.js";

const SPRINT = h.sample("sprint.replay").trim();
const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
const atTitle = (page) => Promise.all([page.locator(".title").waitFor(), page.waitForURL(h.site.url)]);

test("every screen of the title has an address that survives a reload, and Back closes it", async (t) => {
  const page = await h.openPage(t);
  for (const [link, hash, name = link] of [
    ["How to play", "#/help"],
    ["Learn", "#/learn"],
    ["Records", "#/records"],
    ["Embed", "#/builder", "Embed in your blog"],
    ["Settings", "#/settings"],
  ]) {
    await h.showModes(page);
    await h.buttonNamed(page, link).click();
    await page.waitForURL(h.site.url + hash);
    await page.reload();
    await dialog(page, name).waitFor();
    await page.goBack();
    await atTitle(page);
  }
  await page.goForward();
  await h.buttonNamed(page, "Keys").click();
  await page.reload();
  await h.buttonNamed(page, "Add a binding for Hold").waitFor();
  await page.goBack();
  await atTitle(page);
  await page.goBack();
  await page.waitForURL("about:blank");
});

test("an address opened afresh shows its screen, or says that there is none", async (t) => {
  const page = await h.openPage(t);
  for (const [hash, shown] of [
    ["#/play?mode=dig", dialog(page, "Paused")],
    ["#/versus", dialog(page, "Paused")],
    ["#/edit", dialog(page, "Edit the position")],
    ["#/buttons", dialog(page, "Arrange the buttons")],
    ["#/unfinished", page.getByText("There is no unfinished game.")],
    ["#/puzzle?id=s-spin", page.getByText("S-spinClear 2 lines")],
    [`#/share?replay=${SPRINT}`, dialog(page, "Share")],
    ["#/race", page.getByText("That is not a Stackwell replay.")],
    ["#/puzzle?id=<b>", dialog(page, "Nothing is here")],
    ["#/constructor", dialog(page, "Nothing is here")],
  ]) {
    await h.visitAgain(page, hash);
    await shown.waitFor();
    await page.goBack();
    await atTitle(page);
  }
});

test("Back pauses a running game, and then leaves it waiting on the title", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.press(page, "Space");
  await page.goBack();
  await dialog(page, "Paused").waitFor();
  await h.buttonNamed(page, "Resume").click();
  await page.goBack();
  await h.buttonNamed(page, "Settings").press("Enter");
  await dialog(page, "Settings").waitFor();
  await page.goBack();
  await dialog(page, "Paused").waitFor();
  assert.equal(await page.locator("button:focus").innerText(), "Settings");
  await page.goBack();
  await atTitle(page);
  await h.buttonNamed(page, "Continue Marathon").waitFor();
});

test("from a match's results to Review, practice and back, through a reload, every round is still there", async (t) => {
  const page = await h.openPage(t, { settings: { mode: "versus", opponent: "person" } });
  for (let round = 0; round < 2; round++) {
    await h.start(page);
    await h.topOut(page, "KeyW");
  }
  await page.getByRole("combobox").selectOption("Round 1");
  await h.buttonNamed(page, "Review").click();
  await page.locator("[data-review=done]").waitFor();
  const move = await page.locator(".caption").innerText();
  await h.buttonNamed(page, "Try it from here").click();
  await page.locator("[data-phase=playing]").waitFor();
  const { pieces } = await h.state(page);
  await h.press(page, "Space");
  await page.getByText(/^Your move: /).waitFor();
  await page.reload();
  await page.getByText(/^Your move: /).waitFor();
  assert.equal((await h.state(page)).pieces, pieces + 1);
  await h.buttonNamed(page, "Back").click();
  await page.locator("[data-review=done]").waitFor();
  assert.equal(await page.locator(".caption").innerText(), move);
  await h.press(page, "Escape");
  await dialog(page, "Player 2 wins").waitFor();
  assert.deepEqual(await page.getByRole("option").allInnerTexts(), ["Round 1", "Round 2"]);
  assert.equal(await page.getByRole("combobox").inputValue(), "Round 1");
});

test("a race outlasts its replay, and a link that was left opens again", async (t) => {
  const page = await h.openPage(t, { query: `#replay=${SPRINT}` });
  await h.buttonNamed(page, "Race it").click();
  await h.running(page);
  await h.topOut(page);
  await h.buttonNamed(page, "Replay").click();
  await page.getByRole("slider").waitFor();
  await h.press(page, "Escape");
  await page.getByText("The replay: 1:04.481").waitFor();
  await h.buttonNamed(page, "Back").click();
  await h.buttonNamed(page, "Watch").click();
  await h.buttonNamed(page, "Menu").click();
  await atTitle(page);
  await page.goto(`${h.site.url}#replay=${SPRINT}`);
  await h.buttonNamed(page, "Race it").waitFor();
});

test("a result survives a reload, and is recorded once", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.topOut(page);
  const [result, records] = [await page.locator(".results").innerText(), await h.rawStored(page, "bests")];
  await page.reload();
  assert.deepEqual(
    [await page.locator(".results").innerText(), await h.rawStored(page, "bests")],
    [result, records],
  );
});

test("a slow viewer shows that it is loading, can be left, and then stays away", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await h.topOut(page);
  const release = await h.holdBack(page, /\/board-/);
  await h.buttonNamed(page, "Replay").click();
  await dialog(page, "Loading…").waitFor();
  await assertAccessible(page, "loading");
  await h.buttonNamed(page, "Cancel").click();
  await h.buttonNamed(page, "Play again").click();
  await release();
  await h.running(page);
  assert.equal(await page.getByRole("slider").count(), 0);
});

test("Escape cancels a match that waits for the bot", async (t) => {
  const page = await h.openPage(t, { settings: { mode: "versus" } });
  const release = await h.holdBack(page, /\/drills-.*wasm/);
  await Promise.all([page.waitForRequest(/\/drills-.*wasm/), h.press(page, "Enter")]);
  await dialog(page, "Loading…").waitFor();
  await page.keyboard.press("Escape");
  await release();
  await h.frames(page, 20);
  await atTitle(page);
  assert.deepEqual([await h.state(page), page.workers()], [null, []]);
});

test("no embed touches history", async (t) => {
  for (const body of [
    `${script()}<stackwell-game></stackwell-game>`,
    `${script()}<stackwell-game standalone></stackwell-game>`,
    `<iframe width="600" height="600" src="${h.site.url}embed.html"></iframe>`,
    `<iframe width="600" height="600" src="${h.site.url}"></iframe>`,
  ]) {
    const { page } = await openBlog(t, body);
    const inside = body.includes("iframe") ? page.frameLocator("iframe") : page;
    const look = () => page.evaluate(() => [history.length, history.state, location.href]);
    const before = await look();
    for (const name of ["Settings", "Keys", "Back", "and rules", "Practice", "Play", "Pause", "Menu"])
      await inside.getByRole("button", { name: new RegExp(`${name}$`) }).click();
    assert.deepEqual(await look(), before);
  }
});

test("a game that ends while a reload waits for the server comes back as its result", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  const ended = page.waitForEvent("console", (message) => message.text() === "ended");
  await page.route(h.site.url, async (route) => {
    await ended;
    await route.continue();
  });
  const loaded = page.waitForEvent("load");
  await page.locator("stackwell-game").evaluate((game) => {
    game.addEventListener("gameover", () => console.log("ended"));
    location.reload();
    setTimeout(() => {
      for (let piece = 0; piece < 30; piece++)
        game.dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
    }, 50);
  });
  await loaded;
  await dialog(page, "Game over").waitFor();
});
