import { MARKS, WATCHER } from "./rooms.js";

/** @import { Arrival, Listener, Message, Rooms } from "./rooms.js" */
/** @typedef {{ secret: string, writer: string, count: number, heardAt: number, isFirm: boolean }} Seat */
/** @typedef {{ created: number, heardAt: number, seats: (Seat | undefined)[], log: Buffer, length: number }} Room */

/** Rooms for one relay alone. @implements {Rooms} */
export class MemoryRooms {
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  /** @type {Map<string, Listener>} */
  #listeners = new Map();
  #limits;
  #now;
  #sweeper;

  /** @param {import("./limits.js").Limits} limits */
  constructor(limits, now = () => performance.now()) {
    this.#limits = limits;
    this.#now = () => Math.floor(now());
    this.#sweeper = setInterval(() => this.#sweep(), limits.idleMs / 10).unref();
  }

  #sweep() {
    for (const [id, { heardAt }] of this.#rooms)
      if (this.#now() - heardAt > this.#limits.idleMs) this.#rooms.delete(id);
  }

  /** @param {string} id @param {string} secret */
  async create(id, secret) {
    if (this.#rooms.size >= this.#limits.rooms) return false;
    const now = this.#now();
    const seats = [{ secret, writer: "", count: 0, heardAt: now, isFirm: true }, undefined];
    this.#rooms.set(id, { created: now, heardAt: now, seats, log: Buffer.alloc(256), length: 0 });
    return true;
  }

  /** @param {string} id @param {Arrival} arrival */
  async join(id, { secret, writer, isFirst, from }) {
    const room = this.#rooms.get(id);
    if (!room) return undefined;
    const { seats } = room;
    const now = this.#now();
    let seat = seats.findIndex((each) => each?.secret === secret);
    if (seat === WATCHER && isFirst) {
      seat = seats.findIndex((each) => !each || (!each.isFirm && now - each.heardAt > this.#limits.trialMs));
      if (seat !== WATCHER) seats[seat] = { secret, writer: "", count: 0, heardAt: now, isFirm: false };
    }
    const held = seats[seat];
    if (held && held.writer !== writer) {
      if (isFirst) Object.assign(held, { writer, count: 0, heardAt: now });
      else seat = WATCHER;
    }
    return { seat, now: now - room.created, log: room.log.toString("latin1", from, room.length) };
  }

  /** @param {string} id @param {Message} message */
  async append(id, { seat, writer, count, body, mark }) {
    const room = this.#rooms.get(id);
    if (!room) return "closed";
    const held = room.seats[seat];
    if (held?.writer !== writer) return "replaced";
    if (count !== held.count) return undefined;
    const now = this.#now();
    const line = `${seat}${(now - room.created).toString(36)} ${body}\n`;
    const offset = room.length;
    if (offset + line.length > this.#limits.log) return "full";
    // Bytes and not strings, which would cost several times as much for each short line.
    if (offset + line.length > room.log.length)
      room.log = Buffer.concat([room.log], Math.ceil((offset + line.length) * 1.5));
    room.length += room.log.write(line, offset, "latin1");
    room.heardAt = held.heardAt = now;
    held.count++;
    held.isFirm ||= mark === MARKS.commit;
    if (mark === MARKS.leave) room.seats[seat] = undefined;
    this.#listeners.get(id)?.(offset, line, mark);
    return undefined;
  }

  /** @param {string} id @param {Listener} listener */
  async follow(id, listener) {
    this.#listeners.set(id, listener);
  }

  /** @param {string} id */
  unfollow(id) {
    this.#listeners.delete(id);
  }

  async count() {
    return this.#rooms.size;
  }

  close() {
    clearInterval(this.#sweeper);
  }
}
