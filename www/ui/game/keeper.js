import { onAbort } from "../../base/lifetime.js";
import { Copy } from "../../store/saved-games.js";

/** @import { Progress, Saved } from "../../store/saved-games.js" */

/** Short games are saved this often, and after every piece; long ones less often, since each save is whole. */
const SHORTEST_GAP_MS = 1000;
const CHARACTERS_PER_MS = 10;

/** Keeps a sitting's game saved, for the tab that is killed without warning, and in step with other tabs. */
export class Keeper {
  /** @type {Copy | undefined} */
  #copy;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #gap = SHORTEST_GAP_MS;
  #context;
  #signal;
  #owner;

  /**
   * @param {import("../types.js").Context} context
   * @param {AbortSignal} signal
   * @param {{ progress: () => Progress, isLive: () => boolean, onNews: () => void }} owner
   */
  constructor(context, signal, owner) {
    this.#context = context;
    this.#signal = signal;
    this.#owner = owner;
    context.games.watch(signal, () => this.news && owner.onNews());
    onAbort(signal, () => this.#cancel());
  }

  get isHolding() {
    return Boolean(this.#copy);
  }

  get news() {
    return this.#copy?.news;
  }

  /** Takes up a saved game, or else saves a new one. @param {Saved} [saved] */
  hold(saved) {
    const { games, navigate } = this.#context;
    this.#copy = new Copy(games, saved);
    if (!saved) this.save();
    navigate.update({ saved: { id: this.#copy.id }, ended: undefined, show: undefined });
  }

  save() {
    this.#cancel();
    if (!this.#copy) return;
    const progress = this.#owner.progress();
    if (!this.#copy.save(progress)) return queueMicrotask(this.#owner.onNews);
    this.#gap = Math.max(SHORTEST_GAP_MS, progress.replay.length / CHARACTERS_PER_MS);
    if (this.#owner.isLive()) this.#saveIn(this.#gap);
  }

  /** Saves after the frame in hand has been drawn. */
  saveSoon() {
    if (this.#gap === SHORTEST_GAP_MS || !this.#timer) this.#saveIn(0);
  }

  /** @param {number} delay */
  #saveIn(delay) {
    this.#cancel();
    // An embed's games last only in memory, where saving as they stop is enough.
    if (this.#context.page.standalone && !this.#signal.aborted)
      this.#timer = setTimeout(() => this.save(), delay);
  }

  #cancel() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Lets go of the game, which either waits on the title or is given up. @param {boolean} waits */
  leave(waits) {
    this.#cancel();
    if (waits && this.#copy) this.#context.games.amend(this.#copy.id, { parked: true });
    else this.#copy?.abandon();
    this.#copy = undefined;
  }

  /**
   * Ends the save. A result that is recorded here is stored with that, or neither is.
   * @param {(isFirst: boolean) => object | void} [conclude] told whether no other tab has finished this game; gives what its result needs
   */
  finish(conclude) {
    this.#cancel();
    const isFirst = this.#copy?.finish() ?? true;
    this.#copy = undefined;
    const { replay, more } = this.#owner.progress();
    const ended = { replay, more: { ...more, ...conclude?.(isFirst) } };
    this.#context.navigate.update({ saved: undefined, ended, show: "results" });
  }
}
