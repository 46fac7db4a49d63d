import { Book } from "../../build/engine/bindings.js";
import { isText } from "../store/documents.js";
import { checkedTime } from "./checks.js";
import { insideOf } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Options, RecordEntry } from "./types.js" */

const NOT_ELIGIBLE = 0;
const NEW_BEST = 2;

/** The book that these saves make together, if each can be read. Only `ours` says whose tally comes next. @param {string | undefined} ours @param {string} theirs */
export function mergeSaves(ours, theirs) {
  const book = new Book();
  const isRead = (!ours || book.merge(ours, true)) && book.merge(theirs, false);
  const save = isRead ? book.save() : undefined;
  book.free();
  return save;
}

/**
 * The book of bests and totals, under the id "save". It is in localStorage too, but a browser that is killed can lose
 * the last minutes of that.
 * @type {import("../store/documents.js").Collection<string>}
 */
export const BESTS = {
  name: "bests",
  version: 2,
  label: ["Bests and totals", "最佳成绩与累计"],
  accepts: isText,
  merge: (ours, theirs) => mergeSaves(ours, theirs) ?? ours,
  portable: (save) => mergeSaves(undefined, save),
  migrate: ({ records }) => (records ? [["save", records]] : []),
};

/** The best results. Each look merges what is stored, so no tab overwrites another's. */
export class Records {
  /** @type {Book | undefined} */
  #book;
  #save = "";
  #store;
  #database;

  /** @param {import("../store/store.js").Store} store @param {import("../store/database.js").Database} database */
  constructor(store, database) {
    this.#store = store;
    this.#database = database;
  }

  /** The book as text: blank until there is one. */
  get save() {
    this.#open();
    return this.#save;
  }

  /** The list that a game under these options joins, and its best results, best first. @param {Options} [options] */
  list(options) {
    const numbers = [...this.#open().list(options)];
    const key = numbers.splice(0, 5);
    /** @type {RecordEntry[]} */
    const results = [];
    while (numbers.length > 0) {
      const [score, time, lines, pieces, date] = numbers.splice(0, 5);
      results.push({ score, time, lines, pieces, date });
    }
    return { key, results };
  }

  /** @param {Options} [options] */
  best(options) {
    return this.list(options).results.at(0);
  }

  /** Enters a game's result. @param {Game} game @param {number} date As from `Date.now()` */
  submit(game, date) {
    const verdict = this.#open().submit(insideOf(game).wasm, checkedTime(date, "date"));
    this.#save = this.#book?.save() ?? this.#save;
    this.#open();
    return { eligible: verdict !== NOT_ELIGIBLE, isBest: verdict === NEW_BEST };
  }

  /** @param {AbortSignal} signal @param {() => unknown} watcher */
  watch(signal, watcher) {
    this.#database.watch(BESTS, signal, watcher);
  }

  free() {
    this.#book?.free();
    this.#book = undefined;
  }

  /** Brings the book and both of its copies up to one another. Not before first use, since the engine may still be loading. */
  #open() {
    const [store, database] = [this.#store, this.#database];
    if (!this.#book) [this.#book, this.#save] = [new Book(), ""];
    const book = this.#book;
    const [local, spare] = [store.read(BESTS)?.save, database.held(BESTS).get("save")];
    /** @param {unknown} save */
    const takes = (save) => {
      if (save === undefined || save === this.#save) return true;
      if (!book.merge(String(save), true)) return false;
      return (this.#save = book.save() ?? this.#save);
    };
    if (!takes(local)) store.setAside(BESTS.name);
    if (!takes(spare)) {
      database.setAside(BESTS.name, spare);
      database.put(BESTS, "save");
    }
    const save = this.#save;
    if (save && save !== local) store.attempt(BESTS, { save });
    if (save && save !== spare && database.isHeld(BESTS)) database.put(BESTS, "save", save);
    return book;
  }
}
