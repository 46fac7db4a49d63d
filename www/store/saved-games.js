// Unfinished games, each kept as its replay so that it resumes exactly. See docs/formats.md.
import { isText } from "./documents.js";

/** How long another tab may still need a game that has ended, or one in which nothing was played. */
const REMEMBERED_MS = 7 * 86_400_000;
const MOST_REMEMBERED = 20;

/**
 * @typedef {object} Progress
 * @property {string} replay of the player's own board
 * @property {{ name: string, params: Record<string, string> }} route of the screen that plays it
 * @property {string} [kind] its mode, or "race", "puzzle" or "drill". The first release wrote none
 * @property {boolean} [isBlank] nothing has been played yet
 * @property {boolean} [isScratch] it tries out a position that is kept elsewhere, so the next such game replaces it
 * @property {Record<string, any>} [more] whatever else that screen needs
 */

/**
 * @typedef {Progress & { id: string, stamp: string, savedAt: number, parked: boolean }} Saved
 * `stamp` changes with each write of progress. `parked` says that the player left it for a menu.
 */

/** @typedef {{ isEnded: true, savedAt: number }} Ended */

const newId = () => Math.random().toString(36).slice(2, 10);

/** @type {import("./documents.js").Collection<Saved | Ended>} */
export const SAVED_GAMES = {
  name: "saved-games",
  version: 2,
  label: ["Unfinished games", "未完成的对局"],
  isFleeting: true,
  accepts: (game) =>
    Number.isFinite(game?.savedAt) &&
    (game.isEnded ||
      ([game.id, game.replay, game.route?.name].every(isText) &&
        Object.values(game.route.params ?? [0]).every(isText))),
  merge: (ours, theirs) => (theirs.savedAt > ours.savedAt ? theirs : ours),
  migrate: async (old) => (await import("./former-saves.js")).savesIn(old),
};

export class SavedGames {
  #database;

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.#database = database;
    database.hold(SAVED_GAMES);
  }

  /** Every entry, by id. */
  get entries() {
    return [...this.#database.held(SAVED_GAMES)].sort(([, one], [, other]) => other.savedAt - one.savedAt);
  }

  /** Those with any progress, the latest first. */
  list() {
    return this.entries.flatMap(([id]) => this.find(id) ?? []).filter(({ isBlank }) => !isBlank);
  }

  /** @param {string} id */
  find(id) {
    const game = this.#database.held(SAVED_GAMES).get(id);
    return game && "isEnded" in game ? undefined : game;
  }

  /** @param {Saved} game */
  save(game) {
    if (!this.find(game.id)) this.#sweep(game);
    this.#database.put(SAVED_GAMES, game.id, game);
  }

  /** Clears away what holds nothing of the player's. @param {Saved} newcomer */
  #sweep({ isScratch, savedAt }) {
    let spent = 0;
    for (const [id, game] of this.entries) {
      const isSpent = "isEnded" in game || game.isBlank;
      const isStale = isSpent && (++spent > MOST_REMEMBERED || savedAt - game.savedAt > REMEMBERED_MS);
      if (isStale || (isScratch && this.find(id)?.isScratch)) this.discard(id);
    }
  }

  /** Changes the game as it is stored now, which may be another tab's later progress. @param {string} id @param {Partial<Saved>} changes */
  amend(id, changes) {
    const game = this.find(id);
    if (game) this.save({ ...game, ...changes });
  }

  /** @param {string} id */
  discard(id) {
    this.#database.put(SAVED_GAMES, id);
  }

  /** For a game that no longer reads. @param {string} id */
  setAside(id) {
    this.#database.setAside(`game ${id}`, this.find(id));
    this.discard(id);
  }

  /** @param {string} id */
  hasEnded(id) {
    return this.#database.held(SAVED_GAMES).has(id) && !this.find(id);
  }

  /** Discards it, and tells the tabs that hold a copy not to play it out again. @param {string} id */
  finish(id) {
    this.#database.put(SAVED_GAMES, id, { isEnded: true, savedAt: Date.now() });
  }

  /** @param {AbortSignal} signal @param {() => unknown} watcher */
  watch(signal, watcher) {
    this.#database.watch(SAVED_GAMES, signal, watcher);
  }
}

/** One tab's copy of a saved game. Whichever tab last played has the true one. */
export class Copy {
  #games;
  #stamp;

  /** @param {SavedGames} games @param {Saved} [saved] without it, a new game */
  constructor(games, saved) {
    this.#games = games;
    this.id = saved?.id ?? newId();
    this.#stamp = saved?.stamp;
  }

  /** What another tab has done with the game since this one last looked. @returns {Saved | "ended" | undefined} */
  get news() {
    const saved = this.#games.find(this.id);
    if (saved) return saved.stamp === this.#stamp ? undefined : saved;
    return this.#games.hasEnded(this.id) ? "ended" : undefined;
  }

  /** @param {Progress} progress @returns {boolean} false, and nothing is written, if there is news */
  save(progress) {
    if (this.news) return false;
    this.#stamp = newId();
    this.#games.save({ ...progress, id: this.id, stamp: this.#stamp, savedAt: Date.now(), parked: false });
    return true;
  }

  /** Gives up a game, unless another tab has taken it further. */
  abandon() {
    if (!this.news) this.#games.discard(this.id);
  }

  /** @returns {boolean} whether this tab is the first to finish it */
  finish() {
    const isFirst = this.news !== "ended";
    this.#games.finish(this.id);
    return isFirst;
  }
}
