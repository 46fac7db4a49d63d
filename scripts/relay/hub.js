// Joins connections to rooms, and passes each room's log to all who are in it. It knows nothing of the game.
import { createHash, randomBytes } from "node:crypto";
import { Allowance } from "./limits.js";
import { Member } from "./member.js";
import { DROPPED, MARKS, PROTOCOL, TAKEN, UNCOUNTED, WATCHER } from "./rooms.js";

/** @typedef {{ members: Set<Member>, following: Promise<unknown>, isGathering: boolean }} Channel */

/** Pages send on a common beat. So in a room of more than two, a short wait turns many packets into one. */
const GATHER_MS = 15;
const LONGEST_TAIL = 64;

const REAL_TIME = {
  now: () => performance.now(),
  /** @param {number} delay @param {() => void} work */
  later: (delay, work) => void setTimeout(work, delay),
};

/** @param {unknown} text @returns {text is string} */
const isToken = (text) => typeof text === "string" && /^[0-9a-f]{24}$/.test(text);
/** @param {unknown} number @returns {number is number} */
const isCount = (number) => Number.isSafeInteger(number) && Number(number) >= 0;
/** @param {unknown} text @returns {text is string} */
const isPrintable = (text) => typeof text === "string" && !/[^ -~]/.test(text);
/** @param {string} secret */
const hashOf = (secret) => createHash("sha256").update(secret).digest("base64");

export class Hub {
  /** @type {Map<string, Channel>} */
  #channels = new Map();
  /** By room and seat, so that they outlast a connection. @type {Map<string, Allowance[]>} */
  #allowances = new Map();
  #rooms;
  #limits;
  #time;

  /** @param {import("./rooms.js").Rooms} rooms @param {import("./limits.js").Limits} limits */
  constructor(rooms, limits, time = REAL_TIME) {
    this.#time = time;
    this.#rooms = rooms;
    this.#limits = limits;
    // Each page then joins again, and learns where the log stands.
    rooms.onLoss = () =>
      [...this.#channels.values()].forEach(({ members }) =>
        members.forEach(({ socket }) => socket.disconnect()),
      );
  }

  /** A connection either creates a room or joins one, once. @param {import("./sockets.js").Socket} socket @param {import("./addresses.js").Caller} caller */
  admit(socket, caller) {
    const limits = this.#limits;
    const member = new Member(socket, caller.catchingUp, this.#time.now);
    const patience = setTimeout(() => member.refuse("idle"), limits.joinMs).unref();
    let [room, hasAsked] = ["", false];
    // If the store fails, the page connects again and sends again.
    const drop = () => socket.disconnect();

    socket.on("create", (protocol) => {
      if (hasAsked || protocol !== PROTOCOL) return member.refuse(hasAsked ? "malformed" : "outdated");
      hasAsked = true;
      const id = randomBytes(12).toString("hex");
      this.#rooms
        .create(id, hashOf(caller.address))
        .then((fault) => (fault ? member.refuse(fault) : socket.emit("created", id)), drop);
    });

    socket.on("join", (arrival) => {
      const { protocol, room: id, secret, writer, isFirst, from, tail } = Object(arrival);
      if (protocol !== PROTOCOL) return member.refuse("outdated");
      const isSound =
        [id, secret, writer].every(isToken) &&
        isCount(from) &&
        typeof tail === "string" &&
        tail.length <= Math.min(from, LONGEST_TAIL);
      if (hasAsked || !isSound) return member.refuse("malformed");
      [room, hasAsked, member.writer] = [id, true, writer];
      clearTimeout(patience);
      this.#join(id, member, { secret: hashOf(secret), writer, isFirst: isFirst === true, from, tail }).catch(
        drop,
      );
    });

    /** @param {unknown} number @param {unknown} text @param {number} longest @returns {boolean} false if the connection has been refused */
    const maySay = (number, text, longest) => {
      const isSound = member.seat !== WATCHER && isCount(number) && isPrintable(text);
      const fault = !isSound
        ? "malformed"
        : text.length > longest
          ? "tooLong"
          : this.#spend(room, member.seat, text)
            ? ""
            : "tooFast";
      if (fault) member.refuse(fault);
      return !fault;
    };

    socket.on("s", (count, body, mark = MARKS.plain) => {
      if (!maySay(count, body, limits.message)) return;
      if (!isCount(mark) || mark > MARKS.leave || body[0] === TAKEN) return member.refuse("malformed");
      const { seat, writer } = member;
      this.#rooms
        .append(room, { seat, writer, count, body, mark })
        .then((fault) => fault && member.refuse(fault), drop);
    });

    socket.on("fold", (at, summary) => {
      if (maySay(at, summary, limits.summary))
        this.#rooms.fold(room, { seat: member.seat, writer: member.writer, at, summary }).catch(drop);
    });

    socket.on("disconnect", () => {
      clearTimeout(patience);
      this.#leave(room, member);
    });
  }

