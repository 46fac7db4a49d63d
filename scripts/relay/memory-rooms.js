import { commonOf } from "./limits.js";
import { CHUNK, MARKS, SEATS, TAKEN, UNCOUNTED, WATCHER } from "./rooms.js";

/** @import { Arrival, Author, Listener, Message, Rooms } from "./rooms.js" */
/** @typedef {{ secret: string, writer: string, count: number, heardAt: number }} Seat */

/**
 * @typedef {object} Room
 * @property {string} owner
 * @property {number} created
 * @property {number} closesAt
 * @property {(Seat | undefined)[]} seats
 * @property {Buffer} bytes the log from `start` to `length`. Strings would cost several times as much for each short line
 * @property {number} start
 * @property {number} length
 * @property {number} foldedAt
 * @property {string} summary
 */

/** Rooms for one relay alone. @implements {Rooms} */
export class MemoryRooms {
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  /** @type {Map<string, Listener>} */
  #listeners = new Map();
  /** What all the logs take up. */
  #bytes = 0;
  #limits;
  #now;
  #sweeper;

  /** @param {import("./limits.js").Limits} limits */
  constructor(limits, now = () => performance.now()) {
    this.#limits = limits;
    this.#now = () => Math.floor(now());
    this.#sweeper = setInterval(() => this.#sweep(), Math.min(limits.emptyMs, limits.idleMs) / 5).unref();
  }

  #sweep() {
    const now = this.#now();
    for (const [id, room] of this.#rooms) {
      if (room.closesAt > now) continue;
      this.#bytes -= room.bytes.length;
      this.#rooms.delete(id);
    }
  }

  /** @param {string} id @param {string} owner @returns {ReturnType<Rooms["create"]>} */
  async create(id, owner) {
    let owned = 0;
    for (const room of this.#rooms.values()) owned += Number(room.owner === owner);
    if (owned >= this.#limits.roomsFromOne) return "greedy";
    if (this.#rooms.size >= this.#limits.rooms) return "busy";
    const created = this.#now();
    const log = { bytes: Buffer.alloc(0), start: 0, length: 0, foldedAt: 0, summary: "" };
    this.#rooms.set(id, {
      owner,
      created,
      closesAt: created + this.#limits.emptyMs,
      seats: Array(SEATS).fill(undefined),
      ...log,
    });
    return undefined;
  }

  /** @param {string} id @param {Arrival} arrival */
  async join(id, { secret, writer, isFirst, from, tail }) {
    const room = this.#rooms.get(id);
    if (!room) return undefined;
    const { seats, start } = room;
    const now = this.#now();
    const isKept = from - tail.length >= start;
    const isRewound = isKept && (from > room.length || textOf(room, from - tail.length, from) !== tail);
    const mayTake = isFirst || isRewound;
    let seat = seats.findIndex((each) => each?.secret === secret);
    if (seat === WATCHER && mayTake) {
      seat = seats.indexOf(undefined);
      if (seat === WATCHER)
        seat = seats.findIndex((each) => each && now - each.heardAt > this.#limits.seatMs);
      if (seat !== WATCHER && this.#write(id, room, seat, TAKEN, MARKS.prompt))
        seats[seat] = { secret, writer, count: 0, heardAt: now };
      else seat = WATCHER;
      room.closesAt = now + this.#limits.idleMs;
    }
    const held = seats[seat];
    if (held && held.writer !== writer) {
      if (mayTake) Object.assign(held, { writer, count: 0, heardAt: now });
      else seat = WATCHER;
    }
    const place =
      mayTake || from - tail.length < room.start
        ? { from: room.foldedAt, summary: room.summary, isRewound }
        : { from };
    return { seat, now: now - room.created, length: room.length, count: held?.count ?? 0, ...place };
  }

  /** @param {string} id @param {number} from */
  async read(id, from) {
    const room = this.#rooms.get(id);
    return room && from >= room.start ? textOf(room, from, Math.min(room.length, from + CHUNK)) : undefined;
  }

  /** @param {string} id @param {Message} message @returns {ReturnType<Rooms["append"]>} */
  async append(id, { seat, writer, count, body, mark }) {
    const room = this.#rooms.get(id);
    if (!room) return "closed";
    const held = room.seats[seat];
    if (held?.writer !== writer) return "replaced";
    if (count === UNCOUNTED) return void this.#write(id, room, seat, body, mark);
    if (count !== held.count) return count > held.count ? "outOfTurn" : undefined;
    if (!this.#write(id, room, seat, body, mark)) return "full";
    held.count++;
    room.closesAt = (held.heardAt = this.#now()) + this.#limits.idleMs;
    if (mark === MARKS.leave) room.seats[seat] = undefined;
    return undefined;
  }

  /** @param {string} id @param {Room} room @param {number} seat @param {string} body @param {number} mark @returns {boolean} whether it fitted */
  #write(id, room, seat, body, mark) {
    const line = `${seat.toString(16)}${(this.#now() - room.created).toString(36)} ${body}\n`;
    // The round before goes first, if that makes room.
    if (!this.#reserve(room, room.start, line.length) && !this.#reserve(room, room.foldedAt, line.length))
      return false;
    const offset = room.length;
    room.length += room.bytes.write(line, offset - room.start, "latin1");
    this.#listeners.get(id)?.(offset, line, mark);
    return true;
  }

  /** Keeps the log from `start` on, with room for `more`. @param {Room} room @param {number} start @param {number} more @returns {boolean} false if a limit forbids it */
  #reserve(room, start, more) {
    const { log, logs, share } = this.#limits;
    const [needed, had] = [room.length - start + more, room.bytes.length];
    if (start === room.start && needed <= had) return true;
    const size = Math.min(log, needed > share ? log : share, Math.ceil(needed * 1.25) + 256);
    const total = this.#bytes + size - had;
    if (size < needed || (size > had && total > (size > share ? commonOf(this.#limits) : logs))) return false;
    const bytes = Buffer.alloc(size);
    room.bytes.copy(bytes, 0, start - room.start, room.length - room.start);
    [room.bytes, room.start, this.#bytes] = [bytes, start, total];
    return true;
  }

  /** @param {string} id @param {Author & { at: number, summary: string }} fold */
  async fold(id, { seat, writer, at, summary }) {
    const room = this.#rooms.get(id);
    if (room?.seats[seat]?.writer !== writer || at <= room.foldedAt || at > room.length) return;
    this.#reserve(room, room.foldedAt, 0);
    [room.foldedAt, room.summary] = [at, summary];
  }

  /** @param {string} id @param {Listener} listener */
  async follow(id, listener) {
    this.#listeners.set(id, listener);
  }

  /** @param {string} id */
  unfollow(id) {
    this.#listeners.delete(id);
  }

  /** @param {string} id */
  async isOpen(id) {
    return this.#rooms.has(id);
  }

  async count() {
    return this.#rooms.size;
  }

  close() {
    clearInterval(this.#sweeper);
  }
}

/** @param {Room} room @param {number} from @param {number} to */
const textOf = ({ bytes, start }, from, to) => bytes.toString("latin1", from - start, to - start);
