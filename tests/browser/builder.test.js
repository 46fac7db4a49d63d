import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { decodeFumen, encodeFumen } from "../../dist/core.js";
import { serve } from "../../scripts/lib/serve.js";
import { assertAccessible } from "./axe.js";
import { fingersOn, middleOf, phone } from "./fingers.js";
import { buttonNamed, frames, openPage, press, showModes } from "./harness.js";

/** The example's T-spin double: turn, sink, turn under the roof, drop. */
async function playExample(page, element) {
  await press(page, "KeyX");
  await page.keyboard.down("ArrowDown");
  await element.evaluate(async ({ game }) => {
    const isOnFloor = () => game.field()[4] & 0x10;
    for (let frame = 0; frame < 1200 && !isOnFloor(); frame++) await new Promise(requestAnimationFrame);
  });
  await page.keyboard.up("ArrowDown");
  await press(page, "KeyX Space");
}

async function openBuilder(t, options) {
  const page = await openPage(t, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  await showModes(page);
  await page.getByRole("button", { name: /^(Embed|嵌入)/ }).click();
  await ready(page).waitFor();
  return page;
}

const ready = (page) => page.locator(".snippets:not([inert]) textarea").first();
const snippet = (page) => ready(page).inputValue();
const boardOf = async (page) => /board="(.*?)"/.exec(await snippet(page))[1];
const cell = (page, column, row) =>
  page.getByRole("gridcell", { name: new RegExp(`column ${column}, row ${row}$`) });
const preview = (page) => page.locator(".preview stackwell-game");

async function copy(page, format) {
  await buttonNamed(page, format).click();
  const shown = await snippet(page);
  await buttonNamed(page, "Copy").click();
  for (let tries = 0; (await page.evaluate(() => navigator.clipboard.readText())) !== shown; tries++) {
    assert.ok(tries < 100, "the clipboard does not hold what is shown");
    await frames(page);
  }
  return shown;
}

/** Opens a post on another origin. */
async function publish(t, page, html) {
  const folder = await mkdtemp(path.join(tmpdir(), "stackwell-post-"));
  await writeFile(path.join(folder, "index.html"), `<!doctype html><title>Post</title>${html}`);
  const blog = await serve(folder);
  t.after(() => (blog.close(), rm(folder, { recursive: true })));
  const post = await page.context().newPage();
  await post.goto(blog.url);
  return post;
}

for (const format of ["Tag", "Iframe"]) {
  test(`the copied ${format}, with a recorded solution, can be solved in a post`, async (t) => {
    const page = await openBuilder(t);
    await buttonNamed(page, "Record a solution").click();
    await buttonNamed(page, "Finish recording").waitFor();
    await playExample(page, preview(page));
    await buttonNamed(page, "Remove solution").waitFor();
    const html = await copy(page, format);
    assert.match(html, /fumen=v115%40/);

    const post = await publish(t, page, html);
    const element = (format === "Tag" ? post : post.frameLocator("iframe")).locator("stackwell-game");
    await element.locator(".root").waitFor();
    await element.evaluate((game) => {
      game.addEventListener("solved", () => game.toggleAttribute("data-solved", true));
      return game.start();
    });
    await playExample(post, element);
    await element
      .and((format === "Tag" ? post : post.frameLocator("iframe")).locator("[data-solved]"))
      .waitFor();
    assert.equal(await element.evaluate(({ game }) => game.state().lastLock.spin), "full");
  });
}

test("mouse and keys paint, Undo takes back, and the work survives a reload", async (t) => {
  const page = await openBuilder(t);
  await buttonNamed(page, "Clear").click();
  await cell(page, 1, 1).hover();
  await page.mouse.down();
  await cell(page, 6, 1).hover();
  await page.mouse.up();
  assert.equal(await boardOf(page), "######....");
  await buttonNamed(page, "S block").click();
  await press(
    page,
    "Shift+Tab Shift+Tab Shift+Tab Shift+Tab Shift+Tab Delete ArrowUp Home Space ArrowRight t",
  );
  assert.equal(await boardOf(page), "ST......../#####.....");
  await buttonNamed(page, "Clear").click();
  await buttonNamed(page, "Undo").click();
  await buttonNamed(page, "Add a row").click();
  await page.reload();
  assert.equal(await boardOf(page), "ST......../#####.....");
  assert.equal(await page.getByRole("row").count(), 7);
});

test("a finger paints a line", async (t) => {
  const page = await openBuilder(t, phone());
  await buttonNamed(page, "Clear").tap();
  const [from, to] = [await middleOf(cell(page, 2, 1)), await middleOf(cell(page, 9, 1))];
  await (await fingersOn(page)).stroke(from, [to.x - from.x, 0, 100]);
  await page.getByRole("gridcell", { name: "Garbage, column 9, row 1" }).waitFor();
  assert.equal(await boardOf(page), ".########.");
});

test("bad input is named beside its field and kept, and a whole URL reads as its fumen", async (t) => {
  const page = await openBuilder(t);
  await page.getByRole("textbox", { name: "Queue" }).fill("TQ");
  await page.locator(".for-queue .fault", { hasText: /queue/ }).waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Queue" }).inputValue(), "TQ");
  assert.equal(await buttonNamed(page, "Copy").count(), 0);
  await page.getByRole("textbox", { name: "Queue" }).fill("t, i");
  await buttonNamed(page, "Fumen").click();
  await page.getByRole("textbox", { name: "Fumen code or link" }).fill("<b>no</b>");
  await page.locator(".for-fumen .fault", { hasText: /fumen/ }).waitFor();
  await assertAccessible(page, "a fault");
  await page
    .getByRole("textbox", { name: "Fumen code or link" })
    .fill(" https://example.org/?v115@bhI8KeAgH\n");
  assert.match(await snippet(page), / fumen="v115@bhI8KeAgH" style=/);
  await buttonNamed(page, "Board").click();
  assert.match(await snippet(page), / queue="TI" goal="tspin-double" /);
});

test("a refused copy leaves the text selected, and the picture downloads", async (t) => {
  const init = () =>
    navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error("refused")));
  const page = await openBuilder(t, { init });
  await buttonNamed(page, "Whole game").click();
  await page.getByRole("combobox", { name: "Mode" }).selectOption("Classic");
  await buttonNamed(page, "Link and picture").click();
  assert.match(await snippet(page), /embed\.html\?mode=classic$/);
  await page.getByText("only on your computer").waitFor();
  await buttonNamed(page, "Copy").click();
  await page.getByText("copy it by hand").first().waitFor();
  assert.ok(await ready(page).evaluate((box) => box.selectionEnd - box.selectionStart === box.value.length));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonNamed(page, "Download PNG").click(),
  ]);
  assert.equal((await readFile(await download.path())).toString("latin1", 1, 4), "PNG");
});

