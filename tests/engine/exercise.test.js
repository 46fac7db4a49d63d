import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { play } from "./inside.js";
import { askHint, coach, followHint, followHints, newPupil, press, until, www } from "./pupil.js";

const BARS = { board: "xxx....xxx/xxx....xxx", goal: "perfect-clear", queue: "II,*p3" };
const WRONG = "cw left left left left hardDrop";
const score = (pupil, drill = BARS) => `${pupil.progress(drill).wins}/${pupil.progress(drill).tries}`;
const solve = (exercise) => press(exercise, "hardDrop hardDrop");

/** As a reload does: through JSON, into a new controller. */
function reloaded({ task, game, kept }) {
  const again = new www.Exercise(task);
  again.restore(game.replay(), JSON.parse(JSON.stringify(kept)));
  return again;
}

test("a first try counts once, however often it is played again", async () => {
  const pupil = newPupil();
  const exercise = await pupil.begin(BARS);
  exercise.retry();
  assert.deepEqual([solve(exercise).state, score(pupil)], ["solved", "1/1"]);
  exercise.retry();
  solve(reloaded(solve(exercise)));
  assert.equal(score(pupil), "1/1");
});

const WAYS_OUT = {
  retry: (exercise) => exercise.retry(),
  undo: (exercise) => exercise.undo(0),
  "the answer": (exercise) => (exercise.showAnswer(0), exercise.retry()),
  leaving: (exercise) => (exercise.giveUp(), exercise.retry()),
};
for (const [name, wayOut] of Object.entries(WAYS_OUT)) {
  test(`a wrong piece and then ${name} is a miss, at once and after a reload`, async () => {
    for (const interruption of [(exercise) => exercise, reloaded]) {
      const pupil = newPupil();
      const exercise = interruption(press(await pupil.begin(BARS), WRONG));
      wayOut(exercise);
      assert.deepEqual([solve(reloaded(exercise)).state, score(pupil)], ["solved", "0/1"]);
    }
  });
}

test("three rounds that were each taken back lower the rating, and three clean ones raise it", async () => {
  const [pupil, drill] = [newPupil(), { id: "downstack" }];
  const points = [];
  for (const [seed, isClean] of [false, false, false, true, true, true].entries()) {
    const exercise = await pupil.begin(drill, seed);
    if (!isClean) press(exercise, "hardDrop").undo(0);
    while (exercise.canPlay) {
      // Asked behind the controller's back, as a player who knows the way.
      const { move, keys } = await askHint(exercise.game.replay(), exercise.task.objective(exercise.game));
      press(exercise, [...(move.hold ? ["hold"] : []), ...keys, "hardDrop"].join(" "));
    }
    await until(() => exercise.state !== "judging");
    points.push(pupil.progress(drill).rating[0]);
  }
  const ways = points.slice(1).map((after, at) => Math.sign(after - points[at]));
  assert.deepEqual([ways, score(pupil, drill)], [[-1, -1, 1, 1, 1], "3/6"]);
});

test("a perfect clear that is lost is a miss, and play goes on", async () => {
  const pupil = newPupil();
  const exercise = press(await pupil.begin(BARS), "hardDrop");
  await until(() => exercise.verdict.reason === "possible");
  assert.equal(score(pupil), "0/0");
  await until(() => press(exercise, exercise.placed < 2 ? WRONG : "left").state === "failed");
  assert.deepEqual([exercise.canPlay, exercise.verdict.reason, score(pupil)], [true, "impossible", "0/1"]);
});

test("a hint costs the first try only if it shows a move, and one for an earlier position is dropped", async () => {
  const pupil = newPupil();
  const exercise = await pupil.begin(BARS);
  await exercise.askHint(async () => ({ none: "notFound" }));
  await assert.rejects(exercise.askHint(() => Promise.reject(new Error("offline"))));
  const asking = exercise.askHint(askHint);
  press(exercise, "hardDrop");
  await asking;
  assert.deepEqual([exercise.hint, score(pupil)], [undefined, "0/0"]);
  assert.deepEqual([(await followHint(exercise)).state, score(pupil)], ["solved", "0/1"]);
});

test("a piece off an opener's outline fails, through a reload, and undo takes it back", async () => {
  const drill = { board: "IIII....../IIII......", goal: "build", queue: "II" };
  const exercise = reloaded(press(await newPupil().begin(drill), "hardDrop"));
  assert.deepEqual([exercise.state, exercise.verdict.reason, exercise.canPlay], ["failed", "astray", false]);
  exercise.undo(0);
  assert.equal((await followHints(exercise)).state, "solved");
});

