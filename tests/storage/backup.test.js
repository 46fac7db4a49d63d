import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { damaged, dice } from "../seeded.js";
import { Profile, contentsOf, finishGame, sample, written, www } from "./rig.js";

const NAMES = [
  "constructor",
  "__proto__",
  "toString",
  "方块 🧱",
  '"quoted"\n',
  "</script>",
  "a/b",
  "\ud800",
  "\uffff",
  "",
];
const DOCUMENTS = await www.documents();
const named = (name) => DOCUMENTS.find((document) => document.name === name);

/** Does a seeded mixture of all that a player can do. */
const [IMPORTED] = JSON.parse(sample("backup-v2-tetrio.json")).documents["tetrio-matches"].entries;

async function liveIn(tab, seed) {
  const { below, pick } = dice(seed);
  const { database, settings, store, games } = tab;
  const deeds = [
    async () => {
      const options = pick([
        {},
        { level: 1 + below(15) },
        { mode: "ultra" },
        { mode: "sprint" },
        { rules: "all-spin" },
      ]);
      const keys = ["hardDrop", pick(["left", "right", "cw"])];
      const { replay } = finishGame(tab, { date: 1.7e12 + below(1e9), options, keys });
      if (below(2)) await www.noteBlunders(database, replay, [below(9)]);
    },
    () => www.saveDrill(database, `name=${pick(NAMES)}${"x".repeat(below(3000))}`),
    () => www.changeProgress(database, pick(NAMES), ({ tries }) => ({ tries: tries + 1, best: below(9) })),
    () =>
      new www.Copy(games).save({ replay: pick(NAMES), kind: "race", route: { name: "race", params: {} } }),
    () => games.list()[0] && games.finish(games.list()[0].id),
    () =>
      settings.change(pick([{ das: below(500) }, { das: undefined }, { ghost: false }, { theme: "light" }])),
    () => settings.edit(pick(["solved", "taught"]), pick(NAMES), () => true),
    () => settings.edit("modernKeys", "hold", () => [pick(NAMES)]),
    () => settings.useOwnSkin(JSON.parse(sample("backup-v1.json")).skin),
    () => store.write(named("ladder"), { rung: below(40), streak: below(5) - 2 }),
    () =>
      store.update(named("online"), () => ({ name: pick(NAMES), seats: [{ secret: "0123456789abcdef" }] })),
    () => store.update(named("builder"), () => ({ caption: pick(NAMES) })),
    () => store.update(named("tetrio"), () => ({ [`@${pick(NAMES)}`]: true })),
    () => database.put(named("tetrio-matches"), ...IMPORTED),
    () =>
      database.put(named("routines"), String(below(9)), {
        minutes: 5,
        startedAt: below(9),
        steps: [],
        isDone: true,
      }),
    () => database.setAside(pick(NAMES), { odd: [null] }),
  ];
  for (let count = below(120); count > 0; count--) await pick(deeds)();
  await written(tab);
}

async function importAll(tab, texts, prefersTheirs = true) {
  for (const text of texts) {
    const examined = await www.examine(tab, text);
    assert.deepEqual(examined.leftOut, []);
    assert.deepEqual((await examined.take(prefersTheirs)).unsaved, []);
  }
}

test("export, then import into a fresh profile, gives the same profile, in one file or in several", async (t) => {
  const filled = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const [home, away] = [await new Profile().open(t), new Profile()];
    await liveIn(home, seed);
    const contents = await contentsOf(home);
    const texts = await www.exportAll(home, seed % 2 ? undefined : 4000);
    assert.ok(!texts.join().includes("0123456789abcdef"), "a seat's secret stays at home");
    await importAll(await away.open(t), texts.reverse());
    const later = await away.open(t);
    assert.deepEqual([await contentsOf(later), later.settings.values], [contents, home.settings.values]);
    await importAll(later, texts);
    assert.deepEqual(await contentsOf(later), contents);
    for (const name in contents) if (Object.keys(contents[name]).length > 0) filled.add(name);
    if (texts.length > 1) filled.add("several files");
  }
  assert.deepEqual(filled, new Set([...DOCUMENTS.map(({ name }) => name), "several files"]));
});

test("every declared document is in the list that backups loop over", () => {
  const sources = readdirSync(path.join(root, "www"), { recursive: true }).filter((file) =>
    file.endsWith(".js"),
  );
  const declared = sources.flatMap((file) => [
    ...readFileSync(path.join(root, "www", file), "utf8").matchAll(/^ {2}name: "(.+)",\n {2}version:/gm),
  ]);
  assert.deepEqual(declared.map(([, name]) => name).sort(), DOCUMENTS.map(({ name }) => name).sort());
});

