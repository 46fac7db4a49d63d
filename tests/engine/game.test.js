import assert from "node:assert/strict";
import { test } from "node:test";
import * as core from "../../dist/core.js";

const { Game, init } = core;
assert.throws(() => new Game(), /init\(\)/);
await Promise.all([init(), init()]);

const cellsWith = (game, mark) =>
  [...game.field().subarray(0, 400)].flatMap((byte, index) => (byte & mark ? [index] : []));

test("only the supported names are public", () => {
  assert.deepEqual(Object.keys(core), [
    "Game",
    "coverSetups",
    "decodeFumen",
    "encodeFumen",
    "findSetups",
    "init",
    "readReplay",
    "renderFigure",
    "reviewReplay",
    "solvePerfectClear",
  ]);
  const members = Object.getOwnPropertyNames(Game.prototype).sort();
  assert.deepEqual(members, ["constructor", "field", "free", "input", "replay", "state", "tick"]);
  assert.deepEqual(Object.keys(new Game()), []);
});

test("state and field describe the game", () => {
  const game = new Game({ mode: "practice", board: ["###....###"], queue: "ITOS", seed: 7, previews: 2 });
  assert.deepEqual(cellsWith(game, 0x10), [193, 194, 195, 196]);
  assert.deepEqual([...game.field().subarray(0, 10)], [8, 8, 8, 0x21, 0x21, 0x21, 0x21, 8, 8, 8]);
  game.input("hardDrop", true, 12.9);
  const cells = [3, 4, 5, 6].map((x) => [x, 0]);
  assert.deepEqual(game.state(), {
    ...{
      mode: "practice",
      rules: "modern",
      chain: 0,
      grade: null,
      goal: null,
      seed: 7,
      daily: null,
      keys: 1,
      faults: 0,
      waiting: 0,
      time: 12,
      score: 938,
      lines: 1,
      level: 1,
      pieces: 1,
      over: false,
      end: null,
    },
    ...{ combo: 0, backToBack: false, attack: 10, current: "T", hold: null, next: "OS" },
    lastLock: { kind: "I", cells, lines: 1, spin: "none", attack: 10, surge: 0 },
  });
});

test("a finished game has no piece, a stopped clock, and ignores input", () => {
  for (const mode of ["marathon", "classic"]) {
    const game = new Game({ mode });
    game.tick(Number.MAX_SAFE_INTEGER);
    const state = game.state();
    assert.ok(state.over && state.current === null && state.time < 1e6);
    assert.deepEqual(cellsWith(game, 0x30), []);
    game.input("hold", true, 2e6);
    assert.deepEqual(game.state(), state);
  }
});

test("options read as people type them", () => {
  const clean = new Game({
    mode: "practice",
    board: ["T........#", "###....###"],
    queue: "ITO",
    hold: "S",
    seed: 1,
  });
  for (const board of ["\r\n  t________X\r\n\r\n\txxx....XXX \r\n", "t........#/###____###/"]) {
    const typed = new Game({ mode: " Practice", board, queue: "i, t o\n", hold: "s", kicks: "SRS", seed: 1 });
    assert.equal(typed.replay(), clean.replay());
  }
});

test("a bad option throws an error that names it", () => {
  const bad = {
    mode: ["zen", 1],
    board: [["###"], "####?#####", [7], 7, Array(41).fill("#.........")],
    queue: ["IQ", "I".repeat(1001), 3],
    hold: ["Q", "IT", 1],
    seed: [-1, 2 ** 32, 1.5, "1", NaN, 1n],
    lines: [0, -Infinity],
    level: [0, 16],
    lockDelay: [750],
    previews: [6],
    kicks: ["ars"],
    handling: [3, []],
    goal: ["win"],
    colour: ["red"],
  };
  const badHandling = { das: 501, arr: -1, softDrop: 0, dasCut: 301, keepCharge: 1, safeLock: "0", speed: 1 };
  const refuses = (options, name) =>
    assert.throws(() => new Game(options), { name: "Error", message: new RegExp(name) });
  for (const [name, values] of Object.entries(bad))
    values.forEach((value) => refuses({ [name]: value }, name));
  for (const [name, value] of Object.entries(badHandling)) refuses({ handling: { [name]: value } }, name);
  refuses({ board: Array(21).fill("#........."), mode: "classic" }, "board");
  refuses("classic", "options");
});

test("a bad call throws, and leaves the game as it was", () => {
  const game = new Game();
  const before = game.state();
  for (const time of [NaN, Infinity, -1, "5", undefined, 2 ** 53]) {
    assert.throws(() => game.tick(time), /time/);
    assert.throws(() => game.input("left", true, time), /time/);
  }
  assert.throws(() => game.input("jump", true, 5), /action.*jump/);
  assert.throws(() => game.input("left", "yes", 5), /pressed/);
  assert.deepEqual(game.state(), before);
  game.free();
  game.free();
  assert.throws(() => game.state(), /freed/);
});

test("the field's view is reused until memory grows", () => {
  const game = new Game({ queue: "I" });
  const view = game.field();
  assert.equal(game.field(), view);
  const others = [];
  while (view.length > 0) others.push(new Game());
  assert.deepEqual(cellsWith(game, 0x10), [193, 194, 195, 196]);
  others.forEach((other) => other.free());
});

test("a replay is small, and plays back to the same state", (context) => {
  const game = new Game({ mode: "practice", seed: 3, queue: "O".repeat(100), handling: { das: 90, arr: 0 } });
  const routes = ["left left left left", "left left cw cw", "cw ccw flip cw", "right right ccw cw"];
  routes.push("right right right right");
  let time = 0;
  for (let piece = 0; piece < 100; piece++) {
    for (const action of [...routes[piece % 5].split(" "), "hardDrop"]) {
      game.input(action, true, (time += 40 + ((time * 7) % 300)));
      game.input(action, false, (time += 30 + (time % 59)));
    }
  }
  const text = game.replay();
  context.diagnostic(`${text.length} characters for 1000 inputs`);
  assert.match(text, /^[\w-]{1,2400}$/);
  const playback = Game.fromReplay(text);
  playback.input("hardDrop", true, 0);
  playback.tick(1e15);
  assert.deepEqual(playback.state(), game.state());
  assert.deepEqual([game.state().lines, game.state().over], [40, false]);
});

test("a bad replay says what is wrong", () => {
  const text = new Game().replay();
  assert.throws(() => Game.fromReplay(text.slice(0, -3)), /cut off/);
  assert.throws(() => Game.fromReplay(text.slice(0, 9) + "!" + text.slice(10)), /damaged/);
  assert.throws(() => Game.fromReplay("hello"), /not a Stackwell replay/);
  assert.throws(() => Game.fromReplay(5), /not a Stackwell replay/);
});
