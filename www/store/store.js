import { Listeners } from "../base/lifetime.js";

/** @import { Stored } from "./documents.js" */
/** @typedef {"blocked" | "full" | "set-aside"} StorageProblem */
/** @typedef {{ name: string, version: number }} Key */

/** An element shares the host page's store. */
const PREFIX = "stackwell:";

/** The `storage` event reaches other tabs only, so this tells the elements on this page. @type {Listeners<[Store, string]>} */
const neighbours = new Listeners();

/** @param {unknown} error @returns {StorageProblem} */
export const problemOf = (error) => (Object(error).name === "QuotaExceededError" ? "full" : "blocked");

/** What is small and is needed at once: versioned JSON in localStorage or, where that fails, in memory. */
export class Store {
  /** What could not be written. @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** Keys whose stored value could not be moved away, and so must not be written. @type {Set<string>} */
  #locked = new Set();
  /** @type {Listeners<[name?: string]>} */
  #watchers = new Listeners();
  #storage;

  /**
   * @param {(problem: StorageProblem, name: string) => void} [report]
   * @param {() => Storage} [storage]
   */
  constructor(report = () => {}, storage = () => localStorage) {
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

  /** Tells of changes made elsewhere to the values whose names begin so. @param {{ name: string }} key @param {AbortSignal} signal @param {() => unknown} watcher */
  watch({ name: start }, signal, watcher) {
    this.#watchers.add(signal, (name = start) => name.startsWith(start) && watcher());
  }

  /** The stored names that match. @param {RegExp} pattern */
  names(pattern) {
    try {
      const ours = Object.keys(this.#storage()).filter((key) => key.startsWith(PREFIX));
      return ours.map((key) => key.slice(PREFIX.length)).filter((name) => pattern.test(name));
    } catch {
      return [];
    }
  }

  /** A value that is unreadable, or from another version, is set aside and reads as absent. @param {Key} key @returns {Stored | null} */
  read({ name, version }) {
    const text = this.textOf(name);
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

  /** What is refused lasts for this visit, and is reported. @param {Key} key @param {object} value */
  write(key, value) {
    const problem = this.attempt(key, value);
    if (problem) this.report(problem, key.name);
  }

  /** Like `write`, but leaves the telling to the caller. @param {Key} key @param {object} value */
  attempt({ name, version }, value) {
    return this.#set(name, JSON.stringify({ ...value, version }));
  }

  /** Changes what is stored now, so that another tab's change is kept. @param {Key} key @param {(stored: Stored) => Stored} changesTo */
  update(key, changesTo) {
    const stored = this.read(key) ?? {};
    this.write(key, { ...stored, ...changesTo(stored) });
  }

  /** @param {string} name */
  remove(name) {
    this.#set(name, null);
  }

  /** Moves a value to a key of its own, where nothing will overwrite it. @param {string} name */
  setAside(name) {
    let slot = 1;
    while (this.textOf(`${name}:aside:${slot}`) !== null) slot++;
    if (this.#set(`${name}:aside:${slot}`, this.textOf(name))) this.#locked.add(name);
    this.#set(name, null);
    this.report("set-aside", name);
  }

  /** @param {string} name */
  textOf(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name) ?? null;
    try {
      return this.#storage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {string | null} text @returns {StorageProblem | undefined} */
  #set(name, text) {
    this.#unsaved.set(name, text);
    if (this.#locked.has(name)) return "full";
    try {
      if (text === null) this.#storage().removeItem(PREFIX + name);
      else this.#storage().setItem(PREFIX + name, text);
    } catch (error) {
      return problemOf(error);
    }
    this.#unsaved.delete(name);
    neighbours.tell(this, name);
  }
}
