// Unfinished games, each kept as its replay so that it resumes exactly. See docs/formats.md.

const VERSION = 1;
const MOST_GAMES = 12;
/** Older builds read the first of these, so it holds only a game for one board. */
const KEYS = Array.from({ length: MOST_GAMES }, (_, index) => (index ? `game-${index + 1}` : "game"));
const SOLO = "play";
const ENDED_KEPT = 20;

/**
 * @typedef {object} Progress
 * @property {string} replay of the player's own board
 * @property {{ name: string, params: Record<string, string> }} route of the screen that plays it
 * @property {string} [kind] its mode, or "race", "puzzle" or "drill". Older builds wrote none
 * @property {boolean} [isBlank] nothing has been played yet
 * @property {Record<string, any>} [more] whatever else that screen needs
 */

/**
 * @typedef {Progress & { id: string, stamp: string, savedAt: number, parked: boolean }} Saved
 * `stamp` changes with each write of progress. `parked` says that the player left it for a menu.
 */

const newId = () => Math.random().toString(36).slice(2, 10);

export class SavedGames {
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} key @returns {Saved | undefined} */
  #read(key) {
    const stored = this.#store.read(key, VERSION);
    if (!stored) return undefined;
    const { replay, route = { name: SOLO, params: {} } } = stored;
    if (typeof replay !== "string" || typeof route?.name !== "string" || !route.params)
      return void this.#store.setAside(key);
    // Older builds wrote no id, and a replay's checksum is one on which all tabs agree.
    return { id: replay.slice(-6), stamp: "", savedAt: Infinity, parked: false, ...stored, replay, route };
  }

  /** @param {string} id */
  #keyOf(id) {
    return KEYS.find((key) => this.#read(key)?.id === id);
  }

  /** Those with any progress, the latest first. */
  list() {
    const all = KEYS.flatMap((key) => this.#read(key) ?? []);
    return all.filter(({ isBlank }) => !isBlank).sort((one, other) => other.savedAt - one.savedAt);
  }

  /** @param {string} id */
  find(id) {
    const key = this.#keyOf(id);
    return key ? this.#read(key) : undefined;
  }

  /** Past the limit, a new game takes the place of the oldest. @param {Saved} game */
  save(game) {
    const keys = game.route.name === SOLO ? KEYS : KEYS.slice(1);
    const age = (/** @type {string} */ key) => {
      const other = this.#read(key);
      return other && !other.isBlank ? other.savedAt : 0;
    };
    const key = this.#keyOf(game.id) ?? keys.reduce((best, next) => (age(next) < age(best) ? next : best));
    this.#store.write(key, VERSION, game);
  }

  /** Changes the game as it is stored now, which may be another tab's later progress. @param {string} id @param {Partial<Saved>} changes */
  amend(id, changes) {
    const key = this.#keyOf(id);
    if (key) this.#store.update(key, VERSION, () => changes);
  }

  /** @param {string} id */
  discard(id) {
    const key = this.#keyOf(id);
    if (key) this.#store.remove(key);
  }

  /** For a game that no longer reads. @param {string} id */
  setAside(id) {
    const key = this.#keyOf(id);
    if (key) this.#store.setAside(key);
  }

  /** @returns {unknown[]} */
  get #ended() {
    return [this.#store.read("games-ended", VERSION)?.ids ?? []].flat();
  }

  /** @param {string} id */
  hasEnded(id) {
    return this.#ended.includes(id) && !this.find(id);
  }

  /** Discards it, and tells the tabs that hold a copy not to play it out again. @param {string} id */
  finish(id) {
    this.discard(id);
    this.#store.attempt([["games-ended", VERSION, { ids: [...this.#ended, id].slice(-ENDED_KEPT) }]]);
  }

  /** Tells of changes made in other tabs. @param {AbortSignal} signal @param {() => unknown} watcher */
  watch(signal, watcher) {
    this.#store.watch("game", signal, watcher);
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
