import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../seeded.js";
import { fingersOn } from "./fingers.js";
import * as h from "./harness.js";
import { playWell } from "./player.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 80);
const SEEDS = (process.env.MONKEY_SEEDS ?? "1").split(",").map(Number);
const KEYS =
  "ArrowLeft ArrowRight ArrowDown ArrowUp Space Space z c a Enter Enter Escape p r Backspace h Tab".split(
    " ",
  );
const MODES = ["marathon", "classic", "practice", "sprint", "dig", "survival", "versus"];
/** The system's own dialogs, and what loses something on purpose. */
const OFF_LIMITS = /file|image|import|discard it|remove|add a binding|restore/i;

// These run in the page.
function pressButton({ shadowRoot }, [choice, pattern, times]) {
  const usable = (node) =>
    node.offsetWidth &&
    !node.closest("[inert]") &&
    !new RegExp(pattern, "i").test(node.textContent + node.ariaLabel);
  const buttons = [...shadowRoot.querySelectorAll("button")].filter(usable);
  const { x, y, width, height } = buttons[choice % buttons.length]?.getBoundingClientRect() ?? {};
  buttons[choice % buttons.length]?.focus();
  buttons[choice % buttons.length]?.click();
  // A second tap lands on whatever is there by then.
  if (times > 1 && width)
    setTimeout(
      () =>
        shadowRoot
          .elementFromPoint(x + width / 2, y + height / 2)
          ?.closest("button")
          ?.click(),
      50,
    );
}

/** A bit for each action that the game in hand believes to be held. */
function heldInGame({ game }, slot) {
  return game && !game.state().over
    ? new DataView(game.field().slice().buffer).getFloat64(400 + slot * 8, true)
    : 0;
}

const KEYS_HELD_SLOT = [
  ...h.source("src/frame/slots.rs").matchAll(/^ {4}(\w+): (?:number|flag) =/gm),
].findIndex(([, name]) => name === "keys_held");

async function keysHeld(page) {
  return page.locator("body stackwell-game").first().evaluate(heldInGame, KEYS_HELD_SLOT);
}

test("the monkey can see a stuck key", async (t) => {
  const page = await h.openPage(t);
  await h.start(page);
  await page.keyboard.down("ArrowRight");
  assert.equal(await keysHeld(page), 2);
});

for (const seed of SEEDS) {
  test(`a monkey (seed ${seed}) causes no error, sticks no key and loses nothing`, async (t) => {
    const { below, pick } = dice(seed);
    const settings = {
      touch: pick(["gestures", "buttons"]),
      modernKeys: { flip: ["KeyA", "KeyF"] },
      solved: { "s-spin": true },
    };
    const first = await h.openPage(t, { hasTouch: true, settings });
    await h.start(first, { mode: "ultra" });
    await h.topOut(first);
    const { score } = await h.state(first);
    await h.start(first, { mode: "marathon" });
    await playWell(first, 7);
    await h.press(first, "p");
    const precious = await h.state(first);
    const tabs = await Promise.all(
      [first, await h.secondTab(first)].map(async (page) => ({ page, fingers: await fingersOn(page) })),
    );

    let { page, fingers } = tabs[0];
    const spot = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
    const inGame = (work, argument) => page.locator("body stackwell-game").first().evaluate(work, argument);
    const down = new Set();
    async function letGo() {
      for (const key of down) await page.keyboard.up(key);
      down.clear();
      const isPlayed = await page.locator(".root[data-phase=playing]").count();
      if (isPlayed) assert.equal(await keysHeld(page), 0, "a key is stuck");
    }
    async function back() {
      const isAtTitle = await page.evaluate(() => !location.hash);
      if (!isAtTitle) await page.goBack();
      assert.ok(page.url().startsWith(h.site.url), "Back left the site");
    }
    const moves = [
      ...Array(4).fill(() => h.press(page, [pick(KEYS), pick(KEYS), pick(KEYS)].join(" "))),
      ...Array(5).fill(() =>
        inGame(pressButton, [below(1000), OFF_LIMITS.source, 1 + below(2)]).then(() => h.frames(page, 5)),
      ),
      ...Array(2).fill(() => h.frames(page).then(back)),
      ...Array(2).fill(letGo),
      () => page.keyboard.down([...down.add(pick(KEYS.slice(0, 8)))].at(-1)),
      () => fingers.tap(spot()),
      () => fingers.stroke(spot(), [below(200) - 100, below(200) - 60, 40 + below(200)]),
      () => fingers.send("touchStart", [spot()]).then(() => fingers.send("touchCancel", [])),
      () => page.setViewportSize({ width: 280 + below(900), height: 320 + below(600) }),
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
      () => h.frames(page).then(() => page.reload()),
      // Asked of the page, since the driver may name an entry that the page has just replaced.
      () => page.evaluate(() => history.forward()).then(() => h.frames(page, 5)),
      () => letGo().then(() => ({ page, fingers } = pick(tabs))),
      () => h.start(page, { mode: pick(MODES) }),
    ];
    for (let step = 0; step < STEPS; step++) await pick(moves)();
    await letGo();

    for (const tab of tabs) await tab.page.goto("about:blank");
    await page.goto(`${h.site.url}#/help`);
    await page.locator(".sheet").waitFor();
    const saved = await h.kept(page, "saved-games");
    const texts = [...saved.map(({ replay }) => replay), ...(await h.kept(page, "replays"))];
    const { games, best, kept } = await page.evaluate(
      async ([core, replays]) => {
        const { init, Game } = await import(core);
        await init();
        const games = replays.filter(Boolean).map((text) => {
          const game = Game.fromReplay(text);
          game.tick(1e9);
          return game.state();
        });
        const best = Math.max(...games.filter(({ mode }) => mode === "ultra").map((game) => game.score));
        return { games, best, kept: JSON.parse(localStorage["stackwell:settings"]) };
      },
      [`${h.site.url}core.js`, texts],
    );
    const copies = games.filter((game) => game.seed === precious.seed && game.mode === "marathon");
    assert.equal(copies.length, 1, "the long game is either saved or recorded, once");
    assert.ok(copies[0].pieces >= precious.pieces && best >= score);
    assert.deepEqual([kept.modernKeys, kept.solved["s-spin"]], [settings.modernKeys, true]);
  });
}
