import assert from "node:assert/strict";
import { test } from "node:test";
import { importEngine, play } from "./inside.js";
import { gaps, placePiece } from "./player.js";

const engine = await importEngine();
const { Game, branch, createFrame, drainEvents, optionsOfReplay, readFrame, resumeGame, seek, timeline } =
  engine;
await engine.init();

const frame = (game) => readFrame(game, createFrame());
const cells = (game) => [...game.field().subarray(0, 400)];
const locked = (game) => cells(game).map((byte) => (byte < 0x10 ? byte : 0));

function events(game) {
  const all = [];
  drainEvents(game, (event) => all.push(event));
  return all;
}

function played(options, pieces) {
  const game = new Game(options);
  const gap = gaps(20, 120);
  for (let piece = 0; piece < pieces && !game.state().over; piece++) placePiece(game, gap);
  return game;
}

test("the daily sprint has its day's seed and 40 lines, in a replay too", () => {
  const game = new Game({ mode: "sprint", daily: 20000, lines: 20, seed: 1 });
  const playback = Game.fromReplay(game.replay());
  assert.deepEqual([playback.state().daily, frame(playback).linesLeft], [20000, 40]);
  assert.equal(new Game({ mode: "sprint", daily: 20000 }).state().seed, game.state().seed);
  assert.notEqual(new Game({ mode: "sprint", daily: 20001 }).state().seed, game.state().seed);
  assert.deepEqual(new Game(optionsOfReplay(playback)).state(), { ...game.state(), daily: null });
  assert.equal(new Game({ mode: "ultra", daily: 20000 }).state().daily, null);
});

test("the frame counts down to the time limit and the next row", () => {
  const [ultra, survival] = ["ultra", "survival"].map((mode) => new Game({ mode }));
  [ultra, survival].forEach((game) => game.tick(4999));
  assert.deepEqual([frame(ultra).timeLeft, frame(ultra).riseIn], [115_001, -1]);
  assert.deepEqual([frame(survival).timeLeft, frame(survival).riseIn, events(survival)], [-1, 1, []]);
  survival.tick(5000);
  assert.deepEqual([frame(survival).stackHeight, events(survival)], [1, [{ type: "garbage" }]]);
});

test("a resumed survival game keeps its schedule", () => {
  const game = played({ mode: "survival", seed: 4 }, 60);
  assert.ok(game.state().level > 1 && !game.state().over);
  const resumed = resumeGame(game.replay());
  game.tick(1e9);
  while (!resumed.state().over) resumed.tick(resumed.state().time + 17);
  assert.equal(resumed.replay(), game.replay());
});

test("a fault follows its lock", () => {
  const game = play(new Game({ mode: "practice", queue: "T" }), "cw cw cw left left left left hardDrop");
  const [lock, fault] = events(game).slice(-2);
  assert.deepEqual([lock.type, fault], ["lock", { type: "fault", used: 7, best: ["slideLeft", "ccw"] }]);
  assert.deepEqual([frame(game).keys, frame(game).faults], [8, 1]);
});

test("seeking either way gives what playing does, and leaves the result alone", () => {
  for (const mode of ["survival", "practice", "dig"]) {
    const game = played({ mode, seed: 2, lines: 100 }, 200);
    const playback = Game.fromReplay(game.replay());
    const { end, locks, result } = timeline(playback);
    assert.deepEqual([end, locks.length, result], [game.state().time, game.state().pieces, game.state()]);
    assert.equal(locks.at(-1).lines, mode === "dig" ? 100 - frame(game).linesLeft : result.lines);
    for (const index of [locks.length - 2, 3, locks.length >> 1]) {
      const straight = Game.fromReplay(game.replay());
      straight.tick(locks[index].time);
      seek(playback, locks[index].time);
      assert.deepEqual([playback.state(), cells(playback)], [straight.state(), cells(straight)]);
      assert.deepEqual([playback.state().pieces, events(playback)], [index + 1, []]);
    }
    playback.tick(1e9);
    assert.deepEqual(playback.state(), result);
    assert.throws(() => seek(game, 0), /playback/);
  }
});

test("the timeline has pieces that locked by themselves", () => {
  const game = new Game({ mode: "sprint", queue: "IO", board: "###....###" });
  game.tick(40_000);
  assert.deepEqual(timeline(Game.fromReplay(game.replay())).locks, [
    { time: 19_500, lines: 1 },
    { time: 39_000, lines: 1 },
  ]);
});

test("a replay's options start the same game", () => {
  for (const options of [
    { mode: "dig", lines: 18, kicks: "srs+", hold: false, previews: 2, lockDelay: 1500 },
    {
      mode: "practice",
      board: "T........./##..######",
      queue: "OI",
      hold: "Z",
      goal: "match",
      target: "T.........",
    },
    { mode: "marathon", lines: Infinity, level: 7 },
    { mode: "classic" },
  ]) {
    const text = new Game({ ...options, seed: 9 }).replay();
    assert.equal(new Game(optionsOfReplay(Game.fromReplay(text))).replay(), text);
  }
});

test("a branch is practice from the same position, with the same pieces to come", () => {
  const game = play(played({ mode: "sprint", seed: 5, lines: Infinity }, 17), "hold left cw");
  const copy = branch(game);
  assert.deepEqual(
    [copy.state().mode, copy.state().hold, locked(copy)],
    ["practice", game.state().hold, locked(game)],
  );
  play(game, "ccw right");
  for (let piece = 0; piece < 150; piece++) [game, copy].forEach((each) => placePiece(each, () => 1));
  assert.deepEqual([copy.state().pieces, cells(copy)], [150, cells(game)]);
  assert.deepEqual(timeline(Game.fromReplay(copy.replay())).result, copy.state());
  assert.throws(() => branch(new Game({ mode: "classic" })), /Classic/);
});

test("a replay reads as people paste it, and a bad one has a code", () => {
  const text = played({ mode: "sprint" }, 5).replay();
  const wrapped = text.replace(/.{20}/g, "$&\r\n ");
  for (const pasted of [
    `\ufeff${wrapped}`,
    `<https://example.com/?mode=dig#replay=${wrapped}>.`,
    `"${text}"`,
  ]) {
    assert.equal(Game.fromReplay(pasted).replay(), text);
  }
  assert.throws(() => Game.fromReplay("https://example.com/"), { code: "not-a-replay" });
  assert.throws(() => Game.fromReplay(`#replay=${text.slice(0, -9)}…`), { code: "cut-off" });
  assert.throws(() => Game.fromReplay(`${text.slice(0, 20)}!${text.slice(21)}`), { code: "corrupt" });
});
