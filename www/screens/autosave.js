/** Short games are saved this often, and after every piece; long ones less often, since each save is whole. */
const SHORTEST_GAP_MS = 1000;
const CHARACTERS_PER_MS = 10;

/** Keeps a running game saved, for the tab that is killed without warning. */
export class Autosave {
  #timer = 0;
  #gap = SHORTEST_GAP_MS;
  #saved;
  #play;

  /** @param {import("../store/saved-game.js").SavedGame} saved @param {import("../play/play.js").Play} play */
  constructor(saved, play) {
    this.#saved = saved;
    this.#play = play;
  }

  /** @param {boolean} [parked] */
  save(parked = false) {
    this.stop();
    if (this.#play.phase === "over") return this.#saved.discard();
    const replay = this.#play.game.replay();
    this.#saved.save(replay, parked);
    this.#gap = Math.max(SHORTEST_GAP_MS, replay.length / CHARACTERS_PER_MS);
    if (this.#play.isLive) this.#timer = window.setTimeout(() => this.save(), this.#gap);
  }

  /** Saves after the frame in hand has been drawn. */
  saveSoon() {
    if (this.#gap > SHORTEST_GAP_MS && this.#timer) return;
    this.stop();
    this.#timer = window.setTimeout(() => this.save());
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
