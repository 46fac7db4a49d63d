import assert from "node:assert/strict";
import { test } from "node:test";
import * as core from "../../dist/core.js";
import { importEngine, play } from "./inside.js";
import { keysTo } from "./keys.js";

const {
  CATALOGUE,
  Dealer,
  Game,
  attack,
  contentOf,
  drillIn,
  editGame,
  inFull,
  init,
  resumeGame,
  textOf,
  undo,
} = await importEngine("../../tests/engine/drill-page.js");
await Promise.all([init(), core.init()]);
const dealer = new Dealer(new AbortController().signal);
const deal = (drill, seed, level = 1) => dealer.deal(inFull(drill), { level, flips: false, seed });

/** Plays an answer with keys, as the drill's screen judges it. */
async function playAnswer(drill, round, index) {
  const { options, pages, follow } = await contentOf(inFull(drill), round, index);
  const game = new Game({ mode: "practice", ...options });
  for (const page of pages) {
    if (game.state().current !== page.piece.kind) play(game, "hold");
    play(game, [...keysTo(page), "hardDrop"].join(" "));
    const { stray, change } = follow?.(game.replay()) ?? {};
    assert.equal(stray, undefined);
    if (change) editGame(game, { board: change }, 0);
  }
  return game;
}

for (const [id, { drill }] of Object.entries(CATALOGUE)) {
  if (drill.generator) {
    test(`${id} can be played at every level, and gets longer`, async () => {
      const lengths = [];
      for (let level = 1; level <= (await deal({ id }, 0)).topLevel; level++) {
        const round = await deal({ id }, level, level);
        const { end, pieces } = (await playAnswer({ id }, round, 0)).state();
        assert.equal(end, "goal", `level ${level}`);
        lengths.push(pieces);
      }
      assert.ok(
        lengths.length >= 6 && lengths.every((length, index) => length === lengths[0] + index),
        String(lengths),
      );
    });
  } else if (drill.goal === "build" && id !== "openers") {
    test(`the opener ${id} can be built, and its mirror image too`, async () => {
      const left = new Set([0, 1]);
      for (let seed = 0; left.size > 0; seed++) {
        assert.ok(seed < 40);
        const round = await deal({ id }, seed);
        for (const { index } of round.answers.filter((answer) => left.delete(answer.index)))
          assert.equal((await playAnswer({ id }, round, index)).state().end, "goal");
      }
    });
  }
}

test("the openers that fit a bag are told from those that don't", async () => {
  const fits = async (queue) =>
    (await deal({ id: "openers", queue, fair: "false" }, 0)).answers.map(({ index }) => index);
  const [early, late] = [await fits("ILOSZJT"), await fits("TSZJLOI")];
  assert.deepEqual([early.includes(0), late.includes(0)], [true, false]);
});

test("the 4-wide well stays as high as it began", async () => {
  const game = await playAnswer({ id: "4-wide" }, await deal({ id: "4-wide" }, 1), 0);
  assert.equal(game.state().combo, 7);
  assert.deepEqual([game.field()[110], game.field()[120]], [8, 0]);
});

test("only solvable queues are dealt, unless the drill says otherwise", async () => {
  const drill = { board: "###....###/####.#####", queue: "*p2", goal: "lines-2" };
  const solvable = async (terms) =>
    (await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => deal(terms, seed)))).filter(
      ({ answers }) => answers.length,
    ).length;
  const hard = { board: "###....###", queue: "*", goal: "perfect-clear" };
  assert.deepEqual([await solvable(hard), (await solvable({ ...hard, fair: "false" })) < 6], [6, true]);
  await assert.rejects(deal({ ...drill, queue: "O" }, 0), /nothing that can be solved/);
});

test("pressure comes at its rate, in bursts as messy as asked", async () => {
  const linesOf = async (messiness) =>
    (await deal({ id: "pressure", attack: "60", burst: "4", messiness }, 1)).attacks.filter(
      (_, index) => index % 2,
    );
  const [clean, messy] = [await linesOf("0"), await linesOf("100")];
  assert.deepEqual([clean.length, [...new Set(clean)], messy.length], [150, [4], 600]);
});

test("under pressure pieces lock by themselves, garbage rises, and both can be undone and replayed", () => {
  const game = new Game({ mode: "practice", gravity: 15, seed: 1 });
  attack(game, 3, 0);
  game.tick(1500);
  const { pieces } = game.state();
  assert.ok(
    pieces === 2 &&
      game
        .field()
        .subarray(0, 30)
        .filter((cell) => cell === 8).length === 27,
  );
  undo(game, 1500);
  assert.equal(game.state().pieces, 1);
  game.tick(3000);
  assert.deepEqual(resumeGame(game.replay()).state(), game.state());
});

test("a drill is read from its text, its link, or words around that", () => {
  const drill = {
    name: "Mine & 你的",
    board: "###....###/###....###",
    queue: "[IO]!,*p2",
    goal: "perfect-clear",
  };
  const link = `https://example.org/#/drill?${textOf(drill)}`;
  for (const text of [
    textOf(drill),
    link,
    `Try <${link}>.`,
    `试试${link}，很难`,
    link.replaceAll("&", "&amp;"),
  ])
    assert.deepEqual(drillIn(text), drill);
  assert.equal(inFull(drillIn(" TKI\n")).goal, "build");
  assert.throws(() => inFull({ attack: "1e9" }), /^Error: attack must/);
  assert.throws(() => inFull({ id: "constructor" }), /^Error: drill must/);
});
