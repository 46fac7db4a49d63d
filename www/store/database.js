import { Listeners } from "../base/lifetime.js";
import { ASIDE } from "./documents.js";
import { ROWS, connect, prefixOf, readRows, rowOf, writeRows } from "./rows.js";
import { problemOf } from "./store.js";

/** @import { Collection } from "./documents.js" */
/** @import { Connection, Row } from "./rows.js" */
/** @import { StorageProblem } from "./store.js" */

/** Whatever grows: in IndexedDB or, where that fails, in memory. Writes show at once, and are stored soon after. */
export class Database {
  /** Why the rows that wait were refused. @type {StorageProblem | undefined} */
  problem;
  /** @type {Listeners<[StorageProblem]>} */
  problems = new Listeners();
  /** Told which collections this page has written, or is about to. @type {Listeners<[prefixes: string[], isStored: boolean]>} */
  writes = new Listeners();
  /** Rows that are on their way, or were refused. @type {Map<string, Row>} */
  unsaved = new Map();
  /** Rows that are safe elsewhere, and only shown here. @type {Map<string, Row>} */
  #lent = new Map();
  /** @type {Map<string, { collection: Collection, values: Map<string, any>, loaded: Promise<void>, isLoaded: boolean }>} */
  #held = new Map();
  /** @type {Listeners<[prefixes: string[]]>} */
  #watchers = new Listeners();
  /** @type {{ rows: Row[], isFleeting: boolean, written: Promise<boolean> } | undefined} */
  #batch;
  /** @type {Promise<Connection | undefined> | undefined} */
  #connection;

  /** @param {boolean} isStored otherwise it keeps all in memory */
  constructor(isStored) {
    if (!isStored) this.#connection = Promise.resolve(undefined);
  }

