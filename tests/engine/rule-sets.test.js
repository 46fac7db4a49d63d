import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init, reviewReplay } from "../../dist/core.js";
import { importEngine, play } from "./inside.js";

await init();

const formatOf = (game) => "ACE".indexOf(game.replay()[6]);

test("only a game that uses a new option needs the new replay format", async () => {
  const formats = [{}, { rules: "modern" }, { rules: "all-spin" }, { handling: { initialHold: true } }];
  assert.deepEqual(
    formats.map((options) => formatOf(new Game(options))),
    [1, 1, 2, 2],
  );
  const engine = await importEngine();
  await engine.init();
  const game = new engine.Game();
  engine.changeHandling(game, { initialRotation: true }, 5);
  assert.equal(formatOf(Game.fromReplay(game.replay())), 2);
});

test("rules are checked with the mode, the board and the level, in any order", () => {
  assert.equal(new Game({ level: 0, rules: " RETRO " }).state().level, 0);
  for (const [options, message] of [
    [{ rules: "tetris" }, /^rules must be one of modern, all-spin, retro, master, not "tetris"/],
    [{ rules: "master", mode: "sprint" }, /^rules master cannot go with mode sprint/],
    [{ mode: "classic", rules: "all-spin" }, /cannot go with mode classic/],
    [{ rules: "retro", board: Array(21).fill("#.........") }, /at most 20 rows high in retro/],
    [{ level: 19 }, /from 1 to 15/],
    [{ level: 20, rules: "retro" }, /from 0 to 19/],
  ])
    assert.throws(() => new Game(options), { message });
});

test("Retro and Master ignore the options and keys that they lack, and have no review", async () => {
  for (const rules of ["retro", "master"]) {
    const game = new Game({ rules, lines: 1, previews: 5, hold: "T", lockDelay: 500, level: 5 });
    const { next, hold, pieces, keys, level, grade } = play(game, "hold flip hardDrop").state();
    assert.deepEqual([next.length, hold, pieces, keys], [1, null, 0, 0]);
    assert.deepEqual([level, grade], rules === "retro" ? [5, null] : [0, "9"]);
    await assert.rejects(reviewReplay(game.replay()), /not Classic, Retro or Master/);
  }
});