test("two lived-in profiles lose nothing to one another", async (t) => {
  const [one, other] = [await new Profile().open(t), await new Profile().open(t)];
  await liveIn(one, 101);
  await liveIn(other, 102);
  one.store.write(named("ladder"), { rung: 3, streak: 1 });
  const before = [await contentsOf(one), await contentsOf(other)];
  await importAll(one, await www.exportAll(other), false);
  const after = await contentsOf(one);
  for (const name of ["history", "replays", "drills", "drill-progress", "saved-games"])
    assert.deepEqual(
      Object.keys(after[name]).sort(),
      Object.keys({ ...before[0][name], ...before[1][name] }).sort(),
    );
  const games = ({ bests }) => www.totalsOf(bests.save).games;
  assert.equal(games(after), games(before[0]) + games(before[1]));
  assert.deepEqual([after.ladder, after.settings.das], [before[0].ladder, before[0].settings.das]);
});

test("importing the settings too restores those that were at their defaults, and keeps a seat", async (t) => {
  const [home, away] = [await new Profile().open(t), await new Profile().open(t)];
  home.settings.change({ arr: 0 });
  home.store.write(named("online"), { name: "Ada" });
  away.settings.change({ das: 50, solved: { "s-spin": true } });
  away.store.write(named("online"), { name: "Bo", seats: [{ secret: "kept" }] });
  const examined = await www.examine(away, (await www.exportAll(home))[0]);
  assert.deepEqual(examined.changes, [
    { name: "das", from: 50, to: 167 },
    { name: "arr", from: 33, to: 0 },
  ]);
  assert.deepEqual(examined.replaced, [named("online")]);
  await examined.take(true);
  const { das, arr, solved } = away.settings.values;
  assert.deepEqual([das, arr, solved], [167, 0, { "s-spin": true }]);
  assert.deepEqual(away.store.read(named("online")), {
    version: 1,
    name: "Ada",
    seats: [{ secret: "kept" }],
  });
});

test("a full localStorage takes every game and drill, and names what it refused; a full database changes nothing", async (t) => {
  const backup = JSON.parse(sample("backup-v1-whole.json"));
  backup.drills.saved = Array.from({ length: 120 }, (_, index) => `name=${index}&queue=I`);
  const profile = Object.assign(new Profile(), { isFull: true });
  const tab = await profile.open(t);
  const empty = await contentsOf(tab);
  const { take } = await www.examine(tab, JSON.stringify(backup));
  assert.deepEqual([await take(true), await contentsOf(tab)], [{ problem: "full" }, empty]);
  [profile.isFull, profile.disk.quota] = [false, 0];
  const { games, others, unsaved } = await take(true);
  const drills = others.find(({ part }) => part.name === "drills").count;
  assert.deepEqual([games, drills, unsaved], [340, 120, [www.SETTINGS]]);
  assert.equal((await profile.open(t)).records.best().score, 10_266);
});

test("entries that are damaged or unknown are counted before anything is taken", async (t) => {
  const backup = JSON.parse(sample("backup-v2.json"));
  const { replays, history, settings } = backup.documents;
  replays.entries[0][1] = replays.entries[0][1].replace("A", "B");
  history.entries.push(null, ["id", { mode: 7 }]);
  settings.entries.push(["das", -1], ["constructor", 1]);
  backup.documents.constructor = { version: 1, entries: [["a", 1]] };
  const { leftOut } = await www.examine(await new Profile().open(t), JSON.stringify(backup));
  assert.deepEqual(
    leftOut.map(({ part, count }) => `${part.name ?? part} ${count}`),
    ["constructor 1", "settings 2", "history 2", "replays 1"],
  );
});

test("a damaged backup is taken or refused with a cause, and never throws", async (t) => {
  const faults = new Set();
  const tab = await new Profile().open(t);
  for (const name of ["backup-v1.json", "backup-v2.json"]) {
    const fields = [...Object.keys(JSON.parse(sample(name))), "history", "drills"];
    for (const text of damaged(sample(name), fields, 150)) {
      const examined = await www.examine(tab, text);
      faults.add(examined.fault ?? (await examined.take(true)).problem ?? "taken");
    }
  }
  assert.deepEqual([...faults].sort(), ["badField", "badRecords", "badText", "foreign", "newer", "taken"]);
  await importAll(await new Profile().open(t), await www.exportAll(tab));
});
