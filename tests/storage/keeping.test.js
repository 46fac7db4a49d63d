// Nothing that a player makes is dropped, whatever else they do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile, contentsOf, finishGame, hears, written, www } from "./rig.js";

const { Copy, SAVED_GAMES } = www;
const progress = (replay, more) => ({
  replay,
  kind: "marathon",
  route: { name: "play", params: {} },
  ...more,
});
const replays = ({ games }) => games.list().map(({ replay }) => replay);
const hide = ({ window }) => window.dispatchEvent(new Event("pagehide"));

async function twoTabs(t) {
  const profile = new Profile();
  return [profile, await profile.open(t), await profile.open(t)];
}

test("after 700 games, each has its replay, a blunder is still due, and localStorage is small", async (t) => {
  const profile = new Profile();
  const tab = await profile.open(t);
  const first = finishGame(tab, { date: 1 });
  await www.noteBlunders(tab.database, first.replay, [4]);
  const played = Array.from({ length: 699 }, (_, index) =>
    finishGame(tab, { date: 2 + index, options: { level: 1 + (index % 9) } }),
  );
  await written(tab);
  const later = await profile.open(t);
  const kept = await contentsOf(later);
  for (const game of [first, ...played]) assert.equal(kept.replays[www.idOf(game)], game.replay);
  assert.equal(
    www.listResults(later.records.save).filter((result) => kept.replays[www.idOf(result)]).length,
    90,
  );
  assert.deepEqual(
    (await www.dueBlunders(later.database)).map(({ game, index }) => [game.date, index]),
    [[1, 4]],
  );
  assert.deepEqual(
    (await www.gamesTagged(later.database, "kind marathon", 2)).map(({ date }) => date),
    [700, 699],
  );
  assert.ok(profile.disk.used < 3000, String(profile.disk.used));
});

test("a blunder comes back until it is put right twice in a row", async (t) => {
  const tab = await new Profile().open(t);
  const { replay } = finishGame(tab, { date: 1 });
  await www.noteBlunders(tab.database, replay, [4]);
  await www.noteBlunders(tab.database, `SWsomeone-else's${replay.slice(-6)}`, [9]);
  const due = [];
  for (const isRight of [true, false, true, true]) {
    await www.noteTry(tab.database, replay, 4, isRight);
    await www.noteBlunders(tab.database, replay, [4]);
    due.push((await www.dueBlunders(tab.database)).length);
  }
  assert.deepEqual(due, [1, 1, 1, 0]);
});

test("a best that localStorage has lost comes back, and the totals go on from it", async (t) => {
  const profile = new Profile();
  const tab = await profile.open(t);
  finishGame(tab, { date: 1 });
  const stale = new Map(profile.disk.items);
  const { score } = finishGame(tab, { date: 2, options: { level: 2 } });
  await written(tab);
  profile.disk.items = stale;
  const next = await profile.open(t);
  assert.equal(next.records.best({ level: 2 }).score, score);
  finishGame(next, { date: 3 });
  assert.equal(www.totalsOf(JSON.parse(profile.disk.items.get("stackwell:bests")).save).games, 3);
});

test("two tabs keep each other's bests, and an unreadable book is set aside", async (t) => {
  const [profile, one, other] = await twoTabs(t);
  finishGame(one, { date: 1 });
  finishGame(other, { date: 2, options: { level: 2 } });
  await Promise.all([written(one), written(other)]);
  profile.disk.items.set("stackwell:bests", '{"version":2,"save":"SRbroken"}');
  const { records, problems } = await profile.open(t);
  assert.deepEqual([records.best().date, records.best({ level: 2 }).date, problems], [1, 2, ["set-aside"]]);
  assert.match(profile.disk.items.get("stackwell:bests:aside:1"), /SRbroken/);
});

