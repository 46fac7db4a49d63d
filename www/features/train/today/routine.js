// Plans a day's routine, and reads how far it has got from what the player has done since. It knows no DOM.
import { SKILLS } from "../../../engine/tables.js";
import { load, planRoutine, streakOf } from "../../../engine/training.js";
import { dueBlunders, momentsOf } from "../../../game/blunders.js";
import { GAMES, gamesTagged } from "../../../play/history.js";
import { ROUTINES, holdDrills, progressIn } from "../stored.js";

/** @import { Database } from "../../../store/database.js" */
/** @import { Planned, Routine } from "../stored.js" */
/** @typedef {Planned & { done: number, wins: number, isDone: boolean, left: { game: import("../../../play/history.js").Played, index: number }[] }} Standing for a match, `done` counts rounds */

/** A player's attack is that of so many rounds, of each kind. */
const ROUNDS_MEASURED = 10;
const MOST_MISTAKES = 20;

/** Must have resolved before the functions below are called. @param {Database} database */
export const prepare = (database) => Promise.all([holdDrills(database), load()]);

/** @param {Database} database */
export const skillsIn = (database) => SKILLS.map((id) => progressIn(database, id));

/** A minute, in the latest versus rounds here or on TETR.IO. @param {Database} database */
export async function attackOf(database) {
  const kinds = ["versus", "all-spin-versus", "tetrio-versus"];
  const lists = await Promise.all(
    kinds.map((kind) => gamesTagged(database, `kind ${kind}`, ROUNDS_MEASURED)),
  );
  const rounds = lists
    .flat()
    .sort((one, other) => other.date - one.date)
    .slice(0, 2 * ROUNDS_MEASURED);
  const time = rounds.reduce((sum, game) => sum + game.time, 0);
  return time > 0 ? (60_000 * rounds.reduce((sum, { attack = 0 }) => sum + attack, 0)) / time : undefined;
}

/** @param {Database} database @param {number} day */
export const routineOn = (database, day) => database.held(ROUTINES).get(String(day));

/** @param {Database} database @param {number} day @param {Routine} routine */
export const keepRoutine = (database, day, routine) => database.put(ROUTINES, String(day), routine);

/** @param {Database} database @param {number} day */
export function streakOn(database, day) {
  const finished = [...database.held(ROUTINES)].filter(([, { isDone }]) => isDone);
  return streakOf(
    finished.map(([id]) => Number(id)),
    day,
  );
}

/** @param {Database} database @param {number} day @param {number} minutes @returns {Promise<Routine>} */
export async function plan(database, day, minutes) {
  // One that was tried earlier today would look done before the routine began.
  const due = (await dueBlunders(database, day)).filter(({ game, index }) => game.triedOn?.[index] !== day);
  const moments = (await momentsOf(database, due.slice(0, MOST_MISTAKES))).map(({ id, index }) => ({
    id,
    index,
  }));
  const steps = planRoutine(minutes, skillsIn(database), moments.length, await attackOf(database)).map(
    (step) => ({
      ...step,
      ...(step.id && { before: progressIn(database, step.id) }),
      ...(step.kind === "mistakes" && { moments: moments.slice(0, step.count) }),
    }),
  );
  return { minutes, startedAt: Date.now(), steps, isDone: false };
}

/** @param {Database} database @param {number} day @param {Routine} routine @param {Planned} step @returns {Promise<Standing>} */
async function standingOf(database, day, { startedAt }, step) {
  const { id, before, moments, partner, count, isSkipped = false } = step;
  if (moments) {
    const found = await Promise.all(
      moments.map(async ({ id, index }) => ({ game: await database.get(GAMES, id), index })),
    );
    const kept = found.flatMap(({ game, index }) => (game ? [{ game, index }] : []));
    const left = kept.filter(({ game, index }) => (game.triedOn?.[index] ?? 0) < day);
    const wins = kept.filter((each) => !left.includes(each) && each.game.blunders?.[each.index]).length;
    return { ...step, done: count - left.length, wins, left, isDone: isSkipped || left.length === 0 };
  }
  if (id && before) {
    const { tries, wins } = progressIn(database, id);
    const done = tries - before.tries;
    return { ...step, done, wins: wins - before.wins, left: [], isDone: isSkipped || done >= count };
  }
  const rounds = (await gamesTagged(database, `partner ${partner}`, 4 * count)).filter(
    ({ date }) => date >= startedAt,
  );
  const wins = rounds.filter(({ isWon }) => isWon).length;
  return {
    ...step,
    done: rounds.length,
    wins,
    left: [],
    isDone: isSkipped || Math.max(wins, rounds.length - wins) >= count,
  };
}

/** Each step as it stands. A routine that is now over is kept as finished, unless all of it was skipped. @param {Database} database @param {number} day @param {Routine} routine */
export async function standingsOf(database, day, routine) {
  const steps = await Promise.all(routine.steps.map((step) => standingOf(database, day, routine, step)));
  const isDone = steps.every((step) => step.isDone) && steps.some(({ isSkipped }) => !isSkipped);
  if (isDone && !routine.isDone) keepRoutine(database, day, { ...routine, isDone });
  return steps;
}
