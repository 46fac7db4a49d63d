// The player's own drills, and their progress in every drill.
import { isCount } from "../../store/documents.js";

/** @import { Database } from "../../store/database.js" */
/** @import { Collection } from "../../store/documents.js" */
/** @import { Progress } from "../../engine/training.js" */

/** @type {Progress} */
const NONE = { tries: 0, wins: 0, streak: 0, best: 0, level: 1 };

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
  accepts: (progress) => Object.keys(NONE).every((name) => isCount(progress?.[name])),
  merge: (ours, theirs) => ({
    ...(theirs.tries > ours.tries ? theirs : ours),
    best: Math.max(ours.best, theirs.best),
  }),
  migrate: ({ drills }) => Object.entries(drills?.progress ?? {}),
};

export const DOCUMENTS = [OWN_DRILLS, DRILL_PROGRESS];

/** Must have resolved before the functions below are called. @param {Database} database */
export const holdDrills = (database) => Promise.all(DOCUMENTS.map((each) => database.hold(each)));

/** Their texts, newest first. @param {Database} database */
export const ownDrills = (database) =>
  [...database.held(OWN_DRILLS)].sort((one, other) => other[1] - one[1]).map(([text]) => text);

/** @param {Database} database @param {string} key @returns {Progress} */
export const progressIn = (database, key) => database.held(DRILL_PROGRESS).get(key) ?? NONE;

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
