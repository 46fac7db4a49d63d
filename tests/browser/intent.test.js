// Input does what the player meant, and nothing that they did not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, middleOf, phone } from "./fingers.js";
import * as h from "./harness.js";

const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
const SPRINT = h.sample("sprint.replay").trim();

test("taps queued during a stall neither dismiss its pause nor drop a piece", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await page.locator("stackwell-game").evaluate((game) => {
    const init = { code: "Space", bubbles: true, composed: true, cancelable: true };
    // An event is stamped as it is made.
    const taps = Array.from(
      { length: 20 },
      (_, index) => new KeyboardEvent(index % 2 ? "keyup" : "keydown", init),
    );
    const click = new MouseEvent("click", { bubbles: true, cancelable: true });
    for (const until = performance.now() + 1100; performance.now() < until;);
    for (const tap of taps) game.shadowRoot.activeElement.dispatchEvent(tap);
    game.shadowRoot.querySelector(".primary").dispatchEvent(click);
  });
  await h.frames(page);
  assert.deepEqual([(await h.state(page)).pieces, await dialog(page, "Paused").count()], [0, 1]);
});

test("a direction held through a restart acts, charged by the time really held", async (t) => {
  const page = await h.openPage(t, { settings: { das: 333, arr: 0 }, clock: true });
  await h.start(page, { queue: "O" });
  await page.keyboard.down("ArrowLeft");
  await h.press(page, "r");
  await h.running(page);
  assert.equal(await h.column(page), 0);
  await page.keyboard.up("ArrowLeft");

  const column = await page.locator("stackwell-game").evaluate(async (game) => {
    const send = (type, code) => game.dispatchEvent(new KeyboardEvent(type, { code }));
    const until = async (isDone) => {
      while (!isDone()) await new Promise(requestAnimationFrame);
    };
    send("keydown", "KeyR");
    await until(() => game.shadowRoot.querySelector(".banner").textContent === "1");
    send("keydown", "ArrowLeft");
    await until(() => game.game.state().time > 0);
    send("keyup", "ArrowLeft");
    return game.game.field().findIndex((cell) => cell & 0x10) % 10;
  });
  assert.equal(column, 3);
});

test("a Shift with no code holds", async (t) => {
  const page = await h.openPage(t);
  await h.start(page, { queue: "TI" });
  await h.dispatchKeys(page, [["keydown", { key: "Shift", code: "" }]]);
  assert.equal((await h.state(page)).hold, "T");
});

test("Escape in a composition leaves the editor open, and after one asks first", async (t) => {
  const page = await h.openPage(t, { query: "#/edit" });
  await page.getByRole("gridcell").first().click();
  await page.getByRole("textbox").last().click();
  await h.dispatchKeys(page, [
    ["keydown", { code: "Escape", isComposing: true }],
    ["keydown", { code: "Escape", keyCode: 229 }],
  ]);
  assert.equal(await page.getByRole("dialog").count(), 1);
  await h.press(page, "Escape");
  await h.buttonNamed(page, "Keep editing").click();
  assert.equal(await page.locator(".paint-grid [data-block='#']").count(), 1);
});

test("key tips follow the layout that the browser tells, or that the keys have shown", async (t) => {
  const init = () => {
    const keyboard = { getLayoutMap: async () => new Map([["KeyZ", "w"]]) };
    Object.defineProperty(navigator, "keyboard", { value: keyboard });
  };
  const page = await h.openPage(t, { query: "#/puzzle?id=s-spin", init });
  await h.buttonNamed(page, "Play").click();
  await page.getByText("W ↑ turn").waitFor();
  await h.dispatchKeys(page, [["keydown", { code: "KeyZ", key: "y" }]]);
  await h.press(page, "p p");
  await page.getByText("Y ↑ turn").waitFor();
});

test("in the viewer Space plays and pauses, whatever was clicked last", async (t) => {
  const page = await h.openPage(t, { query: `#replay=${SPRINT}` });
  await page.locator("[data-review=done]").waitFor();
  await h.buttonNamed(page, "Watch").click();
  await h.buttonNamed(page, "Speed: 1×").click();
  await h.press(page, "Space");
  await h.buttonNamed(page, "Play the replay").waitFor();
  await h.buttonNamed(page, "Speed: 2×").waitFor();
});

test("Enter starts a game from the Start level list", async (t) => {
  const page = await h.openPage(t);
  await h.showModes(page);
  await page.getByLabel("Start level").focus();
  await h.press(page, "ArrowDown Enter");
  await h.running(page);
  assert.equal((await h.state(page)).level, 2);
});

test("two players can change their keys, which their help lists", async (t) => {
  const page = await h.openPage(t, { settings: { mode: "versus", opponent: "person", details: true } });
  for (const name of ["Play", "Change keys", "Player 2", "Add a binding for Hard drop"])
    await h.buttonNamed(page, name).click();
  await h.press(page, "w");
  await page.getByText("W does Player 1 · Hard drop instead").waitFor();
  for (const name of ["Remove W from Hard drop", "Add a binding for Hard drop"])
    await h.buttonNamed(page, name).click();
  await h.press(page, "k Escape");
  await h.buttonNamed(page, "Play").click();
  await h.running(page);
  await h.press(page, "k");
  await page.locator(".rival [data-stat=pps] dd", { hasText: /[1-9]/ }).waitFor();
  await h.press(page, "p");
  await h.buttonNamed(page, "How to play").click();
  assert.match(
    await page.locator("section", { hasText: "Player 2’s keys" }).innerText(),
    /Hard drop\s+↑\s+K/,
  );
});

test("a dragged button stays off the others and off Pause, and Done works straight after", async (t) => {
  const settings = { touch: "buttons" };
  const page = await h.openPage(t, { ...phone(), settings, query: "#/buttons" });
  const fingers = await fingersOn(page);
  const middle = (selector) => middleOf(page.locator(selector));
  await page.locator(".arranger .board").waitFor();
  for (const [action, onto] of [
    ["hold", "[data-action=hardDrop]"],
    ["flip", ".tools button"],
  ]) {
    await h.frames(page);
    const [from, to] = [await middle(`[data-action=${action}]`), await middle(onto)];
    await fingers.stroke(from, [to.x - from.x, to.y - from.y, 40]);
  }
  await fingers.tap(await middle(".primary"));
  await page.locator(".title").waitFor();
  await h.start(page);
  await h.frames(page, 4);
  const boxes = await h.boxesOf(page.locator(".pads button, .tools button"));
  assert.equal(boxes.length, 9);
  for (const [index, one] of boxes.entries()) {
    for (const other of boxes.slice(index + 1)) {
      const apart = Math.hypot(
        one.x + one.width / 2 - other.x - other.width / 2,
        one.y + one.height / 2 - other.y - other.height / 2,
      );
      assert.ok(apart >= (one.width + other.width) / 2);
    }
  }
});

test("a phone is not told to use keys", async (t) => {
  const page = await h.openPage(t, phone());
  for (const hash of ["#/edit", "#/help", "#/settings?tab=handling"]) {
    await h.visitAgain(page, hash);
    assert.doesNotMatch(await page.locator(".sheet").innerText(), /arrow keys|Space|your keys/);
  }
});
