// Every screen at every size: no control is cut off or covered, no word is split, and the board stays playable.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dist } from "../../scripts/lib/shell.js";
import { serveWithRelay } from "../../scripts/relay/index.js";
import { inviteFriends } from "../online/friends.js";
import { openBlog, script } from "./blog.js";
import { phone } from "./fingers.js";
import * as h from "./harness.js";

const UPRIGHT = [
  [320, 454],
  [375, 553],
  [390, 664],
  [768, 1024],
];
const SIZES = [...UPRIGHT, [454, 320], [568, 320], [664, 390], [844, 340], [1024, 768]];
const SPRINT = h.sample("sprint.replay").trim();
/** A phone that narrow is held upright, so on its side it has only to show everything. */
const smallestCell = ({ width, height }) => (width > height && width < 540 ? 6 : 9);

/** Runs in the page. With `mayScroll`, a control counts as reachable if scrolling up or down shows it. */
function faultsIn({ shadowRoot }, [mayScroll, smallestCell]) {
  const all = (selector) =>
    [...shadowRoot.querySelectorAll(selector)].filter(
      (node) =>
        node.checkVisibility({ visibilityProperty: true }) &&
        node.offsetWidth &&
        !node.closest("[inert], details:not([open])"),
    );
  const nameOf = (node) => node.ariaLabel || node.className || node.textContent.slice(0, 20) || node.tagName;
  const room = shadowRoot.querySelector(".root").getBoundingClientRect();
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
  const faults = all(".screen")
    .filter((node) => getComputedStyle(node).overflow !== "hidden")
    .filter(
      (node) =>
        node.scrollWidth > node.clientWidth + 1 || (!mayScroll && node.scrollHeight > node.clientHeight + 1),
    )
    .map(() => "the screen scrolls");

  const isWithin = ({ left, top, right, bottom }) =>
    left > room.left - 1 && right < room.right + 1 && top > room.top - 1 && bottom < room.bottom + 1;
  for (const screen of all(".title, .results")) {
    screen.scrollTop = 0;
    if (!isWithin(screen.querySelector(".primary").getBoundingClientRect()))
      faults.push("the bright button is below the fold");
  }
  for (const node of all(".card, .title button"))
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${nameOf(node)} is too narrow`);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const node of all(".title select")) {
    const { font, paddingLeft, paddingRight, appearance } = getComputedStyle(node);
    pen.font = font;
    const space =
      node.clientWidth -
      parseFloat(paddingLeft) -
      parseFloat(paddingRight) -
      (appearance === "none" ? 0 : 16);
    const { text } = node.selectedOptions[0];
    if (pen.measureText(text).width > space + 1) faults.push(`"${text}" is clipped`);
  }
  for (const node of all("button, select, input, textarea, .board, .panel, .stats > div, .paint-grid")) {
    if (mayScroll || node.closest(".overview")) node.scrollIntoView({ block: "center" });
    const { left, top, width, height } = node.getBoundingClientRect();
    const isWhole = isWithin(node.getBoundingClientRect());
    if (!isWhole && !(mayScroll && height > room.height)) faults.push(`${nameOf(node)} is cut off`);
    if (!isWhole || !node.matches("button, select, textarea, input:not([type=range])")) continue;
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]) {
      const hit = shadowRoot.elementFromPoint(left + width * across, top + height * down);
      if (!node.contains(hit)) faults.push(`${nameOf(node)} is covered by ${hit && nameOf(hit)}`);
    }
  }
  const parts = all(
    ".table:not(.arranger) :is(.board, .panel, .stats > div, .tools button, .pads button, .words, .callout, .lesson, .crowd li)",
  );
  for (const [index, node] of parts.entries()) {
    for (const other of parts
      .slice(index + 1)
      .filter(
        (each) =>
          !node.contains(each) &&
          !(node.matches(".board") && each.matches(".callout")) &&
          !(each.closest(".pads") && node.closest(".pads")),
      )) {
      if (overlap(node.getBoundingClientRect(), other.getBoundingClientRect()))
        faults.push(`${nameOf(node)} overlaps ${nameOf(other)}`);
    }
  }
  for (const board of all(".table > .stage-room .board, .equal .board")) {
    if (board.closest(".rival") && !board.closest(".equal")) continue;
    if (board.offsetWidth < smallestCell * 10) faults.push(`a cell is ${board.offsetWidth / 10} px`);
  }
  const texts = all(".root :not(textarea)").flatMap((node) =>
    [...node.childNodes].filter(({ data }) => data),
  );
  for (const text of texts) {
    for (const { 0: word, index } of text.data.matchAll(/\b[A-Z]?[a-z]+\b/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top));
      if (lines.size > 1) faults.push(`"${word}" is split across lines`);
    }
  }
  return [...new Set(faults)];
}

async function faultsOf(page, mayScroll = false) {
  await h.frames(page, 4);
  await page.locator(".shield").first().waitFor({ state: "hidden" });
  return page
    .locator("stackwell-game")
    .first()
    .evaluate(faultsIn, [mayScroll, smallestCell(page.viewportSize())]);
}

/** `screens` are [name, what opens it, whether it may scroll at a size]. */
async function sweep(page, screens) {
  const faults = [];
  for (const [name, open, mayScroll] of screens) {
    await open();
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const found = await faultsOf(page, mayScroll?.(width, height));
      if (found.length > 0) faults.push(`${name} at ${width} × ${height}: ${found.join("; ")}`);
      if (process.env.LAYOUT_SHOTS)
        await page.screenshot({
          path: `${process.env.LAYOUT_SHOTS}/${name}-${width}x${height}.png`,
          scale: "css",
        });
    }
  }
  assert.deepEqual(faults, []);
}

const always = () => true;
const whenSmall = (width, height) => width < 480 && height < 600;
const unlessLow = (width, height) => height > 460 || width < 540;
const quick = (options) => ({ ...phone(), deviceScaleFactor: 1, ...options });

function ways(page) {
  const visit = (hash, shown) => async () => {
    await h.visitAgain(page, hash);
    await page.locator(shown).first().waitFor();
  };
  const tap = (label) => page.getByRole("button", { name: label }).first().tap();
  return { visit, tap };
}

for (const touch of ["gestures", "buttons"]) {
  test(`play fits, with ${touch}`, async (t) => {
    const settings = { touch };
    const page = await h.openPage(t, quick({ settings }));
    const { visit, tap } = ways(page);
    const after = (open, label) => async () => {
      await open();
      await tap(label);
      await h.running(page);
    };
    async function twoPlayers() {
      await page.evaluate((values) => (localStorage["stackwell:settings"] = JSON.stringify(values)), {
        ...settings,
        version: 1,
        opponent: "person",
      });
      await visit("#/versus", ".primary")();
    }
    /** Two fours in a row, with their words held on show. */
    async function combo() {
      await visit("", ".title")();
      await h.start(page, { mode: "sprint", board: Array(9).fill("#########.").join("/"), queue: "II" });
      for (let piece = 0; piece < 2; piece++) await h.press(page, `ArrowUp ${"ArrowRight ".repeat(4)}Space`);
      await page.locator(".callout:has(.combo)").evaluate((node) => node.getAnimations()[0].cancel());
    }
    await sweep(page, [
      ...["marathon", "practice", "classic", "versus"].map((mode) => [
        `${touch}-${mode}`,
        () => h.start(page, { mode }),
      ]),
      [`${touch}-lesson`, visit("#/lesson", ".lesson")],
      [`${touch}-combo`, combo],
      [`${touch}-race`, after(visit(`#/race?replay=${SPRINT}`, ".primary"), "Resume")],
      [`${touch}-puzzle`, after(visit("#/puzzle?id=s-spin", ".primary"), "Play")],
      ...["openers", "pressure"].map((id) => [
        `${touch}-${id}`,
        after(visit(`#/drill?id=${id}`, ".primary"), "Play"),
      ]),
      [
        `${touch}-two`,
        async () => (await page.evaluate(() => void indexedDB.deleteDatabase("stackwell")), twoPlayers()),
      ],
      [`${touch}-two-playing`, () => h.start(page)],
    ]);
  });
}

