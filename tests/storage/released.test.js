// What released builds stored opens whole: from the browser, and from a backup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile, contentsOf, finishGame, sample, written, www } from "./rig.js";

const OLD = JSON.parse(sample("profile-v1.json"));
const old = (name) => JSON.parse(OLD[`stackwell:${name}`]);
const formerKeys = ({ store }) => store.names(www.FORMER_KEYS);

/** Checks against the frozen text itself, and not against what any of our code makes of it. */
function assertFinishedGamesWhole(contents) {
  const games = Object.entries(contents.history).map(([id, game]) => ({
    ...game,
    replay: contents.replays[id],
  }));
  for (const { date, ...before } of old("history").games) {
    const isSame = (game) =>
      Math.abs(game.date - date) < 5000 &&
      Object.keys(before).every((name) => JSON.stringify(game[name]) === JSON.stringify(before[name]));
    assert.equal(games.filter(isSame).length, 1, JSON.stringify(before));
  }
  const replays = new Set(Object.values(contents.replays));
  for (const replay of OLD["stackwell:replays"].trim().split(" ")) assert.ok(replays.has(replay));
  // One versus round, and 339 solo games of which one set no result.
  assert.deepEqual([games.length, games.filter(({ key }) => key).length], [340, 338]);
  assert.deepEqual(www.totalsOf(contents.bests.save), www.totalsOf(OLD["stackwell:records"]));
  assert.equal(www.totalsOf(contents.bests.save).pieces, 6391);
  for (const result of www.listResults(OLD["stackwell:records"]))
    assert.deepEqual(contents.history[www.idOf(result)].key, result.key);
  const [best] = www.listResults(contents.bests.save).filter(({ mode }) => mode === "marathon");
  assert.deepEqual([best.score, www.checksumOf(contents.replays[www.idOf(best)]).length], [10_266, 6]);
}

function assertTheRestWhole(contents) {
  assert.deepEqual(Object.keys(contents.drills).sort(), old("drills").saved.toSorted());
  assert.deepEqual(contents["drill-progress"], old("drills").progress);
  assert.deepEqual([contents.skin.png, contents.settings.das, contents.aside], [old("skin").png, 110, {}]);
}

async function assertProfileWhole(tab) {
  const contents = await contentsOf(tab);
  assertFinishedGamesWhole(contents);
  assertTheRestWhole(contents);
  for (const name of ["game", "game-2", "game-3", "game-4", "game-5", "game-6"]) {
    const saved = old(name);
    assert.deepEqual({ ...tab.games.find(saved.id), version: 1 }, saved);
  }
  assert.ok(old("games-ended").ids.every((id) => tab.games.hasEnded(id)));
  assert.deepEqual(www.ownDrills(tab.database), old("drills").saved);
  assert.deepEqual([contents.online, contents.ladder], [{ name: "小明 Ming" }, { rung: 4, streak: -1 }]);
  assert.match(contents.builder.fumen, /^v115@/);
  const blunders = old("history").games.flatMap((game) => Object.keys(game.blunders ?? {}));
  assert.ok(blunders.length > 0);
  assert.equal((await www.dueBlunders(tab.database)).length, blunders.length);
}

test("the frozen profile moves whole, and only then leaves localStorage", async (t) => {
  const profile = new Profile(OLD);
  const tab = await profile.open(t);
  await assertProfileWhole(tab);
  assert.deepEqual([formerKeys(tab), tab.problems], [[], []]);
  assert.ok(profile.disk.used < 3000, String(profile.disk.used));
  await assertProfileWhole(await profile.open(t));
});

test("two tabs can move it at once", async (t) => {
  const profile = new Profile(OLD);
  for (const tab of await Promise.all([profile.open(t), profile.open(t)])) await assertProfileWhole(tab);
});

test("where it cannot move, it stays, shows whole, and moves later", async (t) => {
  const [full, blocked] = [new Profile(OLD), new Profile(OLD)];
  const { databases } = blocked;
  [full.isFull, blocked.databases] = [true, undefined];
  for (const profile of [full, blocked]) {
    await assertProfileWhole(await profile.open(t));
    for (const [key, text] of Object.entries(OLD)) assert.equal(profile.disk.items.get(key), text);
  }
  [full.isFull, blocked.databases] = [false, databases];
  for (const profile of [full, blocked]) {
    const tab = await profile.open(t);
    await assertProfileWhole(tab);
    assert.deepEqual(formerKeys(tab), []);
  }
});

test("old keys that a killed browser brings back undo nothing", async (t) => {
  const profile = new Profile(OLD);
  const tab = await profile.open(t);
  www.forgetDrill(tab.database, old("drills").saved[0]);
  tab.games.discard(old("game-3").id);
  finishGame(tab, { date: Date.now() });
  await written(tab);
  const before = await contentsOf(tab);
  profile.disk.items = new Map(Object.entries(OLD));
  const next = await profile.open(t);
  assert.deepEqual([await contentsOf(next), formerKeys(next)], [before, []]);
});

