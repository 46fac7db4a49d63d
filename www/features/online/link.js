// A page's line to one room. However often it drops, the page hears each line of the room's log once and in order,
// and each message that it sends enters the log once and in order. docs/online.md has the protocol.

/**
 * @typedef {object} Socket
 * @property {(type: string, handle: (...values: any[]) => void) => void} on a message, "connect" or "disconnect"
 * @property {(type: string, ...values: unknown[]) => void} emit
 * @property {() => void} disconnect
 */

/** @typedef {"idle" | "malformed" | "busy" | "tooLong" | "tooFast" | "closed" | "replaced" | "full" | "crowded"} Refusal */

/**
 * @typedef {object} Line what a link needs
 * @property {string} room
 * @property {string} secret
 * @property {string} writer
 * @property {() => Socket} dial opens a connection, which does not reconnect by itself
 * @property {() => number} now
 */

/** What a message asks of the relay besides being logged. */
export const MARKS = { plain: 0, prompt: 1, commit: 2, leave: 3 };
export const WATCHER = -1;

/** A connection that answers nothing for this long is dead, whatever the browser believes. */
const PATIENCE_MS = 4000;
/** A watcher sends nothing, so it goes by the players' heartbeats. */
const LONGEST_SILENCE_MS = 15_000;
const REDIAL_MS = 700;
/** Two clocks may drift apart by this share. */
const DRIFT = 0.001;
/** These pass with a new connection. */
const PASSING = ["idle", "tooFast"];

export class Link {
  /** Known from the first welcome on. @type {number | undefined} */
  seat;
  isOnline = false;
  /** The last round trip to the relay, in ms. @type {number | undefined} */
  ping;
  /** Why the relay will have no more of this page. @type {Refusal | undefined} */
  refusal;
  /** The relay's clock less the page's, by the least delayed line. */
  offset = -Infinity;
  #offsetAt = 0;
  /** How much of the log has been heard, in characters. */
  #heard = 0;
  /** How many of this page's messages are in the log, and those that are not yet. */
  #logged = 0;
  /** @type {{ body: string, mark: number, sentAt: number }[]} */
  #outbox = [];
  /** @type {Socket | undefined} */
  #socket;
  #dialledAt = -Infinity;
  #line;
  #listener;

  /** @param {Line} line @param {{ hear: (seat: number, time: number, body: string) => void, onChange: () => void }} listener */
  constructor(line, listener) {
    this.#line = line;
    this.#listener = listener;
  }

  /** The room's age. */
  get time() {
    return this.#line.now() + this.offset;
  }

  /** Whether a message would go at once, and not wait behind many. */
  get isClear() {
    return this.isOnline && this.#outbox.length < 16;
  }

  /** Call it often: it dials, and notices a dead line. */
  keepUp() {
    const now = this.#line.now();
    const waitingSince = this.isOnline ? (this.#outbox[0]?.sentAt ?? now) : this.#dialledAt;
    const isSilent = this.isOnline && now - this.#offsetAt > LONGEST_SILENCE_MS;
    if (now - waitingSince > PATIENCE_MS || isSilent) this.hangUp();
    if (!this.#socket && !this.refusal && now - this.#dialledAt > REDIAL_MS) this.#dial();
  }

  /** @param {string} body @param {number} [mark] */
  send(body, mark = MARKS.plain) {
    this.#outbox.push({ body, mark, sentAt: 0 });
    if (this.isOnline) this.#transmit(this.#outbox.length - 1);
  }

  hangUp() {
    const socket = this.#socket;
    this.#socket = undefined;
    this.isOnline = false;
    socket?.disconnect();
  }

  /** @param {number} place in the outbox */
  #transmit(place) {
    const message = this.#outbox[place];
    message.sentAt = this.#line.now();
    this.#socket?.emit("s", this.#logged + place, message.body, ...(message.mark ? [message.mark] : []));
  }

  #dial() {
    const { room, secret, writer, dial, now } = this.#line;
    const socket = (this.#socket = dial());
    this.#dialledAt = now();
    /** @param {(...values: any[]) => void} handle */
    const guarded =
      (handle) =>
      (/** @type {unknown[]} */ ...values) => {
        if (socket !== this.#socket) return;
        handle(...values);
        this.#listener.onChange();
      };
    const arrival = { room, secret, writer, isFirst: this.seat === undefined, from: this.#heard };
    socket.on("connect", () => socket.emit("join", arrival));
    socket.on("welcome", guarded(this.#onWelcome));
    socket.on("l", guarded(this.#onLines));
    socket.on("refused", guarded(this.#onRefusal));
    socket.on("disconnect", guarded(this.hangUp.bind(this)));
  }

  #onRefusal = (/** @type {Refusal} */ refusal) => {
    if (!PASSING.includes(refusal)) this.refusal = refusal;
    this.hangUp();
  };

  #onWelcome = (/** @type {{ seat: number, now: number, log: string }} */ { seat, now, log }) => {
    this.#setClock(now);
    // At the first welcome, any lines from this seat are an earlier page's.
    if (this.seat === undefined || this.seat === seat) this.#onLines(this.#heard, log);
    else return this.#onRefusal("replaced");
    this.seat = seat;
    this.isOnline = true;
    for (const place of this.#outbox.keys()) this.#transmit(place);
  };

  #onLines = (/** @type {number} */ offset, /** @type {string} */ text) => {
    if (offset > this.#heard) return this.hangUp();
    const fresh = text.slice(this.#heard - offset);
    this.#heard += fresh.length;
    for (const [, digit, stamp, body] of fresh.matchAll(/^([01])(\w+) (.*)\n/gm)) {
      const [seat, time] = [Number(digit), parseInt(stamp, 36)];
      this.#setClock(time);
      const own = seat === this.seat ? this.#outbox.shift() : undefined;
      if (own) this.#logged++;
      if (own?.mark && this.isOnline) this.ping = Math.round(this.#line.now() - own.sentAt);
      this.#listener.hear(seat, time, body);
    }
  };

  /** @param {number} time that the relay's clock has reached, at the least */
  #setClock(time) {
    const now = this.#line.now();
    this.offset = Math.max(time - now, this.offset - (now - this.#offsetAt) * DRIFT);
    this.#offsetAt = now;
  }
}
