import assert from "node:assert/strict";
import { test } from "node:test";
import * as h from "./harness.js";

const piecesBecome = (page, count) =>
  page.waitForFunction(
    (pieces) => document.querySelector("stackwell-game").game?.state().pieces === pieces,
    count,
  );

test("tabs follow each other's settings, and start new games with them", async (t) => {
  const one = await h.openPage(t, { query: "#/settings?tab=keys" });
  const other = await h.secondTab(one, "#/settings?tab=keys");
  for (const [page, action, key] of [
    [one, "Hold", "v"],
    [other, "Flip 180°", "b"],
  ]) {
    await h.buttonNamed(page, `Add a binding for ${action}`).click();
    await h.press(page, key);
    for (const tab of [one, other])
      await h.buttonNamed(tab, `Remove ${key.toUpperCase()} from ${action}`).waitFor();
  }
  for (const page of [one, other]) await h.buttonNamed(page, "Handling").click();
  await one.getByLabel("Instant soft drop").check();
  await other.locator("[name=instantSoftDrop]:checked").waitFor();
  await h.start(other);
  await h.press(other, "v ArrowDown");
  assert.deepEqual([Boolean((await h.state(other)).hold), (await h.falling(other))[0][1]], [true, 0]);
});

test("an idle tab follows the game, and closing it rolls nothing back", async (t) => {
  const one = await h.openPage(t);
  await h.start(one);
  await h.press(one, "Space p");
  const idle = await h.secondTab(one);
  await h.press(one, "Enter Space Space p");
  await piecesBecome(idle, 3);
  await idle.close({ runBeforeUnload: true });
  await h.visitAgain(one);
  await piecesBecome(one, 3);
});

test("resuming in a second tab takes the game over, and it is recorded once", async (t) => {
  const one = await h.openPage(t);
  await h.start(one);
  await h.press(one, "Space p");
  const other = await h.secondTab(one);
  await piecesBecome(other, 1);
  await h.press(other, "Enter");
  await h.topOut(other);
  await one.getByText("That game has already been finished.").waitFor();
  await h.buttonNamed(one, "Records").click();
  assert.equal(await one.locator(".records dd").first().textContent(), "1");
});

test("two tabs keep a game each", async (t) => {
  const one = await h.openPage(t);
  const other = await h.secondTab(one);
  for (const [page, keys] of [
    [one, "Space p"],
    [other, "Space Space p"],
  ]) {
    await h.start(page);
    await h.press(page, keys);
  }
  await Promise.all([one.reload(), other.reload()]);
  await piecesBecome(one, 1);
  await piecesBecome(other, 2);
});
