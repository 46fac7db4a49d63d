import assert from "node:assert/strict";
import { test } from "node:test";
import * as h from "./harness.js";

async function practice(t, options) {
  const page = await h.openPage(t, { clock: true, ...options });
  await h.start(page, { mode: "practice", queue: "TIO" });
  return page;
}
const tap = (code) => [
  ["keydown", { code }],
  ["keyup", { code }],
];

test("taps inside one frame all count, in their order", async (t) => {
  const page = await practice(t);
  await h.dispatchKeys(page, [...tap("Space"), ...tap("ArrowLeft"), ...tap("ArrowLeft")]);
  assert.equal(Math.min(...(await h.state(page)).lastLock.cells.map(([x]) => x)), 3);
  assert.equal(await h.column(page), 1);
});

test("the system's key repeat is swallowed and does nothing", async (t) => {
  const page = await practice(t);
  const repeats = Array(20).fill(["keydown", { code: "Space", repeat: true }]);
  const prevented = await h.dispatchKeys(page, [["keydown", { code: "Space" }], ...repeats]);
  assert.ok(prevented.every(Boolean));
  assert.equal((await h.state(page)).pieces, 1);
});

test("shortcuts and Tab pass through", async (t) => {
  const page = await practice(t);
  const prevented = await h.dispatchKeys(page, [
    ["keydown", { code: "KeyC", metaKey: true }],
    ["keydown", { code: "KeyC", ctrlKey: true }],
    ["keydown", { code: "ArrowLeft", altKey: true }],
    ["keydown", { code: "Tab" }],
  ]);
  assert.deepEqual(prevented, [false, false, false, false]);
  assert.equal((await h.state(page)).hold, null);
  assert.equal(await h.column(page), 3);
});

test("keys work on a Russian layout, and through an input method that sends no releases", async (t) => {
  const page = await practice(t);
  const composed = ["keydown", { code: "ArrowLeft", key: "Process" }];
  await h.dispatchKeys(page, [["keydown", { code: "KeyC", key: "с" }], composed, composed]);
  await h.pass(page, 300);
  assert.equal((await h.state(page)).hold, "T");
  assert.equal(await h.column(page), 1);
});

test("a direction is held until the last of its keys is released", async (t) => {
  const page = await practice(t, { settings: { modernKeys: { left: ["KeyJ", "KeyK"] } } });
  await h.dispatchKeys(page, [["keydown", { code: "KeyJ" }], ...tap("KeyK")]);
  await h.pass(page, 400);
  assert.equal(await h.column(page), 0);
});

const INTERRUPTIONS = {
  "the window's blur": () => dispatchEvent(new Event("blur")),
  "focus moving to the page": () => document.body.appendChild(document.createElement("input")).focus(),
  "a hidden tab": () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} pauses, and releases what was held`, async (t) => {
    const page = await practice(t, { settings: { das: 500 } });
    await page.evaluate(`
      document.querySelector("stackwell-game").dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" }));
      (${interrupt})()`);
    await h.buttonNamed(page, "Resume").click();
    await h.pass(page, 700);
    assert.equal(await h.column(page), 2);
  });
}

test("a stall pauses instead of catching up", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  const before = await page.evaluate(() => {
    const { time } = document.querySelector("stackwell-game").game.state();
    for (const end = performance.now() + 1300; performance.now() < end;);
    return time;
  });
  await page.getByText("Paused").waitFor();
  assert.equal((await h.state(page)).time, before);
});
