// Moves what the first layout kept in localStorage into the database.
import { ASIDE } from "./documents.js";
import { lendCollections, mergeCollections, migrated, soundEntries } from "./profile.js";
import { rowOf } from "./rows.js";

/** These two were text, and the rest JSON of version 1. */
const PLAIN = ["records", "replays"];
/** The text last moved. A browser that is killed can bring removed keys back, which must not undo what came after. */
const MOVED = { ...ASIDE, name: "moved" };

/**
 * Merging is idempotent, so it is safe to be cut short, or to run in two tabs. The old keys go only once all is stored.
 * @param {{ store: import("./store.js").Store, database: import("./database.js").Database }} places
 * @param {string[]} names of the old keys
 * @param {import("./documents.js").Document[]} documents
 */
export async function moveIn({ store, database }, names, documents) {
  const read = (/** @type {string} */ name) =>
    PLAIN.includes(name) ? store.textOf(name) : store.read({ name, version: 1 });
  const old = Object.fromEntries(names.sort().flatMap((name) => (read(name) ? [[name, read(name)]] : [])));
  const texts = names.map((name) => store.textOf(name));
  const found = await migrated(old, documents);
  const profile = new Map(
    [...found].map(([document, entries]) => [document, soundEntries(document, entries)]),
  );
  const isWhole = [...found].every(([document, { length }]) => profile.get(document)?.length === length);
  if (!isWhole) profile.set(ASIDE, [[`${Date.now()} first layout`, old]]);

  const outcome = await mergeCollections(database, profile, { once: rowOf(MOVED, "", JSON.stringify(old)) });
  if ("problem" in outcome) return lendCollections(database, profile);
  if (!isWhole) store.report("set-aside", "");
  // A tab of the old build may have written meanwhile. The next visit then moves it all again.
  if (names.every((name, index) => store.textOf(name) === texts[index]))
    for (const name of names) store.remove(name);
}
