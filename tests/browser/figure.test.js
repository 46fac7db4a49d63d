import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { encodeFumen } from "../../dist/core.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

const FINISHED = "v115@9gF8ilwhF8glRpwhG8RpwhI8whJeAgH";
const TWO_WAYS = await encodeFumen([
  { board: ["###OOOO###", "###OOOO###"], comment: "<b>Squares</b>" },
  { board: ["###IIII###", "###IIII###"], comment: "Bars" },
]);
const open = (t, body, options) =>
  openBlog(t, `<script type="module" src="${h.site.url}figure.js"></script>${body}`, options);
const tag = (attributes, text = "") => `<stackwell-figure ${attributes}>${text}</stackwell-figure>`;
const playing = (page) => page.locator(".playing:not(.starting)").waitFor();
const altOf = (page) => page.locator("stackwell-figure svg").first().getAttribute("aria-label");

test("sixty figures cost at most 28 kB, and are drawn without scrolling, under a strict policy", async (t) => {
  const csp = `default-src 'none'; script-src ${h.site.url} 'wasm-unsafe-eval'; connect-src ${h.site.url}`;
  const { page, requests } = await open(t, `<p>${tag("", `\n  ${FINISHED}\n`)}</p>`.repeat(60), { csp });
  await page.locator("svg").nth(59).waitFor();
  const bodies = await Promise.all(requests.slice(1).map(async (url) => (await fetch(url)).arrayBuffer()));
  const total = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  t.diagnostic(`${total} bytes in ${bodies.length} requests`);
  assert.ok(total > 15_000 && total <= 28_000);
  const { width, height } = await page.locator("stackwell-figure").last().boundingBox();
  assert.deepEqual([width, height, await page.locator("button:visible").count()], [220, 88, 0]);
});

test("Enter plays the page shown, only its own pieces pass, and Escape leads back", async (t) => {
  const { page } = await open(t, tag(`fumen="${TWO_WAYS}" page="1" queue="OOII" view="steps" caption`));
  await page.getByText("<b>Squares</b>").waitFor();
  await page.evaluate(() => addEventListener("solved", () => (window.isSolved = true)));
  await assertAccessible(page, "a figure");
  await h.press(page, "Tab ArrowRight Enter");
  await playing(page);
  assert.equal(await page.locator(".target path.i").count(), 1);
  await h.press(page, "ArrowLeft Space ArrowRight Space");
  await page.getByText("not in the picture").waitFor();
  assert.deepEqual([(await h.state(page)).pieces, await page.evaluate("window.isSolved")], [1, undefined]);
  await h.press(page, "Escape ArrowLeft Enter");
  await playing(page);
  await h.press(page, "Space Backspace ArrowLeft Space ArrowRight Space");
  await page.getByText("Solved!").waitFor();
  assert.equal(await page.evaluate("window.isSolved"), true);
});

test("on a phone, a tap plays one of several boards, and a flick places its piece", async (t) => {
  const { page } = await open(t, `<div lang="zh-CN">${tag(`fumen="${TWO_WAYS}"`)}</div>`, phone());
  await page.getByRole("button", { name: /^试玩.*I 在第/ }).tap();
  await playing(page);
  await (await fingersOn(page)).stroke(await middleOf(page.locator(".stage .well")), [0, 120, 50]);
  assert.equal((await h.state(page)).lines, 1);
  await page.getByRole("button", { name: "返回图示" }).tap();
  assert.ok((await page.locator("svg").boundingBox()).width <= 390);
});

test("what cannot be played stays a picture, and a bad fumen is named in the page's language", async (t) => {
  const { page, requests } = await open(
    t,
    tag('board="IIII....../.........."') + tag('board="TTT......."') + tag('lang="zh"', "v115@9g"),
  );
  await page.getByText("fumen 第 1 页不完整").waitFor();
  assert.equal(await page.getByRole("button", { name: /^Play/ }).count(), 1);
  await page.locator("svg").first().click();
  await page.getByText("only a picture").waitFor();
  assert.deepEqual(
    [await page.locator("svg:visible").count(), requests.some((url) => url.endsWith("stackwell.js"))],
    [2, false],
  );
});

