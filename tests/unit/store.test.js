import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { RULE_SETS, bindingsOf } from "../../www/play/rule-sets.js";
import { Copy, SavedGames } from "../../www/store/saved-games.js";
import { Settings } from "../../www/store/settings.js";
import { Store } from "../../www/store/store.js";
import { Disk } from "./rig.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

function tabOn(t, disk) {
  const life = new AbortController();
  t.after(() => life.abort());
  const { window, storage } = disk.open();
  const problems = [];
  const store = new Store(
    (...problem) => problems.push(problem.join(" ")),
    () => storage,
  );
  store.follow(window, life.signal);
  return { store, problems, settings: new Settings(store, life.signal), games: new SavedGames(store) };
}

function twoTabs(t) {
  const disk = new Disk();
  return [disk, tabOn(t, disk), tabOn(t, disk)];
}

const progress = (replay, name = "play") => ({ replay, kind: "marathon", route: { name, params: {} } });
const replays = ({ games }) =>
  games
    .list()
    .map(({ replay }) => replay)
    .sort();

test("tabs that have yet to hear of each other keep each other's keys and puzzles", (t) => {
  const [disk, one, other] = twoTabs(t);
  one.settings.edit("modernKeys", "hold", () => ["KeyV"]);
  one.settings.edit("solved", "s-spin", () => true);
  other.settings.edit("modernKeys", "hold", (codes) => [...codes, "KeyB"]);
  other.settings.edit("modernKeys", "flip", () => []);
  other.settings.edit("solved", "l-spin", () => true);
  other.settings.change({ das: 90 });
  disk.deliver();
  const { modernKeys, solved, das } = one.settings.values;
  assert.deepEqual(
    [modernKeys, solved, das],
    [{ hold: ["KeyV", "KeyB"], flip: [] }, { "s-spin": true, "l-spin": true }, 90],
  );
});

test("the frozen settings keep their changed and removed keys", (t) => {
  const disk = new Disk();
  disk.items.set("stackwell:settings", sample("settings-v1-bindings.json"));
  const { values } = tabOn(t, disk).settings;
  const { modern, classic } = RULE_SETS;
  assert.deepEqual(bindingsOf(modern, "keys", values), {
    ...modern.keys,
    flip: [],
    hold: [...modern.keys.hold, "KeyV"],
  });
  assert.deepEqual(bindingsOf(classic, "keys", values).ccw, ["KeyW", "ArrowUp", "KeyK"]);
  assert.deepEqual(
    [bindingsOf(modern, "pad", values).hold, values.das, values.solved],
    [["b4", "b5"], 83, { "t-spin-single": true }],
  );
});

test("a full store is told from a blocked one, and the change lasts for the visit", (t) => {
  const [disk, { settings, problems }] = twoTabs(t);
  disk.quota = 0;
  settings.change({ das: 90 });
  assert.deepEqual([problems, settings.values.das, disk.used], [["full settings"], 90, 0]);
  new Store(
    (problem) => problems.push(problem),
    () => JSON.parse("denied"),
  ).write("settings", 1, {});
  assert.equal(problems[1], "blocked");
});

test("settings and a skin are adopted whole or not at all", (t) => {
  const [disk, { settings, problems }] = twoTabs(t);
  settings.change({ das: 90 });
  const before = new Map(disk.items);
  disk.quota = 20_000;
  assert.equal(
    settings.adopt({ das: 50 }, "A".repeat(30_000), () => assert.fail("the records must wait")),
    false,
  );
  assert.equal(
    settings.adopt({ das: 50 }, "AAAA", () => false),
    true,
  );
  assert.deepEqual(
    [disk.items, settings.values.das, settings.ownSkin, problems],
    [before, 90, undefined, []],
  );
  settings.adopt({ das: 50 }, "AAAA", () => true);
  assert.deepEqual([settings.values.das, settings.ownSkin], [50, "AAAA"]);
});

test("an idle tab can neither roll a game back nor give it up", (t) => {
  const [, one, other] = twoTabs(t);
  const playing = new Copy(one.games);
  playing.save(progress("early"));
  const idle = new Copy(other.games, other.games.find(playing.id));
  playing.save(progress("late"));
  assert.deepEqual([idle.save(progress("early")), idle.news.replay], [false, "late"]);
  idle.abandon();
  other.games.amend(idle.id, { parked: true });
  assert.deepEqual([replays(one), playing.news], [["late"], undefined]);
});

test("only one tab finishes a game", (t) => {
  const [, one, other] = twoTabs(t);
  const first = new Copy(one.games);
  first.save(progress("paused"));
  const second = new Copy(other.games, other.games.find(first.id));
  assert.deepEqual(
    [first.finish(), second.news, second.save(progress("more")), second.finish()],
    [true, "ended", false, false],
  );
  assert.deepEqual(replays(other), []);
});

test("a game that was erased from outside is saved again", (t) => {
  const [disk, one] = twoTabs(t);
  const copy = new Copy(one.games);
  copy.save(progress("early"));
  disk.items.clear();
  assert.deepEqual([copy.save(progress("late")), replays(one)], [true, ["late"]]);
});

test("games never overwrite one another until there are twelve, and older builds find only a solo game", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1000 });
  const [disk, one] = twoTabs(t);
  new Copy(one.games).save(progress("00", "versus"));
  assert.equal(disk.items.has("stackwell:game"), false);
  new Copy(one.games).save({ ...progress("blank"), isBlank: true });
  const names = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, "0"));
  for (const name of names) {
    if (name === "12") assert.equal(replays(one).length, 12);
    t.mock.timers.tick(1);
    new Copy(one.games).save(progress(name));
  }
  assert.deepEqual(replays(one), names);
  const { version, replay, parked } = JSON.parse(disk.items.get("stackwell:game"));
  assert.deepEqual({ version, replay, parked }, { version: 1, replay: "01", parked: false });
});

test("a saved game of the wrong shape is set aside", (t) => {
  for (const text of ['{"version":1}', '{"version":1,"replay":"SW","route":null}', '{"version":2}', "null"]) {
    const disk = new Disk();
    disk.items.set("stackwell:game-2", text);
    const tab = tabOn(t, disk);
    assert.deepEqual(
      [replays(tab), [...disk.items], tab.problems],
      [[], [["stackwell:game-2:aside:1", text]], ["set-aside game-2"]],
    );
  }
});
