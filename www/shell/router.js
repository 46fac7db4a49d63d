import { Listeners } from "../base/lifetime.js";

/** @import { Navigator, View } from "../ui/types.js" */
/** @import { Route } from "./routes.js" */

/**
 * One screen of the stack. It is opened when it first comes to the top, so one that a reload has restored costs
 * nothing until the player goes back to it. With neither a view nor an error, it is loading.
 * @typedef {object} Entry
 * @property {Route} route
 * @property {Navigator} navigate
 * @property {AbortController} [life]
 * @property {View} [view]
 * @property {unknown} [error]
 * @property {unknown} [result] from the screen that was over it
 */

/**
 * @typedef {object} Host
 * @property {(route: Route, navigate: Navigator, signal: AbortSignal) => Promise<View>} open
 * @property {(name: string) => boolean} has
 * @property {(top: Entry) => void} show the top has changed, opened or failed
 * @property {(view: View) => void} onClose
 */

/** The one owner of where the player is: a stack of screens, of which the last is on show. It knows no DOM. */
export class Router {
  /** @type {Entry[]} */
  #entries = [];
  /** Told of every change. @type {Listeners<[]>} */
  listeners = new Listeners();
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  get top() {
    return this.#entries[this.depth];
  }

  /** How many screens lie over the first. */
  get depth() {
    return this.#entries.length - 1;
  }

  get routes() {
    return this.#entries.map(({ route }) => route);
  }

  /** Those that are open, the top first. */
  get views() {
    return this.#entries.flatMap(({ view }) => view ?? []).reverse();
  }

  /** Closes every screen, and starts again with these. @param {Route[]} routes */
  reset(routes) {
    this.#change(0, routes);
  }

  /** @param {...Route} routes */
  go(...routes) {
    this.#change(this.#entries.length, routes);
  }

  /** @param {Route} route */
  replace(route) {
    this.#change(this.depth, [route]);
  }

  /** Closes the screens over this depth. @param {number} depth @param {unknown} [result] */
  backTo(depth, result) {
    if (depth < 0 || depth >= this.depth) return;
    this.#entries[depth].result = result;
    this.#change(depth + 1, []);
  }

  /** What the browser's Back does. @returns {boolean} false if there was nothing left for it to do */
  back() {
    const dismiss = this.top.view?.dismiss;
    if (!dismiss && this.depth === 0) return false;
    if (dismiss) dismiss();
    else this.backTo(this.depth - 1);
    return true;
  }

  retry() {
    this.replace(this.top.route);
  }

  /** Resolves once the top has opened or failed, or the stack is empty. */
  async settled() {
    while (this.top && !this.top.view && !this.top.error) {
      const waiting = new AbortController();
      await new Promise((resolve) => this.listeners.add(waiting.signal, () => resolve(undefined)));
      waiting.abort();
    }
  }

  /** @param {number} kept how many screens stay @param {Route[]} added */
  #change(kept, added) {
    const { top } = this;
    // A screen that is still loading starts again if the player comes back to it.
    if (top && kept > this.depth) top.view ? top.view.suspend() : this.#close(top);
    for (const entry of this.#entries.splice(kept).reverse()) this.#close(entry);
    for (const route of added) this.#entries.push(this.#entryFor(route));
    if (!this.top) return this.listeners.tell();
    this.#show(this.top);
  }

  /** @param {Entry} entry */
  #close(entry) {
    const { view, life } = entry;
    entry.view = entry.life = undefined;
    life?.abort();
    if (view) this.#host.onClose(view);
  }

  /** @param {Entry} entry the top */
  #show(entry) {
    const { view, result } = entry;
    this.#host.show(entry);
    if (view) entry.result = undefined;
    if (view) view.resume(result);
    else if (!entry.error) this.#open(entry);
    this.listeners.tell();
  }

  /** @param {Entry} entry */
  async #open(entry) {
    const { signal } = (entry.life = new AbortController());
    try {
      const view = await this.#host.open(entry.route, entry.navigate, signal);
      if (signal.aborted) return;
      entry.view = view;
      this.#show(entry);
    } catch (error) {
      if (!signal.aborted) entry.navigate.fail(error);
    }
  }

  /** @param {Route} route @returns {Entry} */
  #entryFor(route) {
    const isTop = () => entry === this.top;
    /** @type {Entry} */
    const entry = {
      route,
      navigate: Object.freeze({
        from: this.top?.route.name,
        has: this.#host.has,
        go: (name, params = {}) => void (isTop() && this.go({ name, params })),
        replace: (name, params = {}) => void (isTop() && this.replace({ name, params })),
        back: (result) => void (isTop() && this.backTo(this.depth - 1, result)),
        update: (changes) => {
          if (changes) entry.route = { ...entry.route, params: { ...entry.route.params, ...changes } };
          if (entry.life) this.listeners.tell();
        },
        fail: (error) => {
          if (!entry.life) return;
          this.#close(entry);
          entry.error = error;
          if (isTop()) this.#show(entry);
        },
      }),
    };
    return entry;
  }
}
