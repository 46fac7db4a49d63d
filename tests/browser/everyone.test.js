import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { phone } from "./fingers.js";
import * as h from "./harness.js";

const QUAD = { mode: "practice", queue: "IO", board: `#........./${"#####.####/".repeat(4)}` };

for (const [name, options, words] of [
  ["English, dark, on a desktop", { colorScheme: "dark" }, ["How to play", "Settings"]],
  [
    "Chinese, light, on a small phone",
    { ...phone(320, 568), locale: "zh-CN", settings: { touch: "buttons" } },
    ["玩法", "设置"],
  ],
]) {
  test(`every screen passes axe in ${name}`, async (t) => {
    const page = await h.openPage(t, options);
    const [help, settings] = words;
    const check = (where) => assertAccessible(page, where);
    await check("title");
    await h.buttonNamed(page, help).click();
    await page.locator(".help").waitFor();
    await check("help");
    await page.locator(".back").click();
    await h.buttonNamed(page, settings).click();
    await page.locator(".pane").waitFor();
    for (const tab of await page.locator(".tabs").first().getByRole("button").all()) {
      await tab.click();
      await check(await tab.innerText());
    }
    await page.locator(".back").click();
    await h.showModes(page);
    await check("every mode");
    await h.chooseClassic(page);
    await check("Classic's title");
    await page.locator(".primary").click();
    await check("Classic");
    await h.start(page, { mode: "practice" });
    await check("play");
    await page.evaluate(() => document.querySelector("stackwell-game").pause());
    await check("pause");
    await h.press(page, "Enter");
    await h.topOut(page);
    await check("results");
  });
}

test("the language follows the browser until the player chooses", async (t) => {
  const page = await h.openPage(t, { locale: "zh-TW" });
  await h.buttonNamed(page, "设置").click();
  await h.buttonNamed(page, "外观 · Language").click();
  await page.getByLabel("语言").selectOption("English");
  await h.visitAgain(page);
  await h.buttonNamed(page, "How to play").waitFor();
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a major clear is announced, and moves only if motion is welcome (${reducedMotion})`, async (t) => {
    const page = await h.openPage(t, { reducedMotion });
    await h.start(page, QUAD);
    const effects = await page.locator(".stage").evaluateHandle((well) => {
      const added = [];
      new MutationObserver(() =>
        added.push(...well.getAnimations({ subtree: true }).map(({ effect }) => effect.target)),
      ).observe(well, { childList: true, subtree: true });
      return added;
    });
    await h.press(page, "x Space");
    await page.locator("[aria-live]").getByText("Quad").waitFor();
    await page.locator(".callout").waitFor();
    const kinds = await effects.evaluate((nodes) =>
      [...new Set(nodes.map((node) => node.classList[0]))].sort(),
    );
    assert.deepEqual(
      kinds,
      reducedMotion === "reduce" ? ["callout"] : ["afterglow", "bloom", "callout", "jets", "sparks", "well"],
    );
    await h.topOut(page);
    await page.locator("[aria-live]").getByText("Game over. Score").waitFor();
  });
}

test("an image becomes a skin that lasts; a wrong one is refused with the reason", async (t) => {
  const page = await h.openPage(t);
  await h.buttonNamed(page, "Settings").click();
  await h.buttonNamed(page, "Look · 语言").click();
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "<b>.png", mimeType: "image/png", buffer });
  const magenta = async (width, height) => {
    const address = await page.evaluate(
      (size) => {
        const pen = Object.assign(document.createElement("canvas"), size).getContext("2d");
        pen.fillStyle = "#f0f";
        pen.fillRect(0, 0, size.width, size.height);
        return pen.canvas.toDataURL();
      },
      { width, height },
    );
    return Buffer.from(address.split(",")[1], "base64");
  };
  for (const [file, message] of [
    [Buffer.from("words"), "<b>.png is not an image"],
    [Buffer.alloc(3e6), "the limit is 2 MB"],
    [await magenta(100, 100), "is 100 × 100 pixels"],
    [await magenta(5600, 800), "the limit is 4096 across"],
  ]) {
    await choose(file);
    await page.getByText(message).waitFor();
  }
  await choose(await magenta(210, 30));
  await page.waitForFunction(() => localStorage["stackwell:settings"]?.includes("own"));
  await page.reload();
  await h.start(page, { board: "T........." });
  await page.waitForFunction(() => {
    const board = document.querySelector("stackwell-game").shadowRoot.querySelector(".board");
    return (
      board
        .getContext("2d")
        .getImageData(8, board.height - 8, 1, 1)
        .data.join() === "255,0,255,255"
    );
  });
});