test("menus fit", async (t) => {
  const page = await h.openPage(t, quick());
  const { visit, tap } = ways(page);
  async function leave(mode) {
    await h.start(page, { mode });
    await h.press(page, "Space Escape");
    await tap("Menu");
    await page.locator(".onward").waitFor();
  }
  async function results() {
    await visit("", ".title")();
    await h.start(page, { mode: "marathon" });
    await h.topOut(page);
    await h.settled(page);
  }
  await sweep(page, [
    ["title", () => {}, whenSmall],
    ["saved-title", () => leave("marathon"), whenSmall],
    [
      "saved-versus",
      () => tap("Vs computer").then(() => page.locator(".choices select").first().waitFor()),
      whenSmall,
    ],
    ["challenge", visit(h.sample("challenge-v1.txt").trim(), ".headline"), whenSmall],
    ["pause", visit("#/play?mode=practice", ".card"), whenSmall],
    ["results", results, whenSmall],
    ["review", () => tap("Review").then(() => page.locator("[data-review=done]").waitFor()), unlessLow],
    ["viewer", async () => (await visit(`#replay=${SPRINT}`, ".card")(), tap("Watch"))],
    ["editor", visit("#/edit", ".editing"), unlessLow],
    ["arranger", visit("#/buttons", ".pads button")],
    ...[
      "settings?tab=keys",
      "settings?tab=handling",
      "records",
      "today",
      "learn",
      "maker",
      "solver",
      "builder",
    ].map((name) => [name.replace("?tab=", "-"), visit(`#/${name}`, ".sheet"), always]),
  ]);
});

