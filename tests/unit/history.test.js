import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { PageHistory } from "../../www/entries/page/history.js";
import { format } from "../../www/shell/routes.js";
import { dice } from "../seeded.js";
import { Tab, route, routerRig } from "./rig.js";

async function idle() {
  for (let count = 0; count < 6; count++) await turn();
}

/** Loads the page in a tab, in place of the last load. */
async function load(tab) {
  tab.life?.abort();
  tab.life = new AbortController();
  const rig = routerRig();
  const history = new PageHistory(tab);
  rig.router.reset(history.opening([route("title")]));
  history.mirror(rig.router, tab.life.signal);
  rig.back = (steps = 1) => (tab.history.go(-steps), idle());
  rig.go = (name, params) => (rig.router.go(route(name, params)), idle());
  /** Makes the top screen a running game. */
  rig.run = () => {
    const { view, navigate } = rig.router.top;
    view.dismiss = () => (delete view.dismiss, navigate.update());
    navigate.update();
    return idle();
  };
  await idle();
  return rig;
}

const open = async (hash = "", tab = new Tab(`https://example.org/game/?mode=dig${hash}`)) => ({
  tab,
  ...(await load(tab)),
});

test("Back pauses a game, then closes it, and leaves the site only from the title", async () => {
  const { tab, go, run, back, names, views } = await open();
  await go("play");
  await run();
  await back();
  assert.deepEqual([names(), views.play.dismiss, tab.location.hash], ["title play", undefined, "#/play"]);
  await back();
  assert.deepEqual(
    [names(), tab.location.href, tab.hasLeft],
    ["title", "https://example.org/game/?mode=dig", false],
  );
  await back();
  assert.ok(tab.hasLeft);
});

test("after a pause by key, one Back closes the game", async () => {
  const { tab, go, run, back, names, views } = await open();
  await go("play");
  await run();
  const { index } = tab;
  views.play.dismiss();
  await idle();
  assert.equal(tab.index, index, "pausing must not navigate");
  await back();
  assert.deepEqual([names(), tab.index], ["title", 1]);
});

test("a link to a screen has the title behind it", async () => {
  const { tab, back, names } = await open("#/settings?tab=keys");
  assert.equal(names(), "title settings");
  await back();
  assert.deepEqual([names(), tab.hasLeft], ["title", false]);
});

test("a reload keeps the whole stack, with what is private to it", async () => {
  const { tab, go } = await open();
  await go("play", { ended: { replay: "SW" } });
  await go("review", { replay: "SW" });
  const { router, back } = await load(tab);
  await back();
  assert.deepEqual(router.routes, [route("title"), route("play", { ended: { replay: "SW" } })]);
  await back(-1);
  assert.deepEqual(router.top.route, route("review", { replay: "SW" }));
});

test("a replay link opens again after it was left, and following it twice adds nothing", async () => {
  const { tab, navigators, names } = await open("#replay=SW");
  navigators.replay.back();
  await idle();
  assert.equal(tab.location.hash, "");
  for (let count = 0; count < 2; count++) {
    tab.followLink("#replay=SW");
    await idle();
  }
  assert.deepEqual([names(), tab.index], ["title replay", 2]);
});

test("however the player wanders, the address is the top screen's, and Back leads out through the title", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    const { below, pick } = dice(seed);
    const tab = new Tab("https://example.org/");
    let rig = await load(tab);
    const name = () => pick(["play", "settings", "records", "help"]);
    const moves = [
      () => rig.go(name()),
      () => rig.router.depth && rig.run(),
      () => rig.router.top.view.dismiss?.(),
      () => rig.router.top.navigate.back(),
      // Before the browser has caught up.
      () => (rig.router.top.navigate.back(), queueMicrotask(() => rig.router.go(route(name())))),
      () => rig.router.depth && rig.back(),
      () => rig.back(-1),
      () => tab.followLink(`#/${name()}`),
      () => below(3) || tab.followLink("#top"),
      async () => {
        const { routes } = rig.router;
        rig = await load(tab);
        assert.deepEqual(rig.router.routes, routes);
      },
    ];
    for (let step = 0; step < 40; step++) {
      await pick(moves)();
      await idle();
      assert.equal(tab.hasLeft, false, `seed ${seed}`);
      assert.equal(tab.location.hash, format(rig.router.top.route), `seed ${seed}`);
    }
    while (rig.router.depth > 0) {
      const [{ depth, top }, wasRunning] = [rig.router, Boolean(rig.router.top.view.dismiss)];
      await rig.back();
      assert.deepEqual(
        [rig.router.depth, tab.hasLeft],
        [wasRunning ? depth : depth - 1, false],
        `seed ${seed} ${top.route.name}`,
      );
    }
    await rig.back();
    assert.ok(tab.hasLeft, `seed ${seed}`);
  }
});
