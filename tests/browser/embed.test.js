import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import { fingersOn, phone } from "./fingers.js";
import * as h from "./harness.js";

const GAME = "<stackwell-game></stackwell-game>";
const PUZZLE = `<stackwell-game board="###....###" queue="IO" goal="lines-1"></stackwell-game>`;
const LONG = `<div style="height:4000px"></div>`;
const phase = (page) => page.locator(".root").first().getAttribute("data-phase");

test("far elements fetch nothing; many share one wasm, and none moves the page", async (t) => {
  const { page, requests } = await openBlog(t, script() + LONG + (PUZZLE + GAME).repeat(5));
  const wasms = () => requests.filter((url) => url.endsWith(".wasm")).length;
  const height = await page.evaluate("document.body.scrollHeight");
  await page.evaluate('customElements.whenDefined("stackwell-game").then(() => {})');
  // Each element has heard by then how near it is.
  await h.frames(page, 3);
  assert.deepEqual([await page.locator(".root").count(), wasms()], [0, 0]);
  for (const element of await page.locator("stackwell-game").all()) {
    await element.scrollIntoViewIfNeeded();
    await element.locator(".primary").waitFor();
  }
  assert.equal(wasms(), 1);
  assert.equal(await page.evaluate("document.body.scrollHeight"), height);
  assert.equal(await page.evaluate("document.activeElement === document.body"), true);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

test("the comment box keeps its keys, Tab leaves, and arrows don't scroll during play", async (t) => {
  const { page } = await openBlog(t, `${script()}${GAME}<textarea></textarea>${LONG}`);
  await h.start(page, { mode: "practice" });
  await h.press(page, "ArrowDown ArrowDown Space Tab");
  await page.keyboard.type("x zap r");
  assert.equal(await page.locator("textarea").inputValue(), "x zap r");
  assert.equal(await phase(page), "paused");
  assert.deepEqual([(await h.state(page)).pieces, await page.evaluate("scrollY")], [1, 0]);
  await h.buttonNamed(page, "Resume").click();
  await h.press(page, "Space");
  assert.equal((await h.state(page)).pieces, 2);
  await page.mouse.wheel(0, 2000);
  await page.locator("[data-phase=paused]").waitFor();
});

test("a finger scrolls the article until the game is started", async (t) => {
  const { page } = await openBlog(t, script() + PUZZLE + LONG, {
    ...phone(280),
  });
  const fingers = await fingersOn(page);
  await h.buttonNamed(page, "Play").waitFor();
  await fingers.stroke({ x: 140, y: 250 }, [0, -80, 400], () => page.waitForFunction("scrollY > 0"));
  await page.evaluate("scrollTo(0, 0)");
  await h.start(page);
  await h.frames(page, 10);
  const before = await page.evaluate("scrollY");
  await fingers.stroke({ x: 140, y: 250 }, [0, -80, 400]);
  assert.equal((await h.state(page)).hold, "I");
  assert.equal(await page.evaluate("scrollY"), before);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 280);
});

test("host styles stay out, and the custom properties get in", async (t) => {
  const style = `<style>* { font-size: 60px; color: red; line-height: 4; letter-spacing: 9px; direction: rtl }
    stackwell-game { --stackwell-accent: rgb(1, 2, 3) } ::part(caption) { opacity: 0.5 }</style>`;
  const { page } = await openBlog(t, style + script() + PUZZLE);
  const styleOf = (selector, names) =>
    page.locator(selector).evaluate((node, list) => list.map((name) => getComputedStyle(node)[name]), names);
  assert.deepEqual(await styleOf(".primary", ["backgroundColor", "fontSize", "direction"]), [
    "rgb(1, 2, 3)",
    "15px",
    "ltr",
  ]);
  assert.deepEqual(await styleOf(".words", ["opacity", "letterSpacing"]), ["0.5", "normal"]);
});

test("it plays under a strict policy, and names the fault under one that forbids wasm", async (t) => {
  const csp = (extra) =>
    `default-src 'none'; script-src ${h.site.url} ${extra}; connect-src ${h.site.url}; require-trusted-types-for 'script'`;
  const init = () =>
    addEventListener("securitypolicyviolation", (event) => (window.violated = event.violatedDirective));
  const { page } = await openBlog(t, script() + PUZZLE, { csp: csp("'wasm-unsafe-eval'"), init });
  await h.buttonNamed(page, "Play").click();
  await h.press(page, "Space");
  await page.getByText("Solved!").waitFor();
  assert.equal(await page.evaluate(() => window.violated), undefined);
  const strict = await openBlog(t, script() + PUZZLE, { csp: csp("") });
  await strict.page.getByText("add 'wasm-unsafe-eval' to script-src").waitFor();
});

test("wasm served under the wrong type still loads", async (t) => {
  const page = await (await h.newContext(t)).newPage();
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await page.goto(h.site.url);
  await page.getByText("No record yet").waitFor();
});

for (const sandbox of ["", `sandbox="allow-scripts"`]) {
  test(`an iframe ${sandbox} reads a fumen's +, plays, and posts its events`, async (t) => {
    const address = `${h.site.url}embed.html?fumen=v115@bhC8DeC8JeAgWEAh+/AB&queue=I&goal=lines-1`;
    const listener = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;
    const { page } = await openBlog(
      t,
      `${listener}<iframe ${sandbox} width="400" height="420" src="${address}"></iframe>`,
    );
    await page.frameLocator("iframe").getByRole("button", { name: "Play" }).click();
    await h.press(page, "Space");
    await page.waitForFunction("heard.length === 4");
    const heard = await page.evaluate("heard");
    assert.deepEqual(
      heard.map(({ type }) => type),
      ["start", "lineclear", "solved", "gameover"],
    );
    assert.equal(heard[1].detail.lines, 1);
  });
}

test("attributes change while it is live, and a bad one is named in place", async (t) => {
  const { page } = await openBlog(t, script() + PUZZLE);
  const set = (name, value) =>
    page.locator("stackwell-game").evaluate((node, pair) => node.setAttribute(...pair), [name, value]);
  await h.start(page);
  await set("lang", "zh");
  await page.getByText("消除 1 行").waitFor();
  assert.equal(await phase(page), "playing");
  for (const [name, bad, good] of [
    ["queue", "I<b>", "t, s"],
    ["board", "#?", "xxx___XXXX"],
    ["goal", "win", "Tetris"],
    ["seed", "x", "1"],
    ["theme", "pink", "Dark"],
    ["fumen", "v115@!", ""],
    ["mode", "zen", ""],
  ]) {
    await set(name, bad);
    await page
      .getByRole("alert")
      .getByText(new RegExp(`^${name}`))
      .waitFor();
    await assert.rejects(h.start(page), new RegExp(name));
    await set(name, good);
  }
  await h.start(page);
  assert.equal((await h.state(page)).current, "T");
});

test("a removed element stops, and works again when put back", async (t) => {
  const { page } = await openBlog(t, script() + GAME, { init: h.countFrames });
  await h.start(page);
  const requested = await page.evaluate(async () => {
    const game = document.querySelector("stackwell-game");
    game.remove();
    const idle = await window.requestsInFiveFrames();
    document.body.append(game);
    await game.start();
    return idle;
  });
  assert.equal(requested, 0);
  await h.running(page);
});

test("without fullscreen, the expand button still fills the screen from inside a clipped box", async (t) => {
  const init = () => delete Element.prototype.requestFullscreen;
  const { page } = await openBlog(
    t,
    `${script()}<div style="transform:scale(1);overflow:hidden;width:300px">${PUZZLE}</div>`,
    { ...phone(), init },
  );
  await h.buttonNamed(page, "Play").waitFor();
  await h.buttonNamed(page, "Fill the screen").tap();
  await h.buttonNamed(page, "Return to the page").waitFor();
  assert.deepEqual(await page.locator(".root").boundingBox(), { x: 0, y: 0, width: 390, height: 664 });
  await assertAccessible(page, "an expanded diagram");
  await h.buttonNamed(page, "Return to the page").tap();
  await h.buttonNamed(page, "Fill the screen").waitFor();
  assert.equal((await page.locator(".root").boundingBox()).width, 300);
});

test("child content shows only without JavaScript", async (t) => {
  const body = `${script()}<stackwell-game><p>A picture</p></stackwell-game>`;
  const off = await openBlog(t, body, { javaScriptEnabled: false });
  assert.equal(await off.page.getByText("A picture").isVisible(), true);
  const on = await openBlog(t, body);
  assert.equal(await on.page.getByText("A picture").isVisible(), false);
});
