import { Listeners } from "../base/lifetime.js";

/** @typedef {"blocked" | "full" | "set-aside"} StorageProblem */
/** @typedef {Record<string, any>} Stored */

/** An element shares the host page's store. */
const PREFIX = "stackwell:";

/** The `storage` event reaches other tabs only, so this tells the elements on this page. @type {Listeners<[Store, string]>} */
const neighbours = new Listeners();

/** The one owner of what is stored: versioned JSON in localStorage or, where that fails, in memory. */
export class Store {
  /** What could not be written. @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** Keys whose stored value could not be moved away, and so must not be written. @type {Set<string>} */
  #locked = new Set();
  /** @type {Listeners<[name?: string]>} */
  #watchers = new Listeners();
  #storage;

  /**
   * @param {(problem: StorageProblem, name: string) => void} report
   * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem"> | void} storage without one, all stays in memory
   */
  constructor(report, storage = () => localStorage) {
    this.report = report;
    this.#storage = storage;
  }

  /** Hears what other tabs and elements store, until the signal aborts. @param {EventTarget} window @param {AbortSignal} signal */
  follow(window, signal) {
    /** @param {string} [name] */
    const hear = (name) => {
      if (name && !this.#locked.has(name)) this.#unsaved.delete(name);
      this.#watchers.tell(name);
    };
    /** @param {Event} event */
    function onStorage(event) {
      const { key } = /** @type {StorageEvent} */ (event);
      if (key === null || key.startsWith(PREFIX)) hear(key?.slice(PREFIX.length));
    }
    window.addEventListener("storage", onStorage, { signal });
    // A page that Back or Forward brings out of the cache has missed its events.
    window.addEventListener("pageshow", (event) => Object(event).persisted && hear(), { signal });
    neighbours.add(signal, (writer, name) => writer !== this && queueMicrotask(() => hear(name)));
  }

  /** Tells of changes made elsewhere to the values whose names begin so. @param {string} start @param {AbortSignal} signal @param {() => unknown} watcher */
  watch(start, signal, watcher) {
    this.#watchers.add(signal, (name = start) => name.startsWith(start) && watcher());
  }

  /**
   * A value that is unreadable, or from another version, is set aside and reads as absent.
   * @param {string} name
   * @param {number} version
   * @returns {Stored | null}
   */
  read(name, version) {
    const text = this.#get(name);
    if (text === null) return null;
    try {
      const value = JSON.parse(text);
      if (value.version === version) return value;
    } catch {
      // Handled below, like a version that we don't know.
    }
    this.setAside(name);
    return null;
  }

  /** What is refused lasts for this visit, and is reported. @param {string} name @param {number} version @param {object} value */
  write(name, version, value) {
    const problem = this.#set(name, JSON.stringify({ ...value, version }));
    if (problem) this.report(problem, name);
  }

  /** Changes what is stored now, so that another tab's change is kept. @param {string} name @param {number} version @param {(stored: Stored) => Stored} changesTo */
  update(name, version, changesTo) {
    const stored = this.read(name, version) ?? {};
    this.write(name, version, { ...stored, ...changesTo(stored) });
  }

  /**
   * Writes all of these or none, and reports nothing.
   * @param {[name: string, version: number, value: object][]} values
   * @returns {(() => void) | undefined} what takes them back, if they were written
   */
  attempt(values) {
    const before = values.map(([name]) => /** @type {const} */ ([name, this.#get(name)]));
    const takeBack = () => [...before].reverse().forEach(([name, text]) => this.#set(name, text));
    const isWritten = values.every(
      ([name, version, value]) => !this.#set(name, JSON.stringify({ ...value, version })),
    );
    return isWritten ? takeBack : void takeBack();
  }

  /** @param {string} name */
  remove(name) {
    this.#set(name, null);
  }

  /** Moves a value to a key of its own, where nothing will overwrite it. @param {string} name */
  setAside(name) {
    let slot = 1;
    while (this.#get(`${name}:aside:${slot}`) !== null) slot++;
    if (this.#set(`${name}:aside:${slot}`, this.#get(name))) this.#locked.add(name);
    this.#set(name, null);
    this.report("set-aside", name);
  }

  /** Whether the browser keeps the store from this page altogether. */
  get isBlocked() {
    try {
      return !this.#storage();
    } catch {
      return true;
    }
  }

  /** @param {string} name */
  #get(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name) ?? null;
    try {
      return this.#storage()?.getItem(PREFIX + name) ?? null;
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {string | null} text @returns {StorageProblem | undefined} */
  #set(name, text) {
    this.#unsaved.set(name, text);
    if (this.#locked.has(name)) return "full";
    try {
      const storage = this.#storage();
      if (!storage) return "blocked";
      if (text === null) storage.removeItem(PREFIX + name);
      else storage.setItem(PREFIX + name, text);
    } catch (error) {
      return Object(error).name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.#unsaved.delete(name);
    neighbours.tell(this, name);
  }
}
