import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ladderIn } from "../../www/features/versus/ladder.js";
import * as history from "../../www/store/history.js";
import { Store } from "../../www/store/store.js";
import { Disk } from "./rig.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

function storeOf(quota, items = {}) {
  const disk = Object.assign(new Disk(), { quota, items: new Map(Object.entries(items)) });
  const { storage } = disk.open();
  return { store: new Store(assert.fail, () => storage), free: () => quota - disk.used };
}

const game = (date) => ({
  date,
  mode: "sprint",
  time: date,
  pieces: 100,
  lines: 40,
  score: 1,
  replay: `SW${date}`.padEnd(2000, "-"),
});
const many = (count) => ({ games: Array.from({ length: count }, (_, index) => game(index + 1)) });

test("the frozen history and ladder open whole", () => {
  const { store } = storeOf(1e6, {
    "stackwell:history": sample("history-v1.json"),
    "stackwell:ladder": sample("ladder-v1.json"),
  });
  const games = history.historyIn(store);
  assert.deepEqual(games, JSON.parse(sample("history-v1.json")).games);
  assert.deepEqual(
    history.dueBlunders(games).map(({ index }) => index),
    [16, 10],
  );
  assert.deepEqual(ladderIn(store), { rung: 12, streak: -2 });
});

test("the latest games are kept once each, and a bad entry goes alone", () => {
  const { store } = storeOf(1e6);
  history.addToHistory(store, many(400));
  history.addToHistory(store, { games: [game(400), null, { ...game(500), pieces: "many" }, game(401)] });
  const games = history.historyIn(store);
  assert.deepEqual(
    [games.length, games[0].date, games[1].date, games[2].date],
    [history.MOST_GAMES, 401, 400, 399],
  );
  assert.equal(games.findLastIndex(({ replay }) => replay) + 1, history.ROOM_FOR_REPLAYS / 2000);
});

test("in a crowded store, replays give way before figures do, and leave room for records", () => {
  for (const [quota, replays] of [
    [60_000, 7],
    [20_000, 0],
  ]) {
    const { store, free } = storeOf(quota);
    history.addToHistory(store, many(40));
    const games = history.historyIn(store);
    assert.deepEqual([games.length, games.filter(({ replay }) => replay).length], [40, replays]);
    assert.ok(free() > quota / 2);
  }
});

test("a blunder comes back until it is put right twice in a row", () => {
  const { store } = storeOf(1e6);
  const { replay } = game(1);
  history.addToHistory(store, many(1));
  history.noteBlunders(store, replay, [4]);
  history.noteBlunders(store, "SWsomeone-else's", [9]);
  const due = [true, false, true, true].map((isRight) => {
    history.noteTry(store, replay, 4, isRight);
    history.noteBlunders(store, replay, [4]);
    return history.dueBlunders(history.historyIn(store)).length;
  });
  assert.deepEqual(due, [1, 1, 1, 0]);
});