test("mirror, text and CSS colours are live, and the copy is what is shown", async (t) => {
  const body = `<p style="margin-top:4em;--stackwell-j:#010203">${tag("", FINISHED)}<stackwell-piece>ls</stackwell-piece>`;
  const { page } = await open(t, body, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("img", { name: "LS", exact: true }).waitFor();
  await page
    .locator("stackwell-figure, stackwell-piece")
    .evaluateAll((all) => all.map((each) => each.toggleAttribute("mirror")));
  await page.getByRole("img", { name: "JZ", exact: true }).waitFor();
  assert.equal(
    await page
      .locator("path.j")
      .first()
      .evaluate((path) => getComputedStyle(path).fill),
    "rgb(1, 2, 3)",
  );
  const mirrored = await altOf(page);
  await page.locator("stackwell-figure").hover();
  await h.buttonNamed(page, "Copy the fumen").click();
  await page.getByText("Copied").waitFor();
  await page.locator("stackwell-figure").evaluate(async (figure) => {
    figure.textContent = await navigator.clipboard.readText();
    figure.removeAttribute("mirror");
  });
  assert.equal(await altOf(page), mirrored);
});

test("a loop turns, but not under reduced motion, and prints whole", async (t) => {
  const { page } = await open(t, tag(`fumen="${TWO_WAYS}" view="loop" delay="60000"`), { clock: true });
  const first = await altOf(page);
  await page.clock.fastForward(60_000);
  const second = await altOf(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await h.buttonNamed(page, "Next page").waitFor();
  await page.clock.fastForward(60_000);
  assert.deepEqual([first === second, await altOf(page)], [false, second]);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator(".tile").count(), 2);
});

test("diagrams print without having been scrolled to", async (t) => {
  const games = `<stackwell-game fumen="${FINISHED}"></stackwell-game><stackwell-game board="xxx____xxx"></stackwell-game>`;
  const { page } = await openBlog(t, `${script()}<div style="height:9000px"></div>${games}`);
  await page.emulateMedia({ media: "print" });
  await page.locator(".paper svg:visible").nth(1).waitFor();
  assert.equal((await page.locator("stackwell-game").first().boundingBox()).height, 72);
  assert.equal(
    await page
      .locator(".paper path")
      .last()
      .evaluate((path) => getComputedStyle(path).fill),
    "rgb(138, 146, 166)",
  );
});

test("a reader who has turned to the comment box keeps it, and Space scrolls on after a game", async (t) => {
  const { page } = await open(
    t,
    `${tag("", FINISHED)}<div style="height:3000px"></div><textarea></textarea>`,
  );
  for (const slow of [/stackwell\.js/, /engine-/]) {
    const release = await h.holdBack(page, slow);
    await Promise.all([page.waitForRequest(slow), page.locator("svg").click()]);
    await page.locator("textarea").click();
    await release();
    await page.locator("[aria-busy]").waitFor({ state: "detached" });
    await page.keyboard.type("hi ");
  }
  assert.deepEqual(
    [await page.locator("textarea").inputValue(), await page.evaluate("scrollY > 2000")],
    ["hi hi ", true],
  );
  await page.locator("svg").click();
  await playing(page);
  await page.getByRole("button", { name: "Back to the picture" }).click();
  await h.press(page, "Space");
  await page.waitForFunction("scrollY > 200");
  assert.equal(await page.locator("stackwell-game").count(), 0);
});

test("figures share a floor and stand apart; a game opened among them is whole and moves none", async (t) => {
  const figures =
    tag('board="IIII......" caption="Two long lines of words under this one"') + tag("", FINISHED);
  for (const [body, options] of [
    [`<div style="display:grid;grid-template-columns:230px 230px">${figures}</div>`],
    [`<table><td>${figures}<td>Words</table>`],
    [`<p>${figures}`, phone(844, 390)],
  ]) {
    const { page } = await open(t, body, options);
    await page.locator("svg").nth(1).waitFor();
    const boxes = () => h.boxesOf(page.locator(".picture svg"));
    const before = await boxes();
    assert.ok(
      Math.abs(before[0].bottom - before[1].bottom) < 1 && before[1].left - before[0].right > 3,
      body,
    );
    await page.locator("svg").first().click();
    await playing(page);
    assert.deepEqual(await boxes(), before);
    h.assertApart(
      await h.boxesOf(page.locator(".playing .bar button, .footing button")),
      page.viewportSize(),
    );
    await h.buttonNamed(page, "Retry").click();
  }
});

test("a section's mirror is live, and leaves a figure on its page", async (t) => {
  const figure = tag(`fumen="${TWO_WAYS}" view="steps" caption`);
  const { page } = await open(t, `<section>${figure}<stackwell-piece turn="R">J</stackwell-piece></section>`);
  await h.buttonNamed(page, "Next page").click();
  await page.locator("section").evaluate((node) => node.toggleAttribute("data-stackwell-mirror"));
  await page.getByRole("img", { name: "L", exact: true }).waitFor();
  assert.equal(await page.locator(".caption").innerText(), "Bars");
});
