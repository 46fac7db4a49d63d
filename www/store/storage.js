/** @typedef {"unavailable" | "set-aside"} StorageProblem */

/** An element shares the host page's store. */
const PREFIX = "stackwell:";

/** Versioned JSON in localStorage. Where that fails, values are kept in memory for this visit. */
export class Store {
  /** What could not be written. @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** Keys whose stored value could not be moved away, and so must not be written. @type {Set<string>} */
  #locked = new Set();
  #report;

  /** @param {(problem: StorageProblem) => void} report */
  constructor(report) {
    this.#report = report;
  }

  /**
   * A value that is unreadable, or from another version, is set aside and reads as absent.
   * @param {string} name
   * @param {number} version
   * @returns {Record<string, unknown> | null}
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

  /** @param {string} name @param {number} version @param {object} value @returns {boolean} whether it will last */
  write(name, version, value) {
    return this.#set(name, JSON.stringify({ ...value, version }));
  }

  /** @param {string} name */
  remove(name) {
    if (this.#get(name) !== null) this.#set(name, null);
  }

  /** Moves a value to a key of its own, where nothing will overwrite it. @param {string} name */
  setAside(name) {
    let slot = 1;
    while (this.#get(`${name}:aside:${slot}`) !== null) slot++;
    if (!this.#set(`${name}:aside:${slot}`, this.#get(name))) this.#locked.add(name);
    this.#set(name, null);
    this.#report("set-aside");
  }

  /** @param {string} name */
  #get(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name) ?? null;
    try {
      return localStorage.getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {string | null} text */
  #set(name, text) {
    this.#unsaved.set(name, text);
    try {
      if (!this.#locked.has(name)) {
        if (text === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, text);
        return this.#unsaved.delete(name);
      }
    } catch {
      // Forbidden or full.
    }
    this.#report("unavailable");
    return false;
  }
}
