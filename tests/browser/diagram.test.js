import assert from "node:assert/strict";
import { test } from "node:test";
import { encoder, Field } from "tetris-fumen";
import { PUZZLES } from "../../www/features/train/learn/puzzles.js";
import { assertAccessible } from "./axe.js";
import { openBlog, script } from "./blog.js";
import * as h from "./harness.js";

const FUMEN = encoder.encode([
  {
    field: Field.create("XXXXXX____XXXXXX____"),
    comment: "#Q=[](O)O",
    operation: { type: "O", rotation: "spawn", x: 8, y: 0 },
  },
  { comment: "<b>两个</b> O", operation: { type: "O", rotation: "spawn", x: 6, y: 0 } },
]);
const diagram = async (t, attributes) =>
  (await openBlog(t, `${script()}<stackwell-game ${attributes}></stackwell-game>`)).page;

test("a position shows at once, cropped, with no game and no frames", async (t) => {
  const { page } = await openBlog(
    t,
    `${script()}<stackwell-game board="\n  ##......zz\r\n  ###....###\n" queue="i"></stackwell-game>`,
    { init: h.countFrames },
  );
  await page.getByText("Try this position").waitFor();
  const { width, height } = await page.locator(".board").boundingBox();
  assert.equal((height / width) * 10, 7);
  assert.equal(await h.state(page), null);
  assert.equal(await page.evaluate("framesRequested"), 0);
  await assertAccessible(page, "a diagram");
});

test("a puzzle fails when the queue runs out; undo and retry bring it back", async (t) => {
  const page = await diagram(t, `board="###....###" queue="OI" hold="false" goal="lines-1"`);
  await h.buttonNamed(page, "Play").click();
  await h.press(page, "Space Space");
  await page.getByText("Not this time").waitFor();
  await h.buttonNamed(page, "Undo").click();
  assert.deepEqual([(await h.state(page)).current, (await h.state(page)).over], ["I", false]);
  await h.press(page, "Backspace ArrowLeft ArrowLeft ArrowLeft Space Space");
  await page.getByText("Solved!").waitFor();
  await h.press(page, "r");
  assert.equal((await h.state(page)).pieces, 0);
});

test("a fumen steps through its pages, with comments as text", async (t) => {
  const page = await diagram(t, `fumen="https://fumen.zui.jp/?${FUMEN}#english.js"`);
  await h.buttonNamed(page, "Next page").click();
  await page.getByText("<b>两个</b> O").waitFor();
  await page.getByText("2 / 2").waitFor();
  await assertAccessible(page, "a fumen's page");
});

test("a quiz supplies the queue, the pages are the solution, and match is judged by them", async (t) => {
  const page = await diagram(t, `fumen="${FUMEN}" goal="match"`);
  await h.buttonNamed(page, "Solution").click();
  await page.getByText("1 / 2").waitFor();
  await h.buttonNamed(page, "Play").click();
  assert.equal((await h.state(page)).next, "O");
  await h.press(page, "ArrowRight ArrowRight Space ArrowRight ArrowRight ArrowRight ArrowRight Space");
  await page.getByText("Solved!").waitFor();
});

test("a Learn puzzle is solved with keys, and stays ticked", async (t) => {
  const KEYS = { left: "ArrowLeft", right: "ArrowRight", cw: "x", ccw: "z", hold: "c", sonic: "ArrowDown" };
  const page = await h.openPage(t, { settings: { instantSoftDrop: true } });
  await h.buttonNamed(page, "Learn").click();
  await page.locator(".puzzles").waitFor();
  await assertAccessible(page, "Learn");
  await h.press(page, "Enter");
  for (const { title, solution } of PUZZLES.slice(0, 2)) {
    await page.locator(".words").getByText(title[0], { exact: true }).waitFor();
    for (const keys of solution)
      await h.press(
        page,
        [
          ...keys
            .split(" ")
            .filter(Boolean)
            .map((key) => KEYS[key]),
          "Space",
        ].join(" "),
      );
    await page.getByText("Solved!").waitFor();
    await h.press(page, "Enter");
  }
  await h.visitAgain(page);
  await h.buttonNamed(page, "Learn").click();
  await page.locator(".puzzles").waitFor();
  assert.equal(await page.locator(".done").count(), 2);
});

test("Play starts from the page shown, and a finished picture from its grey cells", async (t) => {
  const fumen = encoder.encode(
    ["XXXOOOOXXX", "XXXIIIIXXX"].map((row) => ({ field: Field.create(row.repeat(2)) })),
  );
  for (const goal of ["", "match"]) {
    const page = await diagram(t, `fumen="${fumen}" goal="${goal}"`);
    await h.buttonNamed(page, "Next page").click();
    await h.buttonNamed(page, "Play").click();
    await page.locator(".target .i").waitFor();
    await h.press(page, "Space Space");
    await page.getByText("Solved!").waitFor();
  }
});

test("match follows a fumen through a mirror and rising garbage, and back again on undo", async (t) => {
  const flat = (x, y, flags) => ({ operation: { type: "I", rotation: "spawn", x, y }, flags });
  const fumen = encoder.encode([
    { ...flat(3, 0, { mirror: true }), field: Field.create("X_________", "XXXXXXXXX_") },
    flat(4, 1, { rise: true }),
    flat(4, 3),
  ]);
  const page = await diagram(t, `fumen="${fumen}" goal="match"`);
  await h.start(page);
  await h.press(page, "ArrowLeft Space Space Backspace Backspace");
  assert.equal((await h.state(page)).pieces, 0);
  await h.press(page, "ArrowLeft Space Space Space");
  await page.getByText("Solved!").waitFor();
});