for (const [name, options] of [
  ["a dark desktop", { colorScheme: "dark" }],
  ["a light phone in Chinese", { ...phone(320), colorScheme: "light", locale: "zh-CN" }],
]) {
  test(`every part is accessible on ${name}`, async (t) => {
    const page = await openBuilder(t, options);
    for (const tab of (await page.locator(".workbench .tabs button").all()).reverse()) {
      await tab.click();
      await page.locator(".snippets:not([inert])").waitFor();
      await assertAccessible(page, await tab.textContent());
    }
  });
}

test("only an attempt that meets the goal is kept, for that goal, with the fumen's comment", async (t) => {
  const page = await openBuilder(t);
  await buttonNamed(page, "Fumen").click();
  const fumen = await encodeFumen([{ board: ["###....###"], comment: "Lay it flat" }]);
  await page.getByRole("textbox", { name: "Fumen code or link" }).fill(fumen);
  await page.getByRole("textbox", { name: "Queue" }).fill("O");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("Perfect clear");
  await page.getByText("cannot reach this goal").waitFor();
  await page.getByRole("textbox", { name: "Queue" }).fill("I");
  async function record(label, keys) {
    await snippet(page);
    await buttonNamed(page, label).click();
    await buttonNamed(page, "Finish recording").waitFor();
    await press(page, keys);
  }
  await record("Record a solution", "Space");
  await buttonNamed(page, "Remove solution").waitFor();
  const good = await snippet(page);
  const [first] = await decodeFumen(/fumen="(.*?)"/.exec(good)[1]);
  assert.deepEqual([first.comment, first.piece.kind], ["Lay it flat", "I"]);
  await record("Record again", "ArrowLeft Space");
  await buttonNamed(page, "Finish recording").click();
  await page.getByText("did not reach the goal").waitFor();
  assert.equal(await snippet(page), good);
  await page.getByRole("combobox", { name: "Goal" }).selectOption("Four lines at once");
  assert.ok((await snippet(page)).includes(`fumen="${fumen}"`));
});

test("the copied figure is drawn in a post, as it was set", async (t) => {
  const page = await openBuilder(t);
  await buttonNamed(page, "Figure").click();
  await page.getByRole("textbox", { name: "Caption" }).fill('"Two" <rows>');
  await page.getByRole("checkbox", { name: "Mirror" }).check();
  await page.locator(".figure-sample [mirror] svg").waitFor();
  await assertAccessible(page, "a figure");
  const post = await publish(t, page, await snippet(page));
  await post.getByText('"Two" <rows>').waitFor();
  await post.getByRole("button", { name: /^Play.*S in column/ }).click();
  await post.getByText("Make a T-spin double").waitFor();
});

test("a figure's snippet keeps the solution, other rules drop it, and a pasted figure keeps its board", async (t) => {
  const page = await openBuilder(t);
  await buttonNamed(page, "Record a solution").click();
  await page.getByText("Recording:").waitFor();
  await playExample(page, preview(page));
  await page.getByText("The solution is in the embed").waitFor();
  const [, fumen] = /fumen="(.*?)"/.exec(await copy(page, "Figure"));
  assert.equal((await decodeFumen(fumen))[0].piece.kind, "T");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Retro");
  await page.getByText("Readers can step through").waitFor();
  assert.match(await snippet(page), /board=.*rules="retro"/);

  await buttonNamed(page, "Fumen").click();
  await page
    .getByRole("textbox", { name: /^Fumen code/ })
    .fill(`<stackwell-figure queue="T" size="9">v115@bhF8NeAgH</stackwell-figure>`);
  assert.match(await snippet(page), /fumen="v115@bhF8NeAgH" queue="T".*size="9"/);
});
