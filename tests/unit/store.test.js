import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ladderIn } from "../../www/features/play/versus/ladder.js";
import { RULE_SETS, bindingsOf } from "../../www/play/rule-sets.js";
import { Database } from "../../www/store/database.js";
import { SETTINGS, Settings } from "../../www/store/settings.js";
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
  return { store, problems, settings: new Settings(store, new Database(false), life.signal) };
}

function twoTabs(t) {
  const disk = new Disk();
  return [disk, tabOn(t, disk), tabOn(t, disk)];
}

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
  ).write(SETTINGS, {});
  assert.equal(problems[1], "blocked");
});

test("the frozen ladder opens", (t) => {
  const disk = new Disk();
  disk.items.set("stackwell:ladder", sample("ladder-v1.json"));
  assert.deepEqual(ladderIn(tabOn(t, disk).store), { rung: 12, streak: -2 });
});
