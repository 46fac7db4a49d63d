/** A result takes no input until the players' hands have been still for this long. */
const QUIET_MS = 600;

/** Keeps the keys and taps that were meant for a game from dismissing its result. */
export class HammerGuard {
  #lastHammered = performance.now();

  get isUp() {
    return performance.now() - this.#lastHammered < QUIET_MS;
  }

  /** Takes a key while it is up. @param {string} code @param {unknown} command what the key does in play @returns {boolean} whether the key is used up */
  absorb(code, command) {
    if (command && code !== "Escape") this.#lastHammered = performance.now();
    return Boolean(command) || code.endsWith("Enter");
  }
}
