import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as core from "../../dist/core.js";
import { play } from "./inside.js";
import { keysTo } from "./keys.js";
import { followHints, newPupil, press, until, www } from "./pupil.js";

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
  await until(() => exercise.state !== "judging");
  return exercise;
}

for (const [id, { drill }] of Object.entries(CATALOGUE)) {
  if (drill.generator) {
    test(`${id} can be played at its first and last levels, and gets longer`, async () => {
      const lengths = [];
      for (const level of [1, 99]) {
        const { state, placed } = await playAnswer({ id }, await deal({ id }, level, level), 0);
        assert.equal(state, "solved", `level ${level}`);
        lengths.push(placed);
      }
      assert.ok(lengths[1] > lengths[0], String(lengths));
    });
  } else if (drill.goal === "build" && id !== "openers") {
    test(`every branch of ${id} is played to its payoff`, async () => {
      for (const [at] of www.OPENERS[id].branches.entries()) {
        const round = await dealer.deal(inFull({ id }), {
          seed: at + id.length,
          branch: { opener: id, number: at + 1 },
        });
        const { state, game } = await playAnswer({ id }, round, 0);
        const lines = { tki: 4, dt: 5, pco: 4, jigsaw: 4, mountain: 3, gamushiro: 3 }[id];
        assert.deepEqual([state, game.state().lines], ["solved", lines]);
        assert.ok(game.state().attack >= 6);
      }
    });
  }
}

test("hints carry an opener to its payoff, and its branch's progress is kept", async () => {
  const pupil = newPupil();
  for (const id of ["tki", "pco"])
    assert.equal((await followHints(await pupil.begin({ id }))).state, "solved");
  assert.equal(www.progressIn(pupil.database, "branch:tki-1").tries, 1);
});

test("a link that changes an opener's queue still builds its first bag alone", async () => {
  const drill = { id: "dt", queue: "*p7" };
  const { round, index } = await source.deal(drill, 1);
  assert.equal((await playAnswer(drill, round, index)).placed, 7);
});

test("a mined round has the lines that were coming, and its answer allows for them", async () => {
  const round = await deal({ id: "spike" }, 2, 3);
  const { task } = await source.dealAgain({ id: "spike" }, { round, index: 0, level: 3 });
  assert.ok(task.newGame().state().waiting >= 4);
  const rises = ({ mined, answers: [{ pages }] }) =>
    mined.waiting > 0 && pages[1].board.length > pages[0].board.length + 2;
  let rising = await deal({ id: "t-spins" }, 0, 3);
  while (!rises(rising)) rising = await deal({ id: "t-spins" }, rising.seed + 1, 3);
  assert.equal((await playAnswer({ id: "t-spins" }, rising, 0)).state, "solved");
});

test("a goal that is met on a ruined board fails, with the reason", async () => {
  const mined = { theme: "lines", waiting: 0, end: [] };
  const round = { boards: [["###....###"]], queue: "SI", goal: "lines-1", answers: [], seed: 1, mined };
  const play = async (keys) => {
    const exercise = press(
      new www.Exercise((await source.dealAgain({ id: "lines" }, { round, index: 0, level: 1 })).task),
      keys,
    );
    await until(() => exercise.state !== "judging");
    return [exercise.state, exercise.verdict.reason];
  };
  assert.deepEqual(await play("hold hardDrop"), ["solved", undefined]);
  round.boards = [["L.L.......", "###....###"]];
  round.queue = "OI";
  assert.deepEqual(await play("left left left left hardDrop hardDrop"), ["failed", "holes"]);
});

test("some rounds come from the player's own games", async () => {
  const pupil = newPupil();
  const [{ replay, ...game }] = JSON.parse(
    readFileSync(new URL("../samples/history-v1.json", import.meta.url)),
  ).games;
  await Promise.all([
    pupil.database.put(www.GAMES, www.idOf(game), game),
    pupil.database.put(www.REPLAYS, www.idOf(game), replay),
  ]);
  const rounds = await Promise.all([3, 6, 9, 12].map((seed) => pupil.source.deal({ id: "lines" }, seed)));
  assert.ok(rounds.some(({ round }) => round.mined.isOwn));
});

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
      assert.equal((await playAnswer({ goal }, await deal({ goal }, seed), 0)).state, "solved", goal);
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
