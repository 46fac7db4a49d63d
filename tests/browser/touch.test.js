import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

const SPOT = { x: 150, y: 200 };
const FLICK = [10, 200, 60];
const BUTTONS = { touch: "buttons" };

async function onPhone(t, attributes, settings) {
  const page = await h.openPage(t, { ...phone(), settings });
  if (attributes) await h.start(page, attributes);
  const pad = (action) => middleOf(page.locator(`[data-action=${action}]`));
  return { page, pad, fingers: await fingersOn(page) };
}
const bottom = async (page) => (await h.falling(page))[0][1];

test("a first game by gestures: lesson, pause, game over, and no second lesson", async (t) => {
  const page = await h.openPage(t, { ...phone(), isNewcomer: true });
  const fingers = await fingersOn(page);
  await h.buttonNamed(page, "Play").tap();
  for (const [move, act] of [
    ["move", () => fingers.stroke({ x: 300, y: 250 }, [-200, 0, 400])],
    ["drop", () => fingers.stroke(SPOT, FLICK)],
    ["hold", () => fingers.stroke(SPOT, [0, -80, 200])],
    ["turn", () => fingers.tap({ x: 300, y: 300 })],
    ["move", () => fingers.stroke({ x: 60, y: 250 }, [200, 0, 400])],
    ["lower", () => fingers.stroke(SPOT, FLICK)],
  ]) {
    await page.locator(`.lesson [data-move=${move}]`).waitFor();
    await act();
  }
  await h.buttonNamed(page, "Play").tap();
  await h.running(page);
  await h.buttonNamed(page, "Pause").tap();
  await h.buttonNamed(page, "Resume").tap();
  while (!(await h.state(page)).over) await fingers.stroke(SPOT, FLICK);
  await page.locator(".results").waitFor();
  await h.buttonNamed(page, "Menu").tap();
  await h.buttonNamed(page, "Play").tap();
  await h.running(page);
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

test("gestures move, turn, flip, hold and tuck", async (t) => {
  const { page, fingers } = await onPhone(t, {
    mode: "practice",
    queue: "TOI",
    board: "##......../........../..........",
  });
  const cell = (await page.locator(".board").boundingBox()).width / 10;
  await fingers.stroke(SPOT, [-2 * cell, 5, 200]);
  assert.equal(await h.column(page), 1);
  await fingers.tap({ x: 300, y: 300 });
  assert.equal(await h.column(page), 2);
  await fingers.tap({ x: 100, y: 300 }, { x: 250, y: 300 });
  assert.deepEqual(await h.falling(page), [
    [2, 18],
    [1, 19],
    [2, 19],
    [2, 20],
  ]);
  await fingers.stroke(SPOT, [0, -70, 100]);
  assert.equal((await h.state(page)).hold, "T");

  const landed = async () => {
    while ((await bottom(page)) > 0);
  };
  await fingers.stroke(SPOT, [0, 100, 500], landed, [-4.2 * cell, 0, 200]);
  assert.deepEqual((await h.falling(page))[0], [0, 0]);
  assert.equal((await h.state(page)).pieces, 0);
});

test("in Classic any tap turns, a swipe up swaps, and flicks play to the end", async (t) => {
  const { page, fingers } = await onPhone(t, { mode: "classic", queue: "OJ" });
  await fingers.stroke(SPOT, [0, -70, 100]);
  assert.equal((await h.state(page)).current, "J");
  await fingers.stroke(SPOT, FLICK);
  while ((await h.state(page)).pieces === 0);
  assert.ok((await h.state(page)).time < 8000, "by gravity alone it takes 9 s");
  while (!(await h.state(page)).over) {
    await fingers.tap(SPOT);
    await fingers.stroke(SPOT, FLICK);
  }
  await page.locator(".results").waitFor();
});

test("buttons: two fingers, the nearest wins, sliding presses, and a whole game", async (t) => {
  const { page, fingers, pad } = await onPhone(t, { mode: "practice", queue: "TI" }, BUTTONS);
  const [left, right, cw, drop] = await Promise.all(["left", "right", "cw", "hardDrop"].map(pad));
  await fingers.tap({ x: left.x, y: left.y - 50 });
  assert.equal(await h.column(page), 2);

  await fingers.send("touchStart", [left]);
  await fingers.send("touchStart", [left, { ...cw, id: 1 }]);
  while ((await h.column(page)) > 0);
  assert.equal(new Set((await h.falling(page)).map(([, y]) => y)).size, 3);
  await fingers.send("touchMove", [right, { ...cw, id: 1 }]);
  while ((await h.column(page)) < 8);
  await fingers.send("touchCancel", []);
  await fingers.tap(drop);
  await h.frames(page, 18);
  assert.equal(await h.column(page), 3);

  while (!(await h.state(page)).over) await fingers.tap(drop);
  await page.locator(".results").waitFor();
});

test("buttons can be moved, resized and mirrored", async (t) => {
  const { page, fingers, pad } = await onPhone(t, undefined, BUTTONS);
  for (const name of ["Settings", "Touch", "Arrange the buttons"]) await h.buttonNamed(page, name).tap();
  await page.getByLabel("Mirror").tap();
  await page.getByRole("spinbutton", { name: "Size" }).fill("80");
  await h.press(page, "Tab");
  const from = await pad("hold");
  await fingers.stroke(from, [350 - from.x, 400 - from.y, 300]);
  await page.reload();
  await h.start(page);
  const [hold, left, right] = await Promise.all(["hold", "left", "right"].map(pad));
  assert.ok(Math.hypot(hold.x - 350, hold.y - 400) < 2);
  assert.ok(195 < left.x && left.x < right.x && right.x - left.x < 60);
});

for (const [width, height, settings, least] of [
  [390, 664, {}, 280],
  [390, 664, BUTTONS, 200],
  [320, 568, {}, 220],
  [320, 568, BUTTONS, 180],
  [750, 340, BUTTONS, 140],
  [820, 1180, BUTTONS, 400],
]) {
  test(`at ${width}×${height} with ${settings.touch ?? "gestures"} the board is ${least} px wide and nothing overlaps`, async (t) => {
    const page = await h.openPage(t, { ...phone(width, height), settings });
    const inset = width > height ? { left: 44, right: 44 } : {};
    await (
      await page.context().newCDPSession(page)
    ).send("Emulation.setSafeAreaInsetsOverride", { insets: inset });
    await h.start(page);
    await h.frames(page, 4);
    const boxes = await page
      .locator(".board, .panel, .stats, .tools button, .pads button")
      .evaluateAll((nodes) =>
        nodes.map((node) => ({ ...node.getBoundingClientRect().toJSON(), pad: "action" in node.dataset })),
      );
    assert.ok((await page.locator("[part=board]").boundingBox()).width >= least);
    for (const [index, box] of boxes.entries()) {
      assert.ok(
        box.left >= (inset.left ?? 0) &&
          box.right <= width - (inset.right ?? 0) &&
          box.top >= 0 &&
          box.bottom <= height,
      );
      assert.ok(!box.pad || box.width >= 44);
      for (const other of boxes.slice(index + 1).filter(({ pad }) => !pad || !box.pad)) {
        assert.ok(
          box.right <= other.left + 1 ||
            other.right <= box.left + 1 ||
            box.bottom <= other.top + 1 ||
            other.bottom <= box.top + 1,
        );
      }
    }
  });
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [750, 340],
]) {
  test(`at ${width}×${height} the titles, practice and a result need no scrolling`, async (t) => {
    const page = await h.openPage(t, phone(width, height));
    const assertFits = async () =>
      h.assertApart(await h.boxesOf(page.locator(".screen :is(button, dl, h2)")), { width, height });
    await assertFits();
    await h.chooseClassic(page);
    await assertFits();
    await h.start(page, { mode: "practice" });
    await h.frames(page, 4);
    h.assertApart(await h.boxesOf(page.locator(".board, .panel, .stats, .tools button")), { width, height });
    await h.start(page, { mode: "marathon" });
    await h.topOut(page);
    await assertFits();
  });
}

test("buttons are arranged for the rules that are chosen, and Flip goes with 180° turns", async (t) => {
  const { page, pad, fingers } = await onPhone(t, undefined, { ...BUTTONS, rules: "all-spin", flips: false });
  for (const name of ["Settings", "Touch", "Arrange the buttons"]) await h.buttonNamed(page, name).tap();
  const from = await pad("hold");
  await page.locator(".shield").waitFor({ state: "hidden" });
  await fingers.stroke(from, [350 - from.x, 400 - from.y, 300]);
  await h.visitAgain(page);
  await h.start(page);
  const hold = await pad("hold");
  assert.equal((await h.state(page)).rules, "all-spin");
  assert.ok(Math.hypot(hold.x - 350, hold.y - 400) < 2);
  assert.equal(await page.locator("[data-action=flip]").count(), 0);
});
