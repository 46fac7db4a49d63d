// The page around a tag or an iframe keeps working, and the element works wherever it is put.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBlog, script } from "./blog.js";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

const LONG = `<div style="height:6000px"></div>`;
const PUZZLE = { board: "###....###", queue: "I", goal: "lines-1" };

const tag = (attributes = {}) =>
  `${script()}<stackwell-game ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ")}></stackwell-game>`;
const frame = (file) => (attributes) =>
  `<iframe style="width:100%;height:560px;border:0" src="${h.site.url}${file}?${new URLSearchParams(attributes)}"></iframe>`;

/** `inside` is whichever document holds the element. */
async function openArticle(t, embed, attributes, { after = "", ...options } = {}) {
  const { page } = await openBlog(t, embed(attributes) + after + LONG, options);
  const inside = page.frames().at(-1);
  await inside.locator(".primary").waitFor();
  return { page, inside };
}

async function assertScrolls(page, action) {
  const before = await page.evaluate("scrollY");
  await action();
  await page.waitForFunction((from) => scrollY > from, before);
  for (let at; at !== (await page.evaluate("scrollY"));) {
    at = await page.evaluate("scrollY");
    await h.frames(page, 4);
  }
}

for (const [form, embed] of Object.entries({ tag, iframe: frame("embed.html"), "framed page": frame("") })) {
  test(`wheel and finger scroll the article over an untouched ${form}`, async (t) => {
    const { page } = await openArticle(t, embed, {}, { hasTouch: true });
    assert.equal(await page.evaluate("document.activeElement === document.body"), true);
    await page.mouse.move(200, 300);
    await assertScrolls(page, () => page.mouse.wheel(0, 60));
    const fingers = await fingersOn(page);
    await assertScrolls(page, () => fingers.stroke({ x: 200, y: 300 }, [0, -100, 400]));
  });
}

for (const [form, embed] of Object.entries({ tag, iframe: frame("embed.html") })) {
  test(`once scrolled away, the ${form} gives back its keys and stays paused`, async (t) => {
    const { page, inside } = await openArticle(t, embed, { mode: "practice" });
    await h.buttonNamed(inside, "Play").click();
    await h.running(inside);
    await page.evaluate("scrollTo(0, 1500)");
    await inside.locator("[data-phase=paused]").waitFor();
    for (const key of ["ArrowDown", "Space"]) await assertScrolls(page, () => h.press(page, key));
    assert.equal(await inside.locator(".root").getAttribute("data-phase"), "paused");
  });

  test(`after a game or a puzzle in the ${form} has ended, keys scroll the article`, async (t) => {
    for (const attributes of [{ mode: "practice" }, PUZZLE]) {
      const { page, inside } = await openArticle(t, embed, attributes);
      await h.buttonNamed(inside, "Play").click();
      await h.running(inside);
      while (!(await h.state(inside)).over) await h.press(page, "Space");
      await h.frames(inside);
      await h.press(page, "Space");
      await h.frames(page, 4);
      assert.equal(await page.evaluate("scrollY"), 0, "a press meant for the game scrolled");
      // A puzzle shows no sign of when the keys are the article's again.
      await (attributes === PUZZLE ? page.waitForTimeout(700) : h.settled(inside));
      // From inside a frame, Chromium's Space never scrolls the page.
      for (const key of ["ArrowDown", form === "tag" ? "Space" : "PageDown"])
        await assertScrolls(page, () => h.press(page, key));
    }
  });

  test(`a ${form} that loads slowly leaves the focus in the comment box`, async (t) => {
    const { page, inside } = await openArticle(
      t,
      embed,
      { mode: "versus" },
      { after: "<textarea></textarea>" },
    );
    const release = await h.holdBack(page, /\/drills-.*wasm/);
    await h.buttonNamed(inside, "Play").click();
    await page.locator("textarea").click();
    await page.keyboard.type("a fine ");
    await release();
    await inside.locator("[data-phase=paused]").waitFor();
    await page.keyboard.type("post");
    assert.equal(await page.locator("textarea").inputValue(), "a fine post");
  });
}

