import assert from "node:assert/strict";
import { test } from "node:test";
import * as core from "../../dist/core.js";
import { play } from "./inside.js";
import { keysTo } from "./keys.js";
import { newPupil, press, www } from "./pupil.js";

await core.init();
const { CATALOGUE, Game, attack, drillIn, inFull, resumeGame, textOf, undo } = www;
const { dealer, source } = newPupil({ flips: false });
const deal = (drill, seed, level = 1) => dealer.deal(inFull(drill), { level, seed });

/** Plays an answer with keys, as the drill's screen judges it. */
async function playAnswer(drill, round, index) {
  const exercise = new www.Exercise((await source.dealAgain(drill, { round, index, level: 0 })).task);
  for (const page of exercise.task.answer) {
    if (exercise.game.state().current !== page.piece.kind) play(exercise.game, "hold");
    assert.notEqual(press(exercise, [...keysTo(page), "hardDrop"].join(" ")).state, "failed");
  }
  return exercise.game;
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

test("only solvable queues are dealt, unless the drill says otherwise", async () => {
  const solvable = async (terms) =>
    (await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => deal(terms, seed)))).filter(
      ({ answers }) => answers.length,
    ).length;
  const hard = { board: "###....###", queue: "*", goal: "perfect-clear" };
  assert.deepEqual([await solvable(hard), (await solvable({ ...hard, fair: "false" })) < 6], [6, true]);
});

test("terms that cannot be dealt name their cause, in either language", async () => {
  for (const [drill, code] of [
    [{ queue: "[^T]!", goal: "tspin-double" }, "lacks-piece"],
    [{ queue: "*p3", goal: "tetris" }, "queue-too-short"],
    [{ board: "#.........", goal: "perfect-clear" }, "not-whole-pieces"],
    [{ board: "TTT.......", goal: "build" }, "broken-picture"],
    [{ board: "###....###", goal: "build" }, "nothing-to-build"],
    [{ board: "###....###", queue: "[SZ]", goal: "lines-1" }, "unsolvable"],
    [{ queue: "*p7".repeat(20), goal: "lines-50" }, "undecided"],
    [{ queue: "[T" }, "pattern-unclosed"],
  ]) {
    const error = await deal(drill, 0).then(assert.fail, (refusal) => refusal);
    const [english, chinese] = ["en", "zh-CN"].map((language) =>
      www.explainField({ look: { language } }, error),
    );
    assert.equal(error.code, code);
    assert.match(english, /^The .*\.$/);
    assert.doesNotMatch(chinese, /queue|board|goal|undefined|\{/);
  }
});

test("a T-spin can be dealt from an empty board, and its answer plays", async () => {
  for (const goal of ["tspin-single", "tspin-double"])
    for (const seed of [1, 2, 3])
      assert.equal((await playAnswer({ goal }, await deal({ goal }, seed), 0)).state().end, "goal", goal);
});

test("pressure comes at its rate, in bursts as messy as asked", async () => {
  const linesOf = async (messiness) =>
    (await dealer.attacksOf({ attack: "60", burst: "4", messiness }, 1)).filter((_, index) => index % 2);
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