  /** One that the browser has closed is opened again. */
  get connection() {
    return (this.#connection ??= connect(() => (this.#connection = undefined)));
  }

  /** @template Value @param {Collection<Value>} collection @param {string} id @returns {Promise<Value | undefined>} */
  async get(collection, id) {
    const key = prefixOf(collection) + id;
    const stored = await (await this.connection)?.get(ROWS, key);
    const value = (this.unsaved.get(key) ?? this.#lent.get(key) ?? stored)?.value;
    return collection.accepts(value) ? value : undefined;
  }

  /**
   * Ids and values, the highest id first.
   * @template Value
   * @param {Collection<Value>} collection
   * @param {string} [tag]
   * @param {number} [limit]
   * @returns {Promise<[string, Value][]>}
   */
  async list(collection, tag, limit = Infinity) {
    const [prefix, connection] = [prefixOf(collection), await this.connection];
    const stored = connection ? await readRows(connection, prefix, tag, limit) : [];
    const all = [...stored, ...this.#lent.values(), ...this.unsaved.values()];
    return [...new Map(all.map((row) => [row.key, row])).values()]
      .filter(({ key, tags }) => key.startsWith(prefix) && (!tag || tags.includes(prefix + tag)))
      .filter(({ value }) => value !== undefined && collection.accepts(value))
      .sort((one, other) => (one.key < other.key ? 1 : -1))
      .slice(0, limit)
      .map(({ key, value }) => [key.slice(prefix.length), value]);
  }

  /** Keeps a whole collection in memory from now on, for `held`. @param {Collection} collection */
  hold(collection) {
    return this.#holding(collection).loaded;
  }

  /** By id. Until `hold` has resolved, it lacks what was stored before. @template Value @param {Collection<Value>} collection @returns {ReadonlyMap<string, Value>} */
  held(collection) {
    return this.#holding(collection).values;
  }

  /** @param {Collection} collection */
  isHeld(collection) {
    return this.#holding(collection).isLoaded;
  }

  /** @param {Collection} collection */
  #holding(collection) {
    const prefix = prefixOf(collection);
    const holding = this.#held.get(prefix) ?? {
      collection,
      values: new Map(),
      loaded: Promise.resolve(),
      isLoaded: false,
    };
    if (!this.#held.has(prefix)) {
      this.#held.set(prefix, holding);
      holding.loaded = this.refresh([prefix]);
    }
    return holding;
  }

  /** Reads these collections again, or all that are held. @param {string[]} [prefixes] */
  async refresh(prefixes = [...this.#held.keys()]) {
    const reading = prefixes.map(async (prefix) => {
      const holding = this.#held.get(prefix);
      if (holding)
        Object.assign(holding, { values: new Map(await this.list(holding.collection)), isLoaded: true });
    });
    await Promise.all(reading).catch(() => this.problems.tell("blocked"));
    this.#watchers.tell(prefixes);
  }

  /** Tells of changes, here or in another tab. @param {Collection} collection @param {AbortSignal} signal @param {() => unknown} watcher */
  watch(collection, signal, watcher) {
    this.#watchers.add(signal, (prefixes) => prefixes.includes(prefixOf(collection)) && watcher());
  }

  /**
   * Writes that are made together are stored together. Resolves to whether they were.
   * @template Value
   * @param {Collection<Value>} collection
   * @param {string} id
   * @param {Value} [value] without one, deletes
   */
  put(collection, id, value) {
    const row = rowOf(collection, id, value);
    const values = this.#held.get(prefixOf(collection))?.values;
    if (value === undefined) values?.delete(id);
    else values?.set(id, row.value);
    return this.#queue(row, collection.isFleeting);
  }

  /** Keeps what could not be read, and tells the player. @param {string} name @param {unknown} value */
  setAside(name, value) {
    this.problems.tell("set-aside");
    return this.put(ASIDE, `${Date.now()} ${name}`, value);
  }

  /** Shows rows that could not be stored. @param {Row[]} rows */
  lend(rows) {
    for (const row of rows) this.#lent.set(row.key, row);
    return this.refresh();
  }

  /** Writes rows that have waited, unless a later value has been stored since. @param {Row[]} rows */
  async restore(rows) {
    const connection = await this.connection;
    if (!connection) return;
    const stored = await Promise.all(rows.map(({ key }) => connection.get(ROWS, key)));
    this.#forget(rows);
    const latest = rows.filter(({ key, at }, index) => !this.unsaved.has(key) && !(stored[index]?.at > at));
    await Promise.all(latest.map((row) => this.#queue(row)));
    await this.refresh();
  }

  /** A later write to the same key still waits. @param {Row[]} rows */
  #forget(rows) {
    for (const row of rows) if (this.unsaved.get(row.key) === row) this.unsaved.delete(row.key);
  }

  /** @param {Row} row @param {boolean} [isFleeting] */
  #queue(row, isFleeting = false) {
    this.unsaved.set(row.key, row);
    this.#lent.delete(row.key);
    this.#batch ??= { rows: [], isFleeting, written: Promise.resolve().then(() => this.#write()) };
    this.#batch.rows.push(row);
    this.#batch.isFleeting &&= isFleeting;
    return this.#batch.written;
  }

  async #write() {
    const { rows = [], isFleeting } = this.#batch ?? {};
    const prefixes = [...new Set(rows.map(({ key }) => `${key.split("/", 2).join("/")}/`))];
    this.#batch = undefined;
    this.writes.tell(prefixes, false);
    queueMicrotask(() => this.#watchers.tell(prefixes));
    try {
      const connection = await this.connection;
      // With nothing stored, there is nothing for a deletion to hide.
      if (!connection) this.#forget(rows.filter(({ value }) => value === undefined));
      if (!connection) throw new Error("there is no database");
      await writeRows(connection, rows, isFleeting ? "relaxed" : "strict");
    } catch (error) {
      this.problems.tell((this.problem = problemOf(error)));
      return false;
    }
    this.#forget(rows);
    this.writes.tell(prefixes, true);
    if (!this.problem) return true;
    // There may be room again.
    this.problem = undefined;
    await this.restore([...this.unsaved.values()]).catch(() => {});
    return true;
  }
}
