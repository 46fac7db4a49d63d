// Mirrors the router's stack to the browser's history. See docs/architecture.md.
import { format, parse } from "../../shell/routes.js";

/** @import { Route } from "../../shell/routes.js" */

/**
 * What each of our history entries holds.
 * @typedef {object} Visit
 * @property {number[]} trail the depth of each entry up to this one. A depth that repeats is a guard: an extra
 *   entry for Back to use up in pausing a game or closing a question
 * @property {Route[]} [routes] the stack up to this entry; none while it is the one that the page opened with
 */

/** Browsers keep 50 entries or more. Deeper screens share the last. */
const LONGEST_TRAIL = 40;

/** @param {any} state @returns {Visit | undefined} */
const visitOf = (state) => (Array.isArray(state?.trail) ? state : undefined);

export class PageHistory {
  #trail;
  #isTravelling = false;
  #isDue = false;
  /** The last thing written, since Safari limits how often a page may write. */
  #written = { address: "", state: "" };
  #window;

  /** @param {Pick<Window, "history" | "location" | "addEventListener">} window */
  constructor(window) {
    this.#window = window;
    this.#trail = visitOf(window.history.state)?.trail ?? [0];
  }

  /** The stack that a reload or a link asks for. @param {Route[]} usual what the page would otherwise open with */
  opening(usual) {
    const { history, location } = this.#window;
    const [first] = usual;
    const kept = visitOf(history.state)?.routes;
    if (kept) return [kept[0].name === first.name ? kept[0] : first, ...kept.slice(1)];
    const linked = parse(location.hash);
    return linked.name === "title" ? usual : [first, linked];
  }

  /** @param {import("../../shell/router.js").Router} router @param {AbortSignal} signal */
  mirror(router, signal) {
    const [opening] = router.routes;
    const sync = () => {
      this.#isDue = false;
      if (!this.#isTravelling && !signal.aborted) this.#sync(router, opening);
    };
    const syncSoon = () => {
      if (!this.#isDue) queueMicrotask(sync);
      this.#isDue = true;
    };
    /** @param {PopStateEvent} event */
    const onPop = ({ state }) => {
      this.#arrive(router, visitOf(state));
      syncSoon();
    };
    router.listeners.add(signal, syncSoon);
    this.#window.addEventListener("popstate", onPop, { signal });
    syncSoon();
  }

  /** @param {import("../../shell/router.js").Router} router @param {Visit | undefined} visit */
  #arrive(router, visit) {
    const { history, location } = this.#window;
    const [before, wasOurs, { address }] = [this.#trail, this.#isTravelling, this.#written];
    this.#isTravelling = false;
    this.#written = { address: "", state: "" };
    if (!visit) {
      // The player followed a link or typed an address, which adds an entry unless it is the same one.
      if (location.href === address) return;
      const route = parse(location.hash);
      this.#trail = [...before, router.depth + 1];
      return route.name === "title" ? router.backTo(0) : router.go(route);
    }
    this.#trail = visit.trail;
    if (wasOurs) return;
    const depth = visit.trail[visit.trail.length - 1];
    if (depth > router.depth) router.go(...(visit.routes ?? []).slice(router.depth + 1));
    else if (depth < router.depth) router.backTo(depth);
    else if (visit.trail.length < before.length && !router.back()) history.back();
  }

  /** @param {import("../../shell/router.js").Router} router @param {Route} opening */
  #sync({ routes, depth, top }, opening) {
    const surplus = this.#trail.filter((each) => each > depth).length;
    if (surplus > 0) {
      this.#isTravelling = true;
      return this.#window.history.go(-surplus);
    }
    const isUntouched = depth === 0 && routes[0] === opening && !visitOf(this.#window.history.state)?.routes;
    /** @param {number} to @param {boolean} isNew */
    const write = (to, isNew) => {
      const isPush = isNew && this.#trail.length < LONGEST_TRAIL;
      const trail = [...this.#trail.slice(0, isPush ? undefined : -1), to];
      this.#write(isPush, { trail, routes: isUntouched ? undefined : routes.slice(0, to + 1) }, routes[to]);
    };
    const reached = this.#trail[this.#trail.length - 1];
    for (let to = reached; to <= depth; to++) write(to, to > reached);
    // A guard stays after a pause, since going back on a blur would cancel the navigation that caused it.
    if (top.view?.dismiss && this.#trail.at(-2) !== depth) write(depth, true);
  }

  /** @param {boolean} isPush @param {Visit} visit @param {Route} route */
  #write(isPush, visit, route) {
    const { history, location } = this.#window;
    const written = {
      address: location.href.replace(/#.*/s, "") + format(route),
      state: JSON.stringify(visit),
    };
    if (written.state === this.#written.state) return;
    try {
      history[isPush ? "pushState" : "replaceState"](visit, "", written.address);
      [this.#trail, this.#written] = [visit.trail, written];
    } catch {
      // Too large, or too often. The next change tries again.
    }
  }
}

/**
 * The page runs on while a reload waits for the server, and Chromium drops what it writes to history meanwhile.
 * So the last entry also crosses in the tab's own store.
 * @param {AbortSignal} signal
 */
export function bridgeReloads(signal) {
  const key = `stackwell:visit:${location.pathname}`;
  try {
    const last = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    const [arrival] = performance.getEntriesByType("navigation");
    if (last && Object(arrival).type === "reload") history.replaceState(JSON.parse(last), "");
  } catch {
    return;
  }
  // Added after the shell's own listener, which may end a game and so change the entry.
  addEventListener(
    "pagehide",
    () => queueMicrotask(() => sessionStorage.setItem(key, JSON.stringify(history.state))),
    { signal },
  );
}
