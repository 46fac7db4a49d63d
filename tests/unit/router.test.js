import assert from "node:assert/strict";
import { test } from "node:test";
import { route, routerRig } from "./rig.js";

async function at(...names) {
  const rig = routerRig();
  for (const name of names) {
    rig.router.go(route(name));
    await rig.take();
  }
  return rig;
}

function slowly(rig, name) {
  let arrive;
  rig.slow.set(name, new Promise((resolve) => (arrive = resolve)));
  return arrive;
}

test("leaving a screen returns to the very one that opened it, with its result", async () => {
  const { navigators, views, router, take } = await at("title", "play");
  const { play } = views;
  navigators.play.go("edit");
  assert.deepEqual(await take(), ["suspend play", "resume edit"]);
  assert.equal(navigators.edit.from, "play");
  navigators.edit.back("board");
  assert.deepEqual(await take(), ["close edit", "resume play board"]);
  assert.equal(router.top.view, play);
});

test("a screen that was left while it loaded never appears", async () => {
  const rig = await at("title", "play");
  const arrive = slowly(rig, "replay");
  rig.navigators.play.go("replay");
  rig.router.back();
  arrive();
  assert.deepEqual(await rig.take(), ["suspend play", "close replay", "resume play"]);
  assert.equal(rig.names(), "title play");
});

test("only the screen on show can move the player", async () => {
  const { navigators, names, router } = await at("title", "play", "settings");
  navigators.play.go("help");
  navigators.play.back();
  navigators.title.replace("help");
  navigators.play.update({ saved: 1 });
  assert.deepEqual([names(), router.routes[1].params], ["title play settings", { saved: 1 }]);
  navigators.settings.back();
  navigators.settings.back();
  assert.equal(names(), "title play");
});

test("a restored stack opens each screen only as it is reached", async () => {
  const { router, take } = routerRig();
  router.reset(["title", "play", "review"].map((name) => route(name)));
  assert.deepEqual(await take(), ["resume review"]);
  router.backTo(0);
  assert.deepEqual(await take(), ["close review", "resume title"]);
});

test("a failure stands in the screen's place, and can be retried or left", async () => {
  const rig = await at("title");
  rig.broken.add("records");
  rig.navigators.title.go("records");
  await rig.router.settled();
  assert.equal(rig.router.top.error.message, "records");
  rig.broken.clear();
  rig.router.retry();
  await rig.router.settled();
  assert.deepEqual([rig.router.top.error, rig.router.top.view], [undefined, rig.views.records]);
});

test("Back dismisses what it can, then closes, and has nothing to do on the first screen", async () => {
  const { router, views, names } = await at("title", "play");
  views.play.dismiss = () => delete views.play.dismiss;
  assert.deepEqual(
    [1, 2, 3].map(() => [router.back(), names()]),
    [
      [true, "title play"],
      [true, "title"],
      [false, "title"],
    ],
  );
});
