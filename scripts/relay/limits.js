/** Past any of these comes a refusal. docs/online.md lists them for hosts. */
export const LIMITS = {
  rooms: 2000,
  /** In one room, on one relay. */
  watchers: 50,
  connections: 10_000,
  /** In characters, all of them printable ASCII. */
  message: 2000,
  /** Each connection's allowance: what it gains a second, and the most that it can save up. */
  messages: { rate: 30, burst: 120 },
  characters: { rate: 2000, burst: 20_000 },
  /** All that is said in one room, in bytes: hours of play. */
  log: 4_000_000,
  /** A room closes after this long without a message. */
  idleMs: 15 * 60_000,
  /** A connection must join a room within this time. */
  joinMs: 10_000,
  /** A guest who has not committed to their seat loses it after this long without a message. */
  trialMs: 20_000,
};

/** @typedef {typeof LIMITS} Limits */

/** A token bucket. */
export class Allowance {
  #left;
  #at;
  #now;
  #limit;

  /** @param {{ rate: number, burst: number }} limit @param {() => number} now */
  constructor(limit, now) {
    this.#now = now;
    this.#at = now();
    this.#limit = limit;
    this.#left = limit.burst;
  }

  /** @param {number} amount @returns {boolean} whether there was that much */
  spend(amount) {
    const now = this.#now();
    this.#left =
      Math.min(this.#limit.burst, this.#left + ((now - this.#at) * this.#limit.rate) / 1000) - amount;
    this.#at = now;
    return this.#left >= 0;
  }
}
