import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../seeded.js";
import { fingersOn } from "./fingers.js";
import * as h from "./harness.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 60);
const SEEDS = (process.env.MONKEY_SEEDS ?? "1").split(",").map(Number);
const KEYS =
  "ArrowLeft ArrowRight ArrowDown ArrowUp Space Space Space z c a Enter Enter Escape p r Backspace h Tab".split(
    " ",
  );
const MODES = ["marathon", "classic", "practice", "sprint", "dig", "survival", "versus"];
/** These open the system's own dialogs. */
const OFF_LIMITS = /file|image|import/i;

function breakableStore() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...pair) {
    if (window.storeIsBroken) throw new DOMException("full", "QuotaExceededError");
    setItem.apply(this, pair);
  };
}

for (const seed of SEEDS) {
  test(`a monkey (seed ${seed}) causes no error, no stuck key and no lost record`, async (t) => {
    const { below, pick } = dice(seed);

    const first = await h.openPage(t, {
      hasTouch: true,
      init: breakableStore,
      settings: { touch: pick(["gestures", "buttons"]) },
    });
    await h.start(first, { mode: "ultra" });
    await h.topOut(first);
    const { score } = await h.state(first);
    const second = await first.context().newPage();
    await second.goto(h.site.url);
    const tabs = await Promise.all(
      [first, second].map(async (page) => ({ page, fingers: await fingersOn(page) })),
    );
    let { page, fingers } = tabs[0];
    const spot = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
    const inGame = (work, argument) => page.locator("body stackwell-game").first().evaluate(work, argument);

    const pressButton = ({ shadowRoot }, [choice, pattern]) => {
      const usable = (node) =>
        node.offsetWidth && !node.closest("[inert]") && !new RegExp(pattern, "i").test(node.textContent);
      const buttons = [...shadowRoot.querySelectorAll("button")].filter(usable);
      buttons[choice % buttons.length]?.focus();
      buttons[choice % buttons.length]?.click();
    };
    const moves = [
      ...Array(5).fill(() => h.press(page, [pick(KEYS), pick(KEYS), pick(KEYS)].join(" "))),
      ...Array(5).fill(() => inGame(pressButton, [below(1000), OFF_LIMITS.source])),
      () => page.keyboard.down(pick(KEYS)),
      () => fingers.tap(spot()),
      () => fingers.stroke(spot(), [below(200) - 100, below(200) - 60, 40 + below(200)]),
      () => fingers.send("touchStart", [spot()]).then(() => fingers.send("touchCancel", [])),
      () => page.setViewportSize({ width: 280 + below(900), height: 320 + below(600) }),
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
      () => page.evaluate((isBroken) => (window.storeIsBroken = isBroken), below(2) === 0),
      () => below(3) || page.goto(h.site.url),
      () => ({ page, fingers } = pick(tabs)),
      () => h.start(page, { mode: pick(MODES) }),
      () => below(2) || h.press(page, "Space ".repeat(12).trim()),
    ];
    for (let step = 0; step < STEPS; step++) await pick(moves)();

    for (const key of KEYS) await page.keyboard.up(key);
    await h.start(page, { mode: "practice", queue: "T" });
    await page.waitForTimeout(600);
    assert.deepEqual((await h.falling(page))[0], [3, 19]);
    await page.evaluate(() => localStorage.removeItem("stackwell:settings"));
    await page.goto(`${h.site.url}?mode=ultra`);
    const best = await page.locator(".title .best").getByText(/\d/).innerText();
    assert.ok(Number(best.replace(/\D/g, "")) >= score, best);
  });
}
