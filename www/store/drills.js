// The player's own drills, and their progress in every drill.

/** @import { Store } from "./store.js" */
/** @typedef {{ tries: number, wins: number, streak: number, best: number, level: number }} Progress `best` is a streak, a combo or a time */
/** @typedef {{ saved: string[], progress: Record<string, Progress> }} Drills `saved` holds their texts, newest first */

const KEY = "drills";
const VERSION = 1;
export const MOST_SAVED = 100;
export const LONGEST_TEXT = 1500;
/** Past this, the drills that were played longest ago are forgotten. */
const MOST_PLAYED = 150;
/** @type {Progress} */
const NONE = { tries: 0, wins: 0, streak: 0, best: 0, level: 1 };

const isText = (/** @type {unknown} */ text) => typeof text === "string" && text.length <= LONGEST_TEXT;

/** One bad entry goes alone. @param {any} stored @returns {Drills} */
function tidy(stored) {
  const isProgress = (/** @type {any} */ entry) =>
    Object.keys(NONE).every((name) => Number.isSafeInteger(entry?.[name]) && entry[name] >= 0);
  const played = Object.entries(stored?.progress ?? {}).filter(
    ([key, entry]) => isText(key) && isProgress(entry),
  );
  return {
    saved: Array.isArray(stored?.saved) ? stored.saved.filter(isText) : [],
    progress: Object.fromEntries(played.slice(-MOST_PLAYED)),
  };
}

/** @param {Store} store */
export const drillsIn = (store) => tidy(store.read(KEY, VERSION));

/** @param {Store} store @param {string} key @returns {Progress} */
export const progressIn = (store, key) => ({ ...NONE, ...drillsIn(store).progress[key] });

/** @param {Store} store @param {string} key @param {(before: Progress) => Partial<Progress>} changesTo */
export function changeProgress(store, key, changesTo) {
  const { [key]: before, ...others } = drillsIn(store).progress;
  const start = { ...NONE, ...before };
  store.update(KEY, VERSION, () => ({ progress: { ...others, [key]: { ...start, ...changesTo(start) } } }));
}

/** @param {Store} store @param {string} text @returns {boolean} false if there is no room for it */
export function saveDrill(store, text) {
  const saved = [...new Set([text, ...drillsIn(store).saved])];
  const fits = saved.length <= MOST_SAVED && isText(text);
  if (fits) store.update(KEY, VERSION, () => ({ saved }));
  return fits;
}

/** @param {Store} store @param {string} text */
export const forgetDrill = (store, text) =>
  store.update(KEY, VERSION, (stored) => ({ saved: tidy(stored).saved.filter((each) => each !== text) }));

/** Adds a backup's to ours. Of two records of one drill, the longer is kept. @param {Store} store @param {unknown} backup */
export function mergeDrills(store, backup) {
  const [ours, theirs] = [drillsIn(store), tidy(backup)];
  const progress = { ...theirs.progress };
  for (const [key, own] of Object.entries(ours.progress)) {
    const other = { ...NONE, ...progress[key] };
    delete progress[key];
    progress[key] = { ...(other.tries > own.tries ? other : own), best: Math.max(own.best, other.best) };
  }
  store.update(KEY, VERSION, () => ({
    saved: [...new Set([...ours.saved, ...theirs.saved.slice(0, MOST_SAVED)])],
    progress,
  }));
}