  /** @param {string} room @param {number} seat @param {string} text */
  #spend(room, seat, text) {
    const key = room + seat;
    let allowances = this.#allowances.get(key);
    if (!allowances) {
      allowances = [this.#limits.messages, this.#limits.characters].map(
        (limit) => new Allowance(limit, this.#time.now),
      );
      this.#allowances.set(key, allowances);
    }
    return allowances[0].spend(1) && allowances[1].spend(text.length);
  }

  /** @param {string} room @param {Member} member @param {import("./rooms.js").Arrival} arrival */
  async #join(room, member, arrival) {
    // Listening comes before reading, so that no line falls between the two.
    const { members, following } = this.#channelOf(room);
    members.add(member);
    await following;
    const welcome = await this.#rooms.join(room, arrival);
    if (!welcome) return member.refuse("closed");
    if (!members.has(member)) return;
    const others = [...members].filter(({ isWelcomed, seat }) => isWelcomed && seat === welcome.seat);
    if (welcome.seat === WATCHER && others.length >= this.#limits.watchers) return member.refuse("crowded");
    // A seat has one connection, and has not dropped if another takes over.
    for (const other of welcome.seat === WATCHER ? [] : others) {
      other.seat = WATCHER;
      if (other.writer === arrival.writer) other.socket.disconnect();
      else other.refuse("replaced");
    }
    member.welcome({ ...welcome, protocol: PROTOCOL }, (from) => this.#rooms.read(room, from));
  }

  /** @param {string} room @param {Member} member */
  #leave(room, member) {
    const members = this.#channels.get(room)?.members;
    if (!members?.delete(member)) return;
    const { seat, writer } = member;
    if (seat !== WATCHER)
      this.#rooms
        .append(room, { seat, writer, count: UNCOUNTED, body: DROPPED, mark: MARKS.prompt })
        .catch(() => {});
    if (members.size > 0) return;
    this.#channels.delete(room);
    this.#rooms.unfollow(room);
  }

  /** @param {string} room */
  #channelOf(room) {
    const known = this.#channels.get(room);
    if (known) return known;
    /** @type {Set<Member>} */
    const members = new Set();
    function flushAll() {
      channel.isGathering = false;
      for (const member of members) member.flush();
    }
    const following = this.#rooms.follow(room, (offset, line, mark) => {
      const gathers = members.size > 2;
      for (const member of members) if (member.hear(offset, line, mark) && !gathers) member.flush();
      if (!gathers || channel.isGathering) return;
      channel.isGathering = true;
      this.#time.later(GATHER_MS, flushAll);
    });
    const channel = { members, following, isGathering: false };
    this.#channels.set(room, channel);
    return channel;
  }

  /** Sends away those who are still in rooms that have closed. */
  async sweep() {
    for (const [key, allowances] of this.#allowances)
      if (allowances.every(({ isFull }) => isFull)) this.#allowances.delete(key);
    for (const [room, { members }] of [...this.#channels]) {
      if (!(await this.#rooms.isOpen(room))) for (const member of members) member.refuse("closed");
    }
  }
}
