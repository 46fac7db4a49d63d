// A whole profile as plain data: what a backup holds, and what a migration brings. It knows no document by name.
import { ROWS, change, prefixOf, rowOf } from "./rows.js";
import { problemOf } from "./store.js";

/** @import { Database } from "./database.js" */
/** @import { Collection, Document, Former, Local } from "./documents.js" */
/** @import { Row } from "./rows.js" */
/** @import { Store } from "./store.js" */
/** @typedef {[id: string, value: any]} Entry of a collection, or a field of a local document */
/** @typedef {Map<Document, Entry[]>} Profile */

/** @param {Document} document @returns {document is Local} */
export const isLocal = (document) => "carries" in document;

/** Those that another profile can take, as it takes them. @param {Document} document @param {any[]} entries @returns {Entry[]} */
export const soundEntries = (document, entries) =>
  entries.flatMap((entry) => {
    const [id, value] = Array.isArray(entry) ? entry : [];
    if (typeof id !== "string" || value === undefined) return [];
    if (isLocal(document)) return document.carries(id, value) ? [[id, value]] : [];
    const portable = !document.accepts(value)
      ? undefined
      : document.portable
        ? document.portable(value)
        : value;
    return portable === undefined ? [] : [[id, portable]];
  });

/** @param {Store} store @param {Local} document */
const carried = (store, document) => soundEntries(document, Object.entries(store.read(document) ?? {}));

/** All that is kept, with what could not be stored. @param {{ store: Store, database: Database }} places @param {Document[]} documents @returns {Promise<Profile>} */
export async function gather({ store, database }, documents) {
  const entriesOf = async (/** @type {Document} */ document) =>
    isLocal(document) ? carried(store, document) : soundEntries(document, await database.list(document));
  const all = await Promise.all(documents.map(entriesOf));
  return new Map(documents.map((document, index) => [document, all[index]]));
}

/** Its entries have yet to be checked. @param {Former} old @param {Document[]} documents @returns {Promise<Profile>} */
export async function migrated(old, documents) {
  /** @type {Profile} */
  const profile = new Map();
  for (const document of documents) {
    const found = await document.migrate?.(old);
    if (found)
      profile.set(document, isLocal(document) ? Object.entries(found) : /** @type {Entry[]} */ (found));
  }
  return profile;
}

/** A local document's fields once it has taken in these. @param {Store} store @param {Local} document @param {Entry[]} entries @param {boolean} prefersTheirs */
export const mergedFields = (store, document, entries, prefersTheirs) =>
  document.merge(Object.fromEntries(carried(store, document)), Object.fromEntries(entries), prefersTheirs);

/** @param {Store} store @param {Profile} profile @param {boolean} prefersTheirs @returns {Local[]} those that could not be stored */
export function mergeLocals(store, profile, prefersTheirs) {
  return [...profile.keys()].filter(isLocal).filter((document) => {
    const ours = carried(store, document);
    const merged = mergedFields(store, document, profile.get(document) ?? [], prefersTheirs);
    if (JSON.stringify(merged) === JSON.stringify(Object.fromEntries(ours))) return false;
    // What no backup carries, such as a seat's secret, stays.
    const kept = { ...store.read(document) };
    for (const [field] of ours) delete kept[field];
    return store.attempt(document, { ...kept, ...merged });
  });
}

/** @param {Profile} profile @param {boolean} prefersTheirs @param {(key: string) => Promise<Row | undefined>} read @returns {Promise<{ row: Row, isNew: boolean }[]>} those that differ from ours */
async function mergedRows(profile, prefersTheirs, read) {
  /** @param {Collection} collection @param {Entry} entry */
  async function merge(collection, [id, theirs]) {
    const ours = (await read(prefixOf(collection) + id))?.value;
    const isOurs = ours !== undefined && collection.accepts(ours);
    const value = isOurs ? collection.merge(ours, theirs, prefersTheirs) : theirs;
    return JSON.stringify(value) === JSON.stringify(ours)
      ? []
      : [{ row: rowOf(collection, id, value), isNew: !isOurs }];
  }
  const merging = [...profile].flatMap(([document, entries]) =>
    isLocal(document) ? [] : entries.map((entry) => merge(document, entry)),
  );
  return (await Promise.all(merging)).flat();
}

/**
 * Merges a profile's collections into ours in one transaction: all of them, or none.
 * @param {Database} database
 * @param {Profile} profile
 * @param {{ prefersTheirs?: boolean, once?: Row }} how `once` is stored with it, and nothing is merged if it is there already
 * @returns {Promise<{ added: string[] } | { problem: import("./store.js").StorageProblem }>}
 */
export async function mergeCollections(database, profile, { prefersTheirs = false, once }) {
  const connection = await database.connection;
  if (!connection) return { problem: "blocked" };
  const transaction = connection.transaction(ROWS, "readwrite", { durability: "strict" });
  const { store } = transaction;
  const failure = transaction.done.then(() => undefined, problemOf);
  const isDone = once && (await store.get(once.key))?.value === once.value;
  const read = async (/** @type {string} */ key) => database.unsaved.get(key) ?? store.get(key);
  const merged = isDone ? [] : await mergedRows(profile, prefersTheirs, read);
  const written = merged.map(({ row }) => row);
  change(store, once ? [...written, once] : written);
  const problem = await failure;
  if (problem) return { problem };
  // What was refused before must not hide or undo what has been merged.
  for (const { key } of written) database.unsaved.delete(key);
  const prefixes = [...profile.keys()].map(prefixOf);
  database.writes.tell(prefixes, true);
  await database.refresh(prefixes);
  return { added: merged.flatMap(({ row, isNew }) => (isNew ? row.key : [])) };
}

/** Shows a profile's collections for this visit, without storing them. @param {Database} database @param {Profile} profile */
export async function lendCollections(database, profile) {
  const connection = await database.connection;
  const merged = await mergedRows(profile, false, async (key) => connection?.get(ROWS, key));
  await database.lend(merged.map(({ row }) => row));
}
