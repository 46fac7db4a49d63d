/** Past any of these comes a refusal. docs/online.md lists them for hosts. */
export const LIMITS = {
  rooms: 2000,
  connections: 5000,
  /** Those without a seat, in one room, on one relay. */
  watchers: 50,
  /** From one address, which may be a whole school's. */
  roomsFromOne: 100,
  connectionsFromOne: 800,
  /** An allowance is what it gains a second, and the most that it can save up. These two are an address's. */
  dials: { rate: 50, burst: 2000 },
  catchingUp: { rate: 2_000_000, burst: 50_000_000 },
  /** And these a seat's, however often it reconnects. */
  messages: { rate: 30, burst: 120 },
  characters: { rate: 2000, burst: 20_000 },
  /** In characters, all of them printable ASCII. */
  message: 2000,
  summary: 7000,
  /** In bytes: what one room keeps, which is its last two rounds, and what all keep together. */
  log: 800_000,
  logs: 160_000_000,
  /** Of that, so much is held back for each room, however full the others are. */
  share: 32_000,
  /** A room closes after this long without a message, or the shorter time if nobody has joined it. */
  idleMs: 15 * 60_000,
  emptyMs: 30_000,
  /** A connection must join a room within this time. */
  joinMs: 10_000,
  /** When every seat is taken, one that has been silent for this long goes to a newcomer. */
  seatMs: 120_000,
};

/** What the rooms that have outgrown their share may fill. @param {Limits} limits */
export const commonOf = ({ logs, share, rooms }) => Math.max(logs / 2, logs - share * rooms);

/** @typedef {typeof LIMITS} Limits */

/** A token bucket. */
export class Allowance {
  #left;
  #at;
  #clock;
  #limit;

  /** @param {{ rate: number, burst: number }} limit @param {() => number} now */
  constructor(limit, now) {
    this.#clock = now;
    this.#at = now();
    this.#limit = limit;
    this.#left = limit.burst;
  }

  get #balance() {
    const { rate, burst } = this.#limit;
    return Math.min(burst, this.#left + ((this.#clock() - this.#at) * rate) / 1000);
  }

  /** Whether forgetting it would give nothing away. */
  get isFull() {
    return this.#balance === this.#limit.burst;
  }

  /** @param {number} amount @returns {boolean} whether there was that much */
  spend(amount) {
    const left = this.#balance - amount;
    if (left >= 0) [this.#left, this.#at] = [left, this.#clock()];
    return left >= 0;
  }
}