test("unfinished games have no limit, while scratch positions, blanks and ended games do not pile up", async (t) => {
  const profile = new Profile();
  const tab = await profile.open(t);
  for (let count = 0; count < 60; count++) {
    new Copy(tab.games).save(progress(`game ${count}`));
    new Copy(tab.games).save(progress(`scratch ${count}`, { isScratch: true }));
    new Copy(tab.games).save(progress("blank", { isBlank: true }));
    new Copy(tab.games).finish();
  }
  await written(tab);
  const later = await profile.open(t);
  assert.deepEqual(
    [replays(later).length, replays(later).filter((name) => name.startsWith("scratch"))],
    [61, ["scratch 59"]],
  );
  assert.ok(later.games.entries.length <= 61 + 22);
});

test("an idle tab can neither roll a game back nor give it up, and only one tab finishes it", async (t) => {
  const [, one, other] = await twoTabs(t);
  const playing = new Copy(one.games);
  playing.save(progress("early"));
  await hears(other, SAVED_GAMES);
  const idle = new Copy(other.games, other.games.find(playing.id));
  playing.save(progress("late"));
  await hears(other, SAVED_GAMES);
  assert.deepEqual([idle.save(progress("early")), idle.news.replay], [false, "late"]);
  idle.abandon();
  assert.deepEqual([replays(other), playing.finish()], [["late"], true]);
  await hears(other, SAVED_GAMES);
  assert.deepEqual(
    [idle.news, idle.save(progress("more")), idle.finish(), replays(other)],
    ["ended", false, false, []],
  );
});

test("what a closing page could not store is stored by the next, unless it has been overtaken", async (t) => {
  const profile = new Profile();
  const closing = await profile.open(t);
  const [kept, overtaken] = [new Copy(closing.games), new Copy(closing.games)];
  profile.isFull = true;
  kept.save(progress("kept"));
  overtaken.save(progress("overtaken"));
  hide(closing);
  await written(closing);
  closing.close();
  const journal = new Map(profile.disk.items);
  profile.isFull = false;
  const next = await profile.open(t);
  assert.deepEqual([replays(next).sort(), next.store.names(/journal/)], [["kept", "overtaken"], []]);
  next.games.finish(overtaken.id);
  await written(next);
  profile.disk.items = journal;
  assert.deepEqual(replays(await profile.open(t)), ["kept"]);
});

test("at the quota, nothing is dropped, all can be exported, and it is stored once the player has made room", async (t) => {
  const profile = new Profile();
  const tab = await profile.open(t);
  const played = Array.from({ length: 30 }, (_, date) => finishGame(tab, { date }));
  const bests = new Set(www.listResults(tab.records.save).map(({ date }) => date));
  const blundered = played.find(({ date }) => !bests.has(date));
  await www.noteBlunders(tab.database, blundered.replay, [1]);
  profile.isFull = true;
  const last = finishGame(tab, { date: 30, options: { level: 2 } });
  assert.deepEqual(
    [await www.saveDrill(tab.database, "one"), await www.saveDrill(tab.database, "one")],
    [false, false],
  );
  assert.deepEqual([tab.database.problem, new Set(tab.problems)], ["full", new Set(["full"])]);
  assert.ok((await www.exportAll(tab))[0].includes(last.replay));

  const { count, drop } = await www.spareReplays(tab);
  profile.isFull = false;
  await drop();
  assert.deepEqual([count, tab.database.problem, tab.store.names(/journal/)], [10, undefined, []]);
  const kept = await contentsOf(await profile.open(t));
  assert.deepEqual(
    [Object.keys(kept.history).length, Object.keys(kept.replays).length, Object.keys(kept.drills)],
    [31, 21, ["one"]],
  );
  for (const game of [last, blundered, ...played.filter(({ date }) => bests.has(date))])
    assert.equal(kept.replays[www.idOf(game)], game.replay);
});

test("with no database, play goes on from memory, and the player is told", async (t) => {
  const profile = Object.assign(new Profile(), { databases: undefined });
  const tab = await profile.open(t);
  const game = finishGame(tab, { date: 1 });
  assert.deepEqual(
    [await written(tab), await www.replayOf(tab.database, game), tab.problems],
    [false, game.replay, ["blocked"]],
  );
  hide(tab);
  assert.deepEqual(tab.store.names(/journal/), []);
});
