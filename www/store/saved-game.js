const VERSION = 1;

/** The game in progress, kept as its replay so that a reload resumes it exactly. */
export class SavedGame {
  #store;
  /** What this tab last read or wrote. */
  #replay = "";

  /** @param {import("./storage.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * @template Game
   * @param {(replay: string) => Game} resume
   * @returns {{ game: Game, parked: boolean } | undefined} parked if the player had left it for the menu
   */
  open(resume) {
    const saved = this.#store.read("game", VERSION);
    if (!saved) return undefined;
    try {
      this.#replay = String(saved.replay);
      return { game: resume(this.#replay), parked: saved.parked === true };
    } catch {
      this.#store.setAside("game");
      return undefined;
    }
  }

  /** @param {string} replay @param {boolean} parked */
  save(replay, parked) {
    this.#replay = replay;
    this.#store.write("game", VERSION, { replay, parked });
  }

  /** Leaves alone a game that another tab has saved since. */
  discard() {
    if (this.#store.read("game", VERSION)?.replay === this.#replay) this.#store.remove("game");
  }
}