test("a room fits", async (t) => {
  const relay = await serveWithRelay(dist);
  t.after(relay.close);
  const [page, other] = await Promise.all(
    [quick(), {}].map(async (options) => (await h.newContext(t, options)).newPage()),
  );
  const { tap } = ways(page);
  async function meet() {
    await tap("Create room");
    await other.goto(await page.getByRole("textbox", { name: "Invite link" }).inputValue());
    await other.getByRole("textbox", { name: "Nickname" }).fill("W".repeat(16));
    await page.getByRole("combobox", { name: "Rounds to win" }).selectOption("1");
    await page.getByText("WWWWWWWWWWWWWWWW").waitFor();
  }
  async function begin() {
    await h.buttonNamed(other, "Ready").click();
    await tap("Ready");
    await page.locator(".score").waitFor();
  }
  await page.goto(`${relay.url}#/online`);
  await sweep(page, [
    ["entrance", () => page.locator(".online").waitFor(), always],
    ["lobby", meet, always],
    ["online", begin],
    ["online-result", () => h.topOut(other).then(() => h.settled(page)), whenSmall],
  ]);
});

test("a room of eight fits", async (t) => {
  const relay = await serveWithRelay(dist);
  t.after(relay.close);
  const page = await (await h.newContext(t, quick({ settings: { firstTo: 1 } }))).newPage();
  const { tap } = ways(page);
  let givesUpAt = Infinity;
  async function meet() {
    await page.goto(`${relay.url}#/online`);
    await tap("Create room");
    const names = [..."ABCDEFG"].map((letter) => letter.repeat(16));
    t.after(
      inviteFriends(
        relay.url,
        await page.getByRole("textbox", { name: "Invite link" }).inputValue(),
        names,
        () => givesUpAt,
      ),
    );
    await page.locator(".seats li").nth(7).waitFor();
  }
  async function lose() {
    while (!(await h.state(page)).over) await h.press(page, "Space Space");
    await page.locator(".onlooking").waitFor();
  }
  await sweep(page, [
    ["eight-lobby", meet, always],
    ["eight", () => tap("Ready").then(() => page.locator(".crowded").waitFor())],
    ["eight-out", lose],
    ["eight-result", () => ((givesUpAt = 0), h.settled(page)), always],
  ]);
});

test("a diagram keeps clear of its own buttons, whatever its size and queue", async (t) => {
  const tag = `<stackwell-game board="###....###/###....###" queue="IOTSZL" goal="perfect-clear"></stackwell-game>`;
  const { page } = await openBlog(t, `<body style="margin:0">${script()}${tag}`);
  await h.buttonNamed(page, "Play").waitFor();
  for (const isPlaying of [false, true]) {
    if (isPlaying) await h.start(page);
    for (const width of [280, 320, 480, 720, 1000]) {
      await page.setViewportSize({ width, height: 800 });
      assert.deepEqual(await faultsOf(page), [], `${width} px wide`);
    }
  }
});

test("an embed's menu fits in 600 × 500, and leaves the wheel to the page", async (t) => {
  const tag = `<stackwell-game style="width:600px;height:500px"></stackwell-game>`;
  const { page } = await openBlog(t, `<body style="height:300vh">${script()}${tag}`);
  await h.showModes(page);
  for (const name of ["Marathon", "Vs computer", "Practice"]) {
    await h.buttonNamed(page, name).click();
    assert.deepEqual(await faultsOf(page), [], name);
  }
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("the sweep finds a covered control and one that is cut off", async (t) => {
  const page = await h.openPage(t);
  await h.showModes(page);
  await h.buttonNamed(page, "Play").evaluate((node) => (node.style.translate = "0 4em"));
  await h.buttonNamed(page, "Dig").evaluate((node) => (node.style.translate = "0 -99em"));
  assert.match(String(await faultsOf(page)), /is covered by primary.*Dig is cut off/);
});
