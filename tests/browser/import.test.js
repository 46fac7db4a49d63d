import assert from "node:assert/strict";
import { test } from "node:test";
import { match } from "../engine/tetrio-files.js";
import { assertAccessible } from "./axe.js";
import * as h from "./harness.js";

const text = JSON.stringify(match("ann", "<img src=x>"));

const drop = (page, files) =>
  page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, contents] of Object.entries(all)) dataTransfer.items.add(new File([contents], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

test("a dropped match opens, is kept once, and joins the progress of whoever claims it", async (t) => {
  const page = await h.openPage(t);
  await drop(page, { "a.ttrm": text });
  assert.equal(await page.locator(".result").innerText(), "ann\n2 – 1\n<img src=x>");
  await assertAccessible(page, "a match");
  await h.buttonNamed(page, "<img src=x>").click();
  await page.getByText("You are", { exact: true }).waitFor();
  assert.equal(await page.locator(".result").innerText(), "<img src=x>\n1 – 2\nann");

  await drop(page, {
    "copy.txt": `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}`,
    "cut.ttrm": text.slice(0, 900),
    "quick.ttr": text.replace("league", "zenith"),
  });
  await page.getByText("Already here: 1.").waitFor();
  assert.match(
    await page.locator(".troubles").innerText(),
    /cut.ttrm\nIt is cut off.*\n+quick.ttr\n.*Quick Play/,
  );
  await page.reload();
  await h.buttonNamed(page, "Your progress").click();
  await h.buttonNamed(page, "TETR.IO Versus").waitFor();
  await page.locator(".recent").waitFor();
  const results = await page.locator(".recent [scope=row]").allInnerTexts();
  assert.deepEqual(results, ["Lost\nAgainst ann", "Won\nAgainst ann", "Lost\nAgainst ann"]);
  assert.equal(await page.evaluate(() => localStorage["stackwell:bests"]), undefined);
});

test("a round that misses its totals is named, and not shown", async (t) => {
  const page = await h.openPage(t, { locale: "zh-CN" });
  await drop(page, { "a.ttrm": text.replace('"score":270', '"score":272') });
  await page.getByRole("region", { name: "第 1 局" }).getByText("不符").waitFor();
  assert.equal(await page.locator(".rounds figure").count(), 4);
});

test("a round plays on with its own pieces and attacks", async (t) => {
  const page = await h.openPage(t);
  await drop(page, { "a.ttrm": text });
  await h.buttonNamed(page, "ann").click();
  await page.getByText("You are", { exact: true }).waitFor();
  await page.getByRole("region", { name: "Round 2" }).getByRole("button", { name: "Watch" }).click();
  await h.buttonNamed(page, "Pause").click();
  await page.locator("[data-review=done]").waitFor();
  await page.getByRole("slider").fill("600");
  await h.buttonNamed(page, "More").click();
  await h.buttonNamed(page, "Play from here").click();
  await page.getByText("Survive the same attacks").waitFor();
  await h.running(page);
  await page.waitForFunction(() => document.querySelector("stackwell-game").game.state().waiting === 3);
  await h.press(page, "Space");
  const { pieces, lastLock, next } = await h.state(page);
  assert.deepEqual([pieces, lastLock.kind, next], [3, "L", "ZSJZJ"]);
});