test("hints solve every hard T-spin, every opener, a long combo and every puzzle", async () => {
  const pupil = newPupil();
  for (let seed = 0; seed < 12; seed++)
    assert.equal((await followHints(await pupil.begin({ id: "t-spins", level: "6" }, seed))).state, "solved");
  for (const id of Object.keys(www.OPENERS))
    assert.equal((await followHints(await pupil.begin({ id }))).state, "solved", id);
  const well = await followHints(await pupil.begin({ id: "4-wide" }), 8);
  assert.deepEqual([well.game.state().combo, well.game.field()[110], well.game.field()[120]], [7, 8, 0]);
  well.undo(0);
  assert.deepEqual([well.placed, well.game.state().combo], [7, 6]);
  for (const puzzle of www.PUZZLES)
    assert.equal(
      (await followHints(new www.Exercise(www.puzzleTask(puzzle, pupil.settings)))).state,
      "solved",
      puzzle.id,
    );
});

test("with instant soft drop, every shape that is offered can be built", async () => {
  const [pupil, drill] = [newPupil({ instantSoftDrop: true }), { id: "pco" }];
  for (let seed = 0; seed < 40; seed++) {
    const dealt = await pupil.source.deal(drill, seed);
    for (const { index } of dealt.round.answers) {
      const { task } = await pupil.source.dealAgain(drill, { ...dealt, index });
      assert.equal(
        (await followHints(new www.Exercise(task))).state,
        "solved",
        `${dealt.round.queue} ${index}`,
      );
    }
  }
});

test("garbage that has come does not come again after a reload", async () => {
  const exercise = await newPupil().begin({ id: "pressure", attack: "60", burst: "1", gravity: "0" });
  const waitingAt = (each, time) => (each.sendAttacks(time), each.game.tick(time), each.game.state().waiting);
  assert.equal(waitingAt(exercise, 10_000), 10);
  assert.deepEqual([waitingAt(reloaded(exercise), 10_000), waitingAt(reloaded(exercise), 15_000)], [10, 15]);
});

const [{ replay: ROUND }] = JSON.parse(
  readFileSync(new URL("../samples/history-v1.json", import.meta.url)),
).games;

async function blunderDrill() {
  const moment = await www.momentOf(coach, ROUND.split("~")[0], { index: 10, kind: "better" });
  const tries = [];
  const task = { ...www.retryTask(coach, moment, () => true), record: (isWon) => tries.push(isWon) };
  const keysTo = async (cells) => {
    const { move, keys } = await askHint(moment.opening, { place: cells });
    return [...(move.hold ? ["hold"] : []), ...keys, "hardDrop"].join(" ");
  };
  const [right, wrong] = [await keysTo(moment.graded.better.cells), await keysTo(moment.graded.played.cells)];
  return { exercise: new www.Exercise(task), tries, right, wrong };
}

test("a blunder drill keeps its verdict through a reload, and a retry is no first try", async () => {
  const { exercise, tries, right, wrong } = await blunderDrill();
  press(exercise, wrong);
  await until(() => exercise.state === "failed");
  const again = reloaded(exercise);
  assert.deepEqual(
    [again.state, again.verdict],
    ["failed", exercise.verdict].map((each) => JSON.parse(JSON.stringify(each))),
  );
  again.retry();
  press(again, right);
  await until(() => again.state === "solved");
  assert.deepEqual(tries, [false]);
});

test("a right move stands, though the player moves on or reloads while it is judged", async () => {
  for (const interrupt of [(exercise) => exercise.retry(), reloaded]) {
    const { exercise, tries, right } = await blunderDrill();
    assert.equal(press(exercise, right).state, "judging");
    interrupt(exercise);
    await until(() => tries.length > 0);
    assert.equal(tries[0], true);
  }
});

test("where the keys were at fault, the hint leads to the outline, and too many keys shows the fewest", async () => {
  const game = play(new www.Game({ mode: "sprint", queue: "TI" }), "left left right");
  game.tick(5000);
  play(game, "hardDrop");
  const moment = await www.momentOf(coach, game.replay(), { index: 0, kind: "quicker" });
  const exercise = new www.Exercise(www.retryTask(coach, moment, () => true));
  press(exercise, "right left left hardDrop");
  await until(() => exercise.state === "failed");
  assert.deepEqual([exercise.verdict.reason, exercise.verdict.details.hint.keys], ["wasteful", ["left"]]);
  exercise.retry();
  await followHint(exercise);
  await until(() => exercise.state !== "judging");
  assert.equal(exercise.verdict.reason, "quicker");
});

test("a pasted fumen that was built piece by piece is its pieces, and one with a solution is its board", async () => {
  const cells = async (text) =>
    (await www.readPasted(text, false)).chosen.join("").replaceAll(".", "").length;
  assert.deepEqual([await cells("v115@vhCxOJTtBypB"), await cells("v115@RhF8DeF8NeTtJvhATsB")], [12, 12]);
});