test("a drop pressed while the result is still loading does not scroll the article", async (t) => {
  const { page, inside } = await openArticle(t, tag, { mode: "practice" });
  await h.holdBack(page, /\/result-/);
  await h.buttonNamed(inside, "Play").click();
  await h.running(inside);
  const isUsed = await inside.locator("stackwell-game").evaluate(async (game) => {
    const send = (type) => !game.dispatchEvent(new KeyboardEvent(type, { code: "Space", cancelable: true }));
    while (game.shadowRoot.querySelector(".root").dataset.phase !== "over") {
      ["keydown", "keyup"].forEach(send);
      await new Promise(requestAnimationFrame);
    }
    return send("keydown");
  });
  assert.deepEqual([isUsed, await inside.locator(".results").count()], [true, 0]);
});

test("keys that the viewer or a field uses never reach the page's shortcuts, and others do", async (t) => {
  const listener = `<script>heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, (event) => heard.push(event.code))</script>`;
  const replay = h.sample("sprint.replay").trim();
  const { page } = await openArticle(t, tag, { replay }, { after: listener });
  await page.locator(".board").click();
  await h.press(page, "Space ArrowRight ArrowLeft p F2");
  await page.locator("stackwell-game").evaluate((node) => node.removeAttribute("replay"));
  await h.buttonNamed(page, "Settings").click();
  await page.getByRole("spinbutton").click();
  await h.press(page, "3 ArrowLeft");
  assert.deepEqual(await page.evaluate("heard"), ["F2", "F2"]);
});

test("under a transform, each touch button does what it shows", async (t) => {
  const scaled = (attributes) => `<div style="transform:scale(.7)">${tag(attributes)}</div>`;
  const settings = { touch: "buttons" };
  const { page } = await openArticle(t, scaled, { mode: "practice", queue: "TIO" }, { ...phone(), settings });
  await h.start(page);
  const fingers = await fingersOn(page);
  for (const action of ["hold", "left", "hardDrop"])
    await fingers.tap(await middleOf(page.locator(`[data-action=${action}]`)));
  const { hold, lastLock } = await h.state(page);
  assert.deepEqual([hold, lastLock.cells.map(([x]) => x).sort()], ["T", [2, 3, 4, 5]]);
});

test("an element that is moved, or put back later, keeps its game", async (t) => {
  const { page } = await openArticle(t, tag, { mode: "practice" }, { after: "<aside></aside>" });
  await h.start(page);
  await h.press(page, "Space Space");
  const element = await page.locator("stackwell-game").elementHandle();
  const isSame = await element.evaluate((node) => {
    const { game } = node;
    document.querySelector("aside").append(node);
    return node.game === game;
  });
  assert.ok(isSame);
  await h.buttonNamed(page, "Resume").click();
  await h.press(page, "Space");
  await element.evaluate((node) => node.remove());
  await element.evaluate((node) => document.body.prepend(node));
  await h.buttonNamed(page, "Resume").click();
  await h.press(page, "Space");
  assert.equal((await h.state(page)).pieces, 4);
});

test("standalone is live, and its links open on the game's own page", async (t) => {
  const { page } = await openArticle(t, tag, { mode: "practice" });
  const expand = h.buttonNamed(page, "Fill the screen");
  await expand.waitFor();
  await page.locator("stackwell-game").evaluate((node) => node.toggleAttribute("standalone"));
  await expand.waitFor({ state: "hidden" });
  await h.start(page);
  await h.press(page, "Space p Enter");
  assert.equal((await h.kept(page, "saved-games", ([game]) => game))[0].kind, "practice");
  await h.topOut(page);
  await h.buttonNamed(page, "Share").click();
  assert.ok((await page.getByRole("textbox").inputValue()).startsWith(`${h.site.url}#replay=SW`));
});

test("leaving fullscreen pauses, and by touch the game covers the page instead", async (t) => {
  const { page } = await openArticle(t, tag, { mode: "practice" });
  await h.buttonNamed(page, "Fill the screen").click();
  await page.waitForFunction("document.fullscreenElement");
  await h.start(page);
  await page.evaluate("document.exitFullscreen()");
  await page.locator("[data-phase=paused]").waitFor();

  const touched = (await openArticle(t, tag, {}, phone())).page;
  await h.buttonNamed(touched, "Fill the screen").tap();
  await touched.locator(".expanded").waitFor();
  assert.equal(await touched.evaluate("document.fullscreenElement"), null);
});
