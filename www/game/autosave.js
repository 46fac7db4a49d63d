import { onAbort } from "../base/lifetime.js";
import { messages } from "../base/text.js";
import { Copy } from "../store/saved-games.js";
import { wordsOf } from "../ui/text.js";

/** @import { Progress, Saved } from "../store/saved-games.js" */
/** @import { Context, Params } from "../ui/types.js" */
/** @typedef {Pick<Progress, "replay" | "more">} Position all that is needed to carry a game on */

/**
 * @typedef {object} Terms
 * @property {string} name of the route that opens the game again; none if it is not to be saved
 * @property {Params} params `isNew` leaves an unfinished game alone; `saved` names one; `ended` is a finished one
 * @property {() => Omit<Partial<Progress>, "replay">} progress
 * @property {() => boolean} isWorthKeeping whether the game waits on the title once it has been left
 * @property {(position: Position) => void} restore seats a game that was saved
 * @property {() => void} onReplaced another tab has played on, and its game has been restored here
 */

/** Short games are saved this often, and after every piece; long ones less often, since each save is whole. */
const SHORTEST_GAP_MS = 1000;
const CHARACTERS_PER_MS = 10;

const SAVE_TEXT = messages({
  endedElsewhere: ["That game has already been finished.", "这一局已经结束了。"],
});

/** The parameters that say which game is meant. @param {Params} params @returns {[string, string][]} */
const namingParams = (params) =>
  Object.entries(params).filter(([key, value]) => key !== "show" && typeof value === "string");

/**
 * The unfinished game that a route means, if any.
 * @param {Context} context
 * @param {string} name
 * @param {Params} params
 * @param {(saved: Record<string, string>) => boolean} [fits] whether a saved game's parameters name the same game
 */
export function findSaved(
  { games },
  name,
  params,
  fits = (saved) => namingParams(params).every(([key, value]) => saved[key] === value),
) {
  if (params.saved) return games.find(params.saved.id);
  const isSame = (/** @type {Saved} */ { route }) => route.name === name && fits(route.params);
  return params.isNew || params.ended ? undefined : games.list().find(isSame);
}

/** Keeps a table's game saved, for the tab that is killed without warning, and in step with other tabs. */
export class Autosave {
  /** @type {Copy | undefined} */
  #copy;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #gap = SHORTEST_GAP_MS;
  /** @type {Progress["route"]} */
  #route = { name: "", params: {} };
  #table;
  #terms;

  /** @param {import("./table.js").Table} table @param {Terms} terms */
  constructor(table, terms) {
    this.#table = table;
    this.#terms = terms;
    table.attach(this);
    table.context.games.watch(table.signal, () => this.#catchUp());
    onAbort(table.signal, () => {
      if (table.phase === "playing") this.save();
      if (table.own) this.leave(terms.isWorthKeeping());
    });
  }

  /** Seats the game that the parameters mean, or else a new one. @param {() => void} dealNew @returns {boolean} whether it is new */
  open(dealNew) {
    const { context, signal } = this.#table;
    const { name, params, restore } = this.#terms;
    const found = findSaved(context, name, params);
    this.#route = found?.route ?? { name, params: Object.fromEntries(namingParams(params)) };
    if (params.saved && context.games.hasEnded(params.saved.id)) this.#leaveEnded();
    else if (params.ended) restore(params.ended);
    else if (found) this.#takeUp(found);
    else dealNew();
    signal.throwIfAborted();
    if (found?.parked) context.games.amend(found.id, { parked: false });
    context.navigate.update({ ...this.#route.params, countdown: undefined, isNew: undefined });
    return !found && !params.ended;
  }

  /** Whether the game on the table has a save, which it has until it is finished. */
  get isHolding() {
    return Boolean(this.#copy);
  }

  /** Gives the last game up, and saves the one on the table as a new game. */
  begin() {
    this.leave(false);
    if (this.#route.name) this.#hold();
  }

  /** @param {Saved} [saved] */
  #hold(saved) {
    const { games, navigate } = this.#table.context;
    this.#copy = new Copy(games, saved);
    if (!saved) this.save();
    navigate.update({ saved: { id: this.#copy.id }, ended: undefined, show: undefined });
  }

  /** @param {Saved} saved */
  #takeUp(saved) {
    try {
      this.#terms.restore(saved);
      this.#hold(saved);
    } catch {
      this.#table.context.games.setAside(saved.id);
      this.#table.context.navigate.back();
    }
  }

  /** Follows what another tab has done with this game. */
  #catchUp() {
    const news = this.#table.isOnShow && this.#copy?.news;
    if (!news) return;
    this.#table.loop.stop();
    if (news === "ended") this.#leaveEnded();
    else this.#takeUp(news);
    if (!this.#table.signal.aborted) this.#terms.onReplaced();
  }

  #leaveEnded() {
    const { context } = this.#table;
    context.notify(wordsOf(context, SAVE_TEXT)("endedElsewhere"));
    context.navigate.back();
  }

  get #progress() {
    return { route: this.#route, ...this.#terms.progress(), replay: this.#table.own.game.replay() };
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#copy) return;
    const progress = this.#progress;
    if (!this.#copy.save(progress)) return queueMicrotask(() => this.#catchUp());
    this.#gap = Math.max(SHORTEST_GAP_MS, progress.replay.length / CHARACTERS_PER_MS);
    if (this.#table.loop.isLive) this.#saveIn(this.#gap);
  }

  /** Saves after the frame in hand has been drawn. */
  saveSoon() {
    if (this.#gap === SHORTEST_GAP_MS || !this.#timer) this.#saveIn(0);
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    // An embed's games last only in memory, where saving as they stop is enough.
    if (this.#table.context.page.standalone) this.#timer = setTimeout(() => this.save(), delay);
  }

  /** Lets go of the game, which either waits on the title or is given up. @param {boolean} waits */
  leave(waits) {
    if (waits && this.#copy) this.#table.context.games.amend(this.#copy.id, { parked: true });
    else this.#copy?.abandon();
    this.#copy = undefined;
  }

  /**
   * Ends the save. A result that is recorded here is stored with that, or neither is.
   * @param {(isFirst: boolean) => object | void} [conclude] told whether no other tab has finished this game; gives what its result needs
   */
  finish(conclude) {
    const isFirst = this.#copy?.finish() ?? true;
    this.#copy = undefined;
    const { replay, more } = this.#progress;
    const ended = { replay, more: { ...more, ...conclude?.(isFirst) } };
    this.#table.context.navigate.update({ saved: undefined, ended, show: "results" });
  }

  onShow() {
    this.#catchUp();
  }

  onRun() {
    this.save();
  }

  onPause() {
    this.save();
  }

  /** @param {import("../engine/types.js").GameEvent} event */
  onEvent({ type }) {
    if (type === "lock") this.saveSoon();
  }
}
