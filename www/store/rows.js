// How collections lie in IndexedDB: as rows of one object store, so that adding one needs no upgrade.
import { openDB } from "idb";

/** @import { Collection } from "./documents.js" */
/** @typedef {import("idb").IDBPDatabase} Connection */
/** @typedef {{ key: string, at: number, tags: string[], value?: any }} Row with no value, it asks for a deletion */

export const ROWS = "rows";

let lastStamp = 0;

/** A newer version's rows have other keys, and so are left alone. @param {Pick<Collection, "name" | "version">} collection */
export const prefixOf = ({ name, version }) => `${name}/${version}/`;

/** The value is copied as a backup would carry it. @param {Collection} collection @param {string} id @param {unknown} value @returns {Row} */
export function rowOf(collection, id, value) {
  const prefix = prefixOf(collection);
  const row = { key: prefix + id, at: (lastStamp = Math.max(Date.now(), lastStamp + 1)), tags: [] };
  if (value === undefined) return row;
  const tags = collection.tags?.(value).flatMap((tag) => (tag ? prefix + tag : [])) ?? [];
  return { ...row, tags, value: JSON.parse(JSON.stringify(value)) };
}

/** Undefined where the browser refuses. @param {() => void} onClose @returns {Promise<Connection | undefined>} */
export async function connect(onClose) {
  try {
    /** @type {Connection} */
    const connection = await openDB("stackwell", 1, {
      upgrade: (made) =>
        made.createObjectStore(ROWS, { keyPath: "key" }).createIndex("tags", "tags", { multiEntry: true }),
      blocking: () => (connection.close(), onClose()),
      terminated: onClose,
    });
    return connection;
  } catch {
    return undefined;
  }
}

/** The highest keys first. @param {Connection} connection @param {string} prefix @param {string | undefined} tag @param {number} limit @returns {Promise<Row[]>} */
export async function readRows(connection, prefix, tag, limit) {
  const { store } = connection.transaction(ROWS);
  const source = tag ? store.index("tags") : store;
  // "0" is the character after "/".
  const range = tag ? prefix + tag : IDBKeyRange.bound(prefix, `${prefix.slice(0, -1)}0`, false, true);
  if (limit === Infinity) return (await source.getAll(range)).reverse();
  const rows = [];
  let cursor = await source.openCursor(range, "prev");
  while (cursor && rows.push(cursor.value) < limit) cursor = await cursor.continue();
  return rows;
}

/** All or none. @param {Connection} connection @param {Row[]} rows @param {IDBTransactionDurability} durability */
export function writeRows(connection, rows, durability) {
  const transaction = connection.transaction(ROWS, "readwrite", { durability });
  const { store, done } = transaction;
  change(store, rows);
  // Without this, the commit waits for a reply that a closing page never gets.
  transaction.commit();
  return done;
}

/**
 * Only the transaction can be waited for: it alone knows the cause of a failure, and at the quota Chromium leaves
 * some requests without any answer.
 * @param {import("idb").IDBPObjectStore<any, ["rows"], "rows", "readwrite">} store
 * @param {Row[]} rows
 */
export function change(store, rows) {
  for (const row of rows) (row.value === undefined ? store.delete(row.key) : store.put(row)).catch(() => {});
}