test("what a tab of the old build stores after the move joins at the next visit", async (t) => {
  const profile = new Profile(OLD);
  await profile.open(t);
  profile.disk.items.set("stackwell:history", sample("history-v1.json"));
  profile.disk.items.set("stackwell:records", OLD["stackwell:records"]);
  profile.disk.items.set("stackwell:games-ended", JSON.stringify({ version: 1, ids: [old("game-3").id] }));
  const tab = await profile.open(t);
  const { history, replays } = await contentsOf(tab);
  const { games } = JSON.parse(sample("history-v1.json"));
  assert.deepEqual(
    [Object.keys(history).length, replays[www.idOf(games[0])], tab.games.hasEnded(old("game-3").id)],
    [340 + games.length, games[0].replay, true],
  );
});

test("a bad entry goes alone, is kept aside, and is told of", async (t) => {
  for (const [key, text] of [
    ["game-7", '{"version":1,"replay":"SW","route":null}'],
    ["game-7", '{"version":1}'],
    ["history", JSON.stringify({ ...old("history"), games: [null, ...old("history").games] })],
    ["drills", JSON.stringify({ ...old("drills"), saved: [...old("drills").saved, 7] })],
    ["replays", `${OLD["stackwell:replays"]}SWbroken `],
  ]) {
    const tab = await new Profile({ ...OLD, [`stackwell:${key}`]: text }).open(t);
    const contents = await contentsOf(tab);
    assertFinishedGamesWhole(contents);
    assertTheRestWhole({ ...contents, aside: {} });
    const [aside] = Object.values(contents.aside);
    assert.deepEqual(
      [aside[key], tab.problems],
      [key === "replays" ? text : JSON.parse(text), ["set-aside"]],
    );
  }
});

async function imported(t, name) {
  const tab = await new Profile().open(t);
  const examined = await www.examine(tab, sample(name));
  assert.deepEqual(examined.leftOut, []);
  await examined.take(true);
  return tab;
}

test("the frozen backup of that profile imports whole, and adds nothing to the profile itself", async (t) => {
  const contents = await contentsOf(await imported(t, "backup-v1-whole.json"));
  assertFinishedGamesWhole(contents);
  assertTheRestWhole(contents);
  const tab = await new Profile(OLD).open(t);
  const before = await contentsOf(tab);
  const outcome = await (await www.examine(tab, sample("backup-v1-whole.json"))).take(false);
  assert.deepEqual([outcome.games, outcome.others, await contentsOf(tab)], [0, [], before]);
});

test("the frozen backup of version 2 imports whole", async (t) => {
  const { documents } = JSON.parse(sample("backup-v2.json"));
  const contents = await contentsOf(await imported(t, "backup-v2.json"));
  for (const [name, { entries }] of Object.entries(documents)) {
    assert.ok(entries.length > 0, name);
    assert.deepEqual(contents[name], Object.fromEntries(entries));
  }
});

test("the frozen profile of version 2 opens whole, with its journal", async (t) => {
  const { local, rows } = JSON.parse(sample("profile-v2.json"));
  const profile = new Profile();
  const connection = await (await profile.open(t)).database.connection;
  for (const row of rows) await connection.put("rows", row);
  profile.disk.items = new Map(Object.entries(local));
  const tab = await profile.open(t);
  const { documents } = JSON.parse(sample("backup-v2.json"));
  const contents = await contentsOf(tab);
  for (const [name, { entries }] of Object.entries(documents))
    assert.deepEqual(contents[name], Object.fromEntries(entries));
  assert.equal((await www.dueBlunders(tab.database)).length, 2);
});

test("a frozen backup brings its TETR.IO match, and whose games they were", async (t) => {
  const tab = await imported(t, "backup-v2-tetrio.json");
  const [[id, match]] = await www.matches.allMatches(tab);
  assert.deepEqual([match.names, www.matches.ownSide(tab, match)], [["ann", "bob"], 1]);
  const results = async () =>
    (await www.gamesTagged(tab.database, "kind tetrio-versus")).map(({ isWon }) => isWon);
  assert.deepEqual(await results(), [false, true, false]);
  assert.ok(await www.gameWith(tab.database, sample("imported.replay").trim()));

  await www.matches.claimName(tab, "ANN", true);
  assert.deepEqual(await results(), [true, false, true]);
  await www.matches.deleteMatch(tab, id, match);
  const { history, replays, "tetrio-matches": matches } = await contentsOf(tab);
  assert.deepEqual([history, replays, matches], [{}, {}, {}]);
});

test("a frozen backup brings its routine, its rating and its record against a partner", async (t) => {
  const {
    routines,
    "drill-progress": progress,
    history,
  } = await contentsOf(await imported(t, "backup-v2-routine.json"));
  assert.deepEqual(
    Object.values(routines).map(({ minutes, steps, isDone }) => [minutes, steps.length, isDone]),
    [[5, 3, true]],
  );
  assert.deepEqual(
    [progress.lines.tries, progress.lines.rating.length, Object.values(history)[0].partner],
    [2, 3, 1],
  );
});
