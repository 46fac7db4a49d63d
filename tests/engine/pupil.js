// Someone at an exercise, in Node.
import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { importEngine, play } from "./inside.js";

export const www = await importEngine("../../tests/engine/training.js");
await www.init();

const { signal } = new AbortController();
setMaxListeners(0, signal);
export const coach = www.startCoach(signal);
export const askHint = (replay, objective) =>
  coach("hint", { replay, objective, slides: false, flips: false });

/** A player with a profile of their own, in memory. */
export function newPupil(settings = {}) {
  const context = {
    page: {},
    settings: { values: www.withDefaults(settings) },
    database: new www.Database(false),
  };
  const source = new www.DrillSource(context, signal);
  return {
    ...context,
    source,
    dealer: new www.Dealer(context, signal),
    begin: async (drill, seed = 1) => new www.Exercise((await source.deal(drill, seed)).task),
    progress: (drill) => www.progressIn(context.database, www.keyOf(drill)),
  };
}

/** Taps keys, and lets the controller see what they did. */
export function press(exercise, keys) {
  for (const key of keys.split(" ")) {
    play(
      exercise.game,
      key === "sonic" ? Array(24).fill("softDrop").join(" ") : key === "down" ? "softDrop" : key,
    );
    exercise.notice();
  }
  return exercise;
}

export async function followHint(exercise) {
  await exercise.askHint(askHint);
  const { move, keys } = exercise.hint;
  assert.ok(move, `${exercise.hint.none} after ${exercise.placed} pieces`);
  return press(exercise, [...(move.hold ? ["hold"] : []), ...keys, "hardDrop"].join(" "));
}

export async function followHints(exercise, most = 20) {
  while (exercise.canPlay && exercise.placed < most) await followHint(exercise);
  await until(() => exercise.state !== "judging");
  return exercise;
}

/** Resolves once the searches that were asked for have answered. */
export async function until(isSo) {
  while (!isSo()) await new Promise(setImmediate);
}
