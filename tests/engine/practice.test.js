import assert from "node:assert/strict";
import { test } from "node:test";
import { Database } from "../../www/store/database.js";
import { Store } from "../../www/store/store.js";
import { importEngine, play } from "./inside.js";

const engine = await importEngine();
const { Game, createFrame, editGame, readFrame, redo, releaseAll, undo } = engine;
await engine.init();

function ways(game) {
  const { canUndo, canRedo } = readFrame(game, createFrame());
  return [canUndo, canRedo];
}

test("a goal has its clean name, and a bad one is named", () => {
  const names = "lines-12 tspin-single tspin-double tspin-triple tetris perfect-clear match".split(" ");
  for (const goal of names) {
    const game = new Game({ goal: ` ${goal.toUpperCase()} `, target: ["IIII......"] });
    assert.equal(Game.fromReplay(game.replay()).state().goal, goal);
  }
  for (const goal of ["lines-0", "lines-", "lines-99999999999", "match"]) {
    assert.throws(() => new Game({ goal }), /^Error: goal/);
  }
  assert.throws(() => new Game({ goal: "match", target: "##" }), /^Error: target row 1/);
});

test("a goal sets no record", () => {
  const game = play(new Game({ goal: "tetris" }), "hardDrop");
  assert.equal(new engine.Records(new Store(), new Database(false)).submit(game, 0).eligible, false);
});

test("undo, redo and edits play back, even across an end", () => {
  const game = new Game({ mode: "practice", queue: "I", goal: "lines-1" });
  assert.deepEqual(ways(game), [false, false]);
  assert.equal(play(game, "hardDrop").state().end, "out-of-pieces");
  undo(game, 100);
  assert.deepEqual(ways(game), [false, true]);
  redo(game, 200);
  assert.deepEqual(ways(game), [true, false]);
  assert.throws(() => editGame(game, { seed: 1 }, 250), /seed is an unknown option/);
  editGame(game, { board: ["###....###"], queue: "O", hold: "I" }, 300);
  const { end, time } = play(game, "hold hardDrop").state();
  assert.deepEqual([end, time], ["goal", 300]);
  const playback = Game.fromReplay(game.replay());
  playback.tick(1000);
  assert.deepEqual(playback.state(), game.state());
});

test("releaseAll lets go of every key", () => {
  const game = new Game();
  game.input("left", true, 0);
  game.input("right", true, 0);
  releaseAll(game, 1);
  assert.equal(readFrame(game, createFrame()).keysHeld, 0);
});
