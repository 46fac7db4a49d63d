// Carries a database's writes to other tabs, and past the closing of this one.

/** @import { Database } from "./database.js" */

const JOURNALS = /^journal-\w+$/;
/** In characters. More would crowd out the settings, and the host page's own data. */
const LONGEST = 1_000_000;
/** Says that the database is worth waiting for. */
export const IN_USE = { name: "database", version: 1 };

/**
 * A closing page cannot wait for IndexedDB, so while it is out of sight it also keeps its unsaved rows in localStorage.
 * Whichever tab finds them there stores them.
 * @param {Database} database
 * @param {import("./store.js").Store} store one of its own
 * @param {EventTarget & { document: { hidden: boolean } }} window
 * @param {AbortSignal} signal
 * @returns {Promise<unknown>} resolves once earlier pages' rows are in
 */
export function keepJournal(database, store, window, signal) {
  const own = { name: `journal-${Math.random().toString(36).slice(2)}`, version: 1 };
  let isLeaving = false;
  let isRefused = false;
  /** @type {BroadcastChannel | undefined} */
  let channel;

  function note() {
    const rows = isRefused ? [] : [...database.unsaved.values()];
    const isKept = store.textOf(own.name) !== null;
    if (!isKept && !isLeaving && !window.document.hidden && !database.problem) return;
    let room = LONGEST;
    const latest = rows.reverse().filter((row) => (room -= JSON.stringify(row).length) > 0);
    if (latest.length > 0) store.attempt(own, { rows: latest });
    else if (isKept) store.remove(own.name);
  }

  async function recover() {
    for (const name of store.names(JOURNALS).filter((each) => each !== own.name)) {
      try {
        await database.restore(store.read({ ...own, name })?.rows ?? []);
        store.remove(name);
        note();
      } catch {
        store.setAside(name);
      }
    }
  }

  /** @param {string} type @param {(event: Event) => unknown} listener */
  const on = (type, listener) => window.addEventListener(type, listener, { signal });
  on("pagehide", () => ((isLeaving = true), note()));
  on("visibilitychange", note);
  on("pageshow", (event) => ((isLeaving = false), Object(event).persisted && database.refresh()));
  database.problems.add(signal, note);
  database.writes.add(signal, (prefixes, isStored) => {
    note();
    if (isStored) channel?.postMessage(prefixes);
    if (!store.read(IN_USE)) store.attempt(IN_USE, {});
  });

  return database.connection.then((connection) => {
    isRefused = !connection;
    if (isRefused) return;
    channel = Object.assign(new BroadcastChannel("stackwell"), {
      onmessage: (/** @type {MessageEvent} */ { data }) => database.refresh(data),
    });
    signal.addEventListener("abort", () => channel?.close());
    store.follow(window, signal);
    // Two tabs that are both refused would pass the same rows to and fro.
    store.watch({ name: "journal" }, signal, () => database.problem || recover());
    return recover();
  });
}
