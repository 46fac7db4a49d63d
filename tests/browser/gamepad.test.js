import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, column, frames, openPage, press, running, start, state } from "./harness.js";

/** As an init script, stands in for a pad, since browser automation cannot make one. */
function fakePad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0], connected: false };
  navigator.getGamepads = () => [window.pad.connected ? window.pad : null];
}

const plug = (page, connected = true) =>
  page.evaluate((connected) => {
    window.pad.connected = connected;
    dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
  }, connected);

/** Down for one poll, so that a slow machine never turns the tap into a repeat. */
const tap = (page, button) =>
  page.evaluate(async (index) => {
    const { buttons } = window.pad;
    await new Promise((resolve) => {
      const press = () => ((buttons[index] = { pressed: false }), resolve(), true);
      buttons[index] = Object.defineProperty({}, "pressed", { get: press });
    });
    for (let wait = 0; wait < 2; wait++) {
      await new Promise((resolve) => setTimeout(resolve, 40));
      await new Promise(requestAnimationFrame);
    }
  }, button);

const [A, B, START, UP, DOWN, LEFT] = [0, 1, 9, 12, 13, 14];
const settings = { mode: "practice", das: 500 };
const focusedText = (page) =>
  page.evaluate(() => document.querySelector("stackwell-game").shadowRoot.activeElement.textContent);

test("a pad alone starts, plays, pauses and resumes a game; unplugging pauses it", async (t) => {
  const page = await openPage(t, { init: fakePad, settings });
  await plug(page);
  await tap(page, A);
  await running(page);
  const from = await column(page);
  await tap(page, LEFT);
  assert.equal(await column(page), from - 1);
  await tap(page, UP);
  assert.equal((await state(page)).pieces, 1);

  await tap(page, START);
  assert.match(await focusedText(page), /Resume/);
  await tap(page, DOWN);
  assert.doesNotMatch(await focusedText(page), /Resume/);
  await tap(page, B);
  await running(page);
  await plug(page, false);
  await buttonNamed(page, "Resume").waitFor();
});

test("a button is rebound in the settings and then plays", async (t) => {
  const page = await openPage(t, { init: fakePad, settings });
  await buttonNamed(page, "Settings").click();
  await buttonNamed(page, "Gamepad").click();
  await page.getByText("No gamepad found").waitFor();
  await plug(page);
  await page.getByText("Gamepad connected").waitFor();
  // A button that is down when the pad's code arrives is not a new press.
  await page.waitForFunction(() => performance.getEntries().some(({ name }) => name.includes("/pads-")));
  await frames(page, 10);
  await buttonNamed(page, "Add a binding for Hard drop").click();
  await tap(page, 7);
  await buttonNamed(page, "Remove RT from Hard drop").waitFor();
  await start(page);
  await running(page);
  await tap(page, 7);
  assert.equal((await state(page)).pieces, 1);
});

test("the game runs where the host forbids pads", async (t) => {
  const init = () => {
    navigator.getGamepads = () => {
      throw new DOMException("Disallowed by permissions policy", "SecurityError");
    };
  };
  const page = await openPage(t, { init, settings });
  await start(page);
  await running(page);
  await press(page, "Space");
  await frames(page);
  assert.equal((await state(page)).pieces, 1);
});

test("a pad does nothing while another window has the focus", async (t) => {
  const page = await openPage(t, { init: fakePad, settings });
  await plug(page);
  await tap(page, DOWN);
  const before = await focusedText(page);
  await page.evaluate(() => {
    document.hasFocus = () => false;
    window.pad.buttons[12] = { pressed: true };
  });
  await frames(page, 6);
  assert.equal(await focusedText(page), before);
});
