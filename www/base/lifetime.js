// Things live until an AbortSignal ends them.

/** Cleans up when the signal aborts, or at once if it already has. @param {AbortSignal} signal @param {() => unknown} cleanUp */
export function onAbort(signal, cleanUp) {
  if (signal.aborted) cleanUp();
  else signal.addEventListener("abort", cleanUp, { once: true });
}

/** A shorter life, inside another. @param {AbortSignal} signal */
export function within(signal) {
  const life = new AbortController();
  if (signal.aborted) life.abort();
  signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
  return life;
}

/** @param {AbortSignal} signal @param {number} delay in ms @param {() => unknown} work */
export function later(signal, delay, work) {
  const life = within(signal);
  const timer = setTimeout(() => {
    life.abort();
    work();
  }, delay);
  onAbort(life.signal, () => clearTimeout(timer));
  return life;
}

/** @template {unknown[]} News */
export class Listeners {
  /** @type {Set<(...news: News) => unknown>} */
  #all = new Set();

  /** @param {AbortSignal} signal @param {(...news: News) => unknown} listener */
  add(signal, listener) {
    this.#all.add(listener);
    onAbort(signal, () => this.#all.delete(listener));
  }

  /** @param {News} news */
  tell(...news) {
    for (const listener of [...this.#all]) if (this.#all.has(listener)) listener(...news);
  }
}
