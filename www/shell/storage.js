// The one database that every element on a page shares, and what must happen before a screen uses it.
import { BESTS, init } from "../engine/index.js";
import { downloaded, once } from "../engine/module.js";
import { Database } from "../store/database.js";
import { FORMER_KEYS } from "../store/documents.js";
import { IN_USE, keepJournal } from "../store/journal.js";
import { SAVED_GAMES } from "../store/saved-games.js";
import { SKIN } from "../store/settings.js";
import { Store } from "../store/store.js";

/** A database that takes longer to open must not keep anyone from playing. */
const PATIENCE_MS = 3000;

export const database = new Database(true);
const store = new Store((problem) => database.problems.tell(problem));

const connected = once(() =>
  Promise.race([
    database.connection.then(() => true),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false)),
  ]),
);
const recovered = once(() => keepJournal(database, new Store(), window, new AbortController().signal));

/** @param {import("./features.js").Features} features */
async function prepare(features) {
  await recovered();
  const names = store.names(FORMER_KEYS);
  if (names.length > 0) {
    const parts = Promise.all([import("../store/move.js"), features.documents(), init()]);
    const [{ moveIn }, documents] = await downloaded("the reader of earlier saves", parts);
    await moveIn({ store, database }, names, documents);
  }
  await Promise.all([SAVED_GAMES, BESTS, SKIN].map((collection) => database.hold(collection)));
}

/** @type {(() => Promise<void>) | undefined} */
let prepared;

/**
 * Resolves once the saved games, the bests and the skin are at hand.
 * @param {import("./features.js").Features} features
 * @param {boolean} isTitle which a newcomer is shown at once
 */
export async function openStorage(features, isTitle) {
  const preparing = (prepared ??= once(() => prepare(features)))();
  // Whichever screen waits for it reports a failure.
  preparing.catch(() => {});
  const isNewcomer = !store.read(IN_USE) && store.names(FORMER_KEYS).length === 0;
  if (!(isTitle && isNewcomer) && (await connected())) await preparing;
}
