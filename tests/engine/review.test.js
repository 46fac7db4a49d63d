import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, init, reviewReplay } from "../../dist/core.js";
import { play } from "./inside.js";
import { gaps, placePiece } from "./player.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

test("a link among words gives one verdict for each placement, in order, with no init()", async () => {
  const verdicts = await reviewReplay(
    `look: https://example.org/#replay=${sample("dig.replay").trim()} thanks`,
  );
  const game = Game.fromReplay(sample("dig.replay"));
  game.tick(1e9);
  assert.deepEqual(
    verdicts.map(({ number }) => number),
    Array.from({ length: game.state().pieces }, (_, index) => index + 1),
  );
});

test("a planted blunder stands out from tidy play, and comes with a better line", async () => {
  await init();
  const game = new Game({ mode: "sprint", seed: 5, queue: "ILJOSZTS", hold: false });
  const gap = gaps(10, 55);
  for (let piece = 0; piece < 7; piece++) placePiece(game, gap);
  const spike = new Game({ mode: "sprint", board: "....#.....\n".repeat(4), queue: "JOSZL" });
  const [tidy, [blunder]] = await Promise.all(
    [game, play(spike, "hardDrop")].map((each) => reviewReplay(each.replay())),
  );
  assert.ok(tidy.every(({ grade }) => grade !== "blunder"));
  assert.deepEqual([blunder.grade, blunder.reason, blunder.line.length], ["blunder", "hole", 4]);
  assert.deepEqual(blunder.line[0].move, blunder.better);
});

test("what cannot be reviewed is refused with its cause", async () => {
  await assert.rejects(reviewReplay("hello"), { code: "not-a-replay" });
  await assert.rejects(reviewReplay(sample("sprint.replay").slice(0, 60)), { code: "cut-off" });
  await assert.rejects(reviewReplay(sample("classic.replay")), /Classic/);
  assert.deepEqual(await reviewReplay(new Game().replay()), []);
});
