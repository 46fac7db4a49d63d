// Joins connections to rooms, and passes each room's log to all who are in it. It knows nothing of the game.
import { createHash, randomBytes } from "node:crypto";
import { Allowance } from "./limits.js";
import { MARKS, WATCHER } from "./rooms.js";

/** @import { Socket } from "./sockets.js" */

/** A sender's own lines wait this long for another's to travel with, which halves the packets sent. */
const ECHO_MS = 300;

/** @param {unknown} text @returns {text is string} */
const isToken = (text) => typeof text === "string" && /^[0-9a-f]{24}$/.test(text);
/** @param {unknown} number @returns {number is number} */
const isCount = (number) => Number.isSafeInteger(number) && Number(number) >= 0;
/** @param {string} secret */
const hashOf = (secret) => createHash("sha256").update(secret).digest("base64");

/** One connection in one room. */
class Member {
  seat = WATCHER;
  writer = "";
  isWelcomed = false;
  #offset = 0;
  #waiting = "";
  #sentAt = 0;
  #now;

  /** @param {Socket} socket @param {() => number} now */
  constructor(socket, now) {
    this.socket = socket;
    this.#now = now;
  }

  /** @param {number} offset @param {string} line @param {number} mark */
  hear(offset, line, mark) {
    if (offset !== this.#offset + this.#waiting.length) {
      this.flush();
      [this.#offset, this.#waiting] = [offset, ""];
    }
    this.#waiting += line;
    const canWait = mark === MARKS.plain && Number(line[0]) === this.seat;
    if (!canWait || this.#now() - this.#sentAt > ECHO_MS) this.flush();
  }

  flush() {
    if (!this.isWelcomed || !this.#waiting) return;
    this.socket.emit("l", this.#offset, this.#waiting);
    this.#offset += this.#waiting.length;
    this.#waiting = "";
    this.#sentAt = this.#now();
  }

  /** @param {string} reason */
  refuse(reason) {
    this.socket.emit("refused", reason);
    this.socket.disconnect();
  }
}

export class Hub {
  /** @type {Map<string, { members: Set<Member>, following: Promise<unknown> }>} */
  #channels = new Map();
  #rooms;
  #limits;
  #now;

  /** @param {import("./rooms.js").Rooms} rooms @param {import("./limits.js").Limits} limits */
  constructor(rooms, limits, now = () => performance.now()) {
    this.#now = now;
    this.#rooms = rooms;
    this.#limits = limits;
  }

  /** A connection either creates a room or joins one, once. @param {Socket} socket */
  admit(socket) {
    const limits = this.#limits;
    const member = new Member(socket, this.#now);
    const [messages, characters] = [limits.messages, limits.characters].map(
      (limit) => new Allowance(limit, this.#now),
    );
    const patience = setTimeout(() => member.refuse("idle"), limits.joinMs).unref();
    /** @type {string | undefined} */
    let room;
    let hasAsked = false;
    // If the store fails, the page connects again and sends again.
    const drop = () => socket.disconnect();

    socket.on("create", (secret) => {
      if (hasAsked || !isToken(secret)) return member.refuse("malformed");
      hasAsked = true;
      const id = randomBytes(12).toString("hex");
      this.#rooms
        .create(id, hashOf(secret))
        .then((isMade) => (isMade ? socket.emit("created", id) : member.refuse("busy")), drop);
    });

    socket.on("join", (arrival) => {
      const { room: id, secret, writer, isFirst, from } = Object(arrival);
      const isSound = [id, secret, writer].every(isToken) && isCount(from);
      if (hasAsked || !isSound) return member.refuse("malformed");
      hasAsked = true;
      room = id;
      clearTimeout(patience);
      this.#join(id, member, { secret: hashOf(secret), writer, isFirst: isFirst === true, from }).catch(drop);
    });

    socket.on("s", (count, body, mark = MARKS.plain) => {
      const { seat, writer } = member;
      if (!room || seat === WATCHER || !isCount(count) || !isCount(mark) || mark > MARKS.leave)
        return member.refuse("malformed");
      if (typeof body !== "string" || /[^ -~]/.test(body)) return member.refuse("malformed");
      if (body.length > limits.message) return member.refuse("tooLong");
      if (!messages.spend(1) || !characters.spend(body.length)) return member.refuse("tooFast");
      this.#rooms
        .append(room, { seat, writer, count, body, mark })
        .then((fault) => fault && member.refuse(fault), drop);
    });

    socket.on("disconnect", () => {
      clearTimeout(patience);
      const members = room && this.#channels.get(room)?.members;
      if (!room || !members || !members.delete(member) || members.size > 0) return;
      this.#channels.delete(room);
      this.#rooms.unfollow(room);
    });
  }

  /** @param {string} room @param {Member} member @param {import("./rooms.js").Arrival} arrival */
  async #join(room, member, arrival) {
    // Listening comes before reading, so that no line falls between the two.
    const { members, following } = this.#channelOf(room);
    members.add(member);
    await following;
    const welcome = await this.#rooms.join(room, arrival);
    if (!welcome) return member.refuse("closed");
    const others = [...members].filter(({ isWelcomed, seat }) => isWelcomed && seat === welcome.seat);
    if (welcome.seat === WATCHER && others.length >= this.#limits.watchers) return member.refuse("crowded");
    // A seat has one connection.
    for (const other of welcome.seat === WATCHER ? [] : others) {
      if (other.writer === arrival.writer) other.socket.disconnect();
      else other.refuse("replaced");
    }
    Object.assign(member, { seat: welcome.seat, writer: arrival.writer, isWelcomed: true });
    member.socket.emit("welcome", welcome);
    member.flush();
  }

  /** @param {string} room */
  #channelOf(room) {
    const known = this.#channels.get(room);
    if (known) return known;
    /** @type {Set<Member>} */
    const members = new Set();
    const following = this.#rooms.follow(room, (offset, line, mark) => {
      for (const member of members) member.hear(offset, line, mark);
    });
    this.#channels.set(room, { members, following });
    return { members, following };
  }

  /** Sends away those who are still in rooms that have closed. */
  async sweep() {
    const nobody = { secret: "", writer: "", isFirst: false, from: this.#limits.log };
    for (const [room, { members }] of [...this.#channels]) {
      if (!(await this.#rooms.join(room, nobody))) for (const member of members) member.refuse("closed");
    }
  }
}
