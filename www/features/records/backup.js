// What goes into a backup, and what importing one would do. It knows no DOM.
import { BESTS } from "../../engine/index.js";
import { isIntact } from "../../engine/records-archive.js";
import { GAMES, REPLAYS } from "../../play/history.js";
import {
  gather,
  isLocal,
  mergeCollections,
  mergeLocals,
  mergedFields,
  migrated,
  soundEntries,
} from "../../store/profile.js";
import { prefixOf } from "../../store/rows.js";
import { SETTINGS, SKIN, withDefaults } from "../../store/settings.js";
import { skinFrom } from "../../view/own-skin.js";
import { readBackup, writeBackup } from "./backup-format.js";
import { differ, differences } from "./differences.js";

/** @import { Document } from "../../store/documents.js" */
/** @import { Entry, Profile } from "../../store/profile.js" */
/** @typedef {Pick<import("../../ui/types.js").Context, "store" | "database" | "documents" | "settings" | "records">} Places */
/** @typedef {{ part: Document | string, count: number }} LeftOut a part that this build does not know is only a name */

/** @param {Places} context @param {number} [longest] */
export async function exportAll(context, longest) {
  // Looking brings the stored book up to date.
  void context.records.save;
  return writeBackup(await gather(context, await context.documents()), longest);
}

/** @param {string} text @param {Document[]} documents @returns {Promise<import("./backup-format.js").Fault | { found: Profile, unknown: LeftOut[] }>} */
async function contentsOf(text, documents) {
  const file = readBackup(text);
  if ("fault" in file) return file;
  if ("former" in file) return { found: await migrated(file.former, documents), unknown: [] };
  const [found, unknown] = [new Map(), /** @type {LeftOut[]} */ ([])];
  for (const [name, { version, entries }] of file.documents) {
    const document = documents.find((each) => each.name === name);
    if (document && version > document.version) return { fault: "newer" };
    if (version === document?.version) found.set(document, entries);
    else if (entries.length > 0) unknown.push({ part: name, count: entries.length });
  }
  return { found, unknown };
}

/** A file may have been edited, so these get checks that are too slow for every read. @param {Document} document @param {Entry[]} entries */
async function undamaged(document, entries) {
  if (document === REPLAYS) return entries.filter(([, replay]) => isIntact(replay));
  if (document !== SKIN) return entries;
  const skins = await Promise.all(entries.map(([, png]) => skinFrom(png).catch(() => undefined)));
  return entries.filter((_, index) => skins[index]);
}

/** What the player must agree to, other than settings. @param {Places} context @param {Profile} profile */
const replacedBy = ({ store, settings }, profile) =>
  [...profile].flatMap(([document, entries]) => {
    if (document === SKIN)
      return entries.some(([, png]) => png !== (settings.ownSkin ?? png)) ? document : [];
    if (!isLocal(document) || document === SETTINGS) return [];
    const [kept, taken] = [false, true].map((prefers) => mergedFields(store, document, entries, prefers));
    return differ(kept, taken) ? document : [];
  });

/** Checks the whole backup, and changes nothing until `take` is called. @param {Places} context @param {string} text */
export async function examine(context, text) {
  const { store, database, settings, records } = context;
  const contents = await contentsOf(text, await context.documents());
  if ("fault" in contents) return contents;
  /** @type {Profile} */
  const profile = new Map();
  const leftOut = contents.unknown;
  for (const [document, entries] of contents.found) {
    const sound = await undamaged(document, soundEntries(document, entries));
    // Without the book, no game would be in its list.
    if (document === BESTS && sound.length < entries.length)
      return { fault: /** @type {const} */ ("badRecords") };
    if (sound.length < entries.length) leftOut.push({ part: document, count: entries.length - sound.length });
    profile.set(document, sound);
  }

  /** @param {boolean} prefersTheirs settings, and other choices */
  async function take(prefersTheirs) {
    const outcome = await mergeCollections(database, profile, { prefersTheirs });
    if ("problem" in outcome) return outcome;
    const unsaved = mergeLocals(store, profile, prefersTheirs);
    void records.save;
    settings.reread(true);
    const added = [...profile.keys()].flatMap((part) => {
      const count = outcome.added.filter((key) => key.startsWith(prefixOf(part))).length;
      return count > 0 && part !== BESTS ? { part, count } : [];
    });
    const games = added.find(({ part }) => part === GAMES)?.count ?? 0;
    return { games, others: added.filter(({ part }) => part !== GAMES), unsaved };
  }
  const theirs = profile.get(SETTINGS);
  return {
    games: profile.get(GAMES)?.length ?? 0,
    changes: theirs
      ? differences(settings.values, withDefaults(mergedFields(store, SETTINGS, theirs, true)))
      : [],
    replaced: replacedBy(context, profile),
    leftOut,
    take,
  };
}
