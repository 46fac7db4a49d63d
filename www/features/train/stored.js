// The player's own drills, their progress in every drill, and their daily routines.
import { isCount } from "../../store/documents.js";

/** @import { Database } from "../../store/database.js" */
/** @import { Collection } from "../../store/documents.js" */
/** @import { Progress } from "../../engine/training.js" */

/** @type {Progress} */
const NONE = { tries: 0, wins: 0, streak: 0, best: 0, level: 1 };

/** @param {unknown} rating */
const isRating = (rating) =>
  Array.isArray(rating) && rating.length === 3 && rating.every((part) => part > 0 && part < 1e5);

/** By its text, when each was saved. @type {Collection<number>} */
export const OWN_DRILLS = {
  name: "drills",
  version: 2,
  label: ["Your drills", "自定义练习"],
  accepts: isCount,
  merge: (ours, theirs) => Math.max(ours, theirs),
  // They had no dates, but were listed newest first.
  migrate: ({ drills }) => [drills?.saved ?? []].flat().map((text, index, all) => [text, all.length - index]),
};

/** @type {Collection<Progress>} */
export const DRILL_PROGRESS = {
  name: "drill-progress",
  version: 2,
  label: ["Progress in drills", "专项练习的进度"],
  accepts: (progress) =>
    Object.keys(NONE).every((name) => isCount(progress?.[name])) && isRating(progress.rating ?? [1, 1, 1]),
  merge: (ours, theirs) => ({
    ...(theirs.tries > ours.tries ? theirs : ours),
    best: Math.max(ours.best, theirs.best),
  }),
  migrate: ({ drills }) => Object.entries(drills?.progress ?? {}),
};

/**
 * A step as it was planned, and what its progress is counted from.
 * @typedef {import("../../engine/training.js").Step & { before?: Progress, moments?: { id: string, index: number }[], isSkipped?: boolean }} Planned
 */
/** @typedef {{ minutes: number, startedAt: number, steps: Planned[], isDone: boolean }} Routine */

/** By the player's own day. @type {Collection<Routine>} */
export const ROUTINES = {
  name: "routines",
  version: 1,
  label: ["Daily routines", "每日训练"],
  accepts: (routine) =>
    [routine?.minutes, routine?.startedAt].every(isCount) &&
    Array.isArray(routine.steps) &&
    routine.steps.every((/** @type {Planned} */ step) => isCount(step?.count)),
  merge: (ours, theirs) => (theirs.isDone && !ours.isDone ? theirs : ours),
};

export const DOCUMENTS = [OWN_DRILLS, DRILL_PROGRESS, ROUTINES];

/** Must have resolved before the functions below are called. @param {Database} database */
export const holdDrills = (database) => Promise.all(DOCUMENTS.map((each) => database.hold(each)));

/** Their texts, newest first. @param {Database} database */
export const ownDrills = (database) =>
  [...database.held(OWN_DRILLS)].sort((one, other) => other[1] - one[1]).map(([text]) => text);

/** @param {Database} database @param {string} key @returns {Progress} */
export const progressIn = (database, key) => database.held(DRILL_PROGRESS).get(key) ?? NONE;

/** @param {string[]} board */
export const shapeKey = (board) => `shape:${board.join("/")}`;

/** @param {{ opener: string, number: number }} branch */
export const branchKey = ({ opener, number }) => `branch:${opener}-${number}`;

/** @param {Database} database @param {string} key @param {(before: Progress) => Partial<Progress>} changesTo */
export function changeProgress(database, key, changesTo) {
  const before = progressIn(database, key);
  database.put(DRILL_PROGRESS, key, { ...before, ...changesTo(before) });
}

/** Resolves to whether it was stored. @param {Database} database @param {string} text @param {string} [replaced] the drill that it is an edit of */
export function saveDrill(database, text, replaced) {
  if (replaced !== undefined && replaced !== text) forgetDrill(database, replaced);
  return database.put(OWN_DRILLS, text, Date.now());
}

/** @param {Database} database @param {string} text */
export const forgetDrill = (database, text) => database.put(OWN_DRILLS, text);
