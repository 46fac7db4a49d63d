// A page's line to one room. However often it drops, the page hears each line of the room's log once and in order,
// and each message that it sends enters the log once and in order. docs/online.md has the protocol.

/**
 * @typedef {object} Socket
 * @property {(type: string, handle: (...values: any[]) => void) => void} on a message, "connect" or "disconnect"
 * @property {(type: string, ...values: unknown[]) => void} emit
 * @property {() => void} disconnect
 */

/** @typedef {"idle" | "malformed" | "outdated" | "oldRelay" | "tooLong" | "tooFast" | "outOfTurn" | "closed" | "replaced" | "full" | "crowded" | "removed" | "unreadable"} Refusal */

/**
 * @typedef {object} Line what a link needs
 * @property {string} room
 * @property {string} secret
 * @property {string} writer
 * @property {(isRetry: boolean) => Socket} dial opens a connection, which does not reconnect by itself
 * @property {() => number} now
 */

/**
 * @typedef {object} Listener
 * @property {(summary: string) => void} begin the log so far comes to this, whatever was heard before
 * @property {(seat: number, time: number, body: string) => void} hear
 * @property {() => void} onChange
 */

export const PROTOCOL = 2;
/** What a message asks of the relay besides being logged. */
export const MARKS = { plain: 0, prompt: 1, leave: 2 };
export const WATCHER = -1;

/** A connection that answers nothing for this long is dead, whatever the browser believes. */
const PATIENCE_MS = 4000;
/** A watcher sends nothing, so it goes by the players' heartbeats. */
const LONGEST_SILENCE_MS = 15_000;
const REDIAL_MS = 700;
/** Longer than the gap between heartbeats. */
const DOUBT_MS = 2500;
/** Enough of the log to hold a time stamp. */
const TAIL = 64;
/** Two clocks may drift apart by this share. */
const DRIFT = 0.001;
/** These pass with a new connection. */
const PASSING = ["idle", "tooFast", "outOfTurn"];

export class Link {
  /** Known from the first welcome on. @type {number | undefined} */
  seat;
  /** Connected, and up with the log. */
  isOnline = false;
  /** The last round trip to the relay, in ms. @type {number | undefined} */
  ping;
  /** Why the relay will have no more of this page. @type {Refusal | undefined} */
  refusal;
  /** The relay's clock less the page's, by the least delayed line. */
  offset = -Infinity;
  #offsetAt = 0;
  /** How much of the log has been heard, in characters. */
  heard = 0;
  /** Where the latest summary that this page knows of ends. */
  foldedAt = 0;
  #tail = "";
  /** Where the log ended at the welcome. Nothing, until that has come. @type {number | undefined} */
  #backlog;
  /** When the connection last did anything. */
  #stirredAt = 0;
  /** How many of this page's messages are in the log, and those that are not yet. */
  #logged = 0;
  /** @type {{ body: string, mark: number, sentAt: number }[]} */
  #outbox = [];
  /** @type {Socket | undefined} */
  #socket;
  #dialledAt = -Infinity;
  #line;
  #listener;

  /** @param {Line} line @param {Listener} listener */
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
    const waitingSince = this.isOnline ? (this.#outbox[0]?.sentAt ?? now) : this.#stirredAt;
    const isSilent = now - this.#stirredAt > LONGEST_SILENCE_MS;
    if (now - waitingSince > PATIENCE_MS || isSilent) this.hangUp();
    if (!this.#socket && !this.refusal && now - this.#dialledAt > REDIAL_MS) this.#dial();
  }

  /** The page is back in view. A line that has been quiet meanwhile is likely dead, and not worth waiting on. @param {boolean} hasSlept */
  wake(hasSlept) {
    if (hasSlept || this.#line.now() - this.#stirredAt > DOUBT_MS) this.hangUp();
  }

  /** Lets a summary stand for the log before a place in it. @param {number} at @param {string} summary */
  fold(at, summary) {
    this.#socket?.emit("fold", (this.foldedAt = at), summary);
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
    this.#backlog = undefined;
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
    const socket = (this.#socket = dial(this.#dialledAt > -Infinity));
    this.#dialledAt = this.#stirredAt = now();
    /** @param {(...values: any[]) => void} handle */
    const guarded =
      (handle) =>
      (/** @type {unknown[]} */ ...values) => {
        if (socket !== this.#socket) return;
        this.#stirredAt = now();
        handle(...values);
        this.#listener.onChange();
      };
    const arrival = {
      protocol: PROTOCOL,
      room,
      secret,
      writer,
      isFirst: this.seat === undefined,
      from: this.heard,
      tail: this.#tail,
    };
    socket.on("connect", () => socket.emit("join", arrival));
    socket.on("welcome", guarded(this.#onWelcome));
    socket.on("l", guarded(this.#onLines));
    socket.on("refused", guarded(this.refuse));
    socket.on("disconnect", guarded(this.hangUp.bind(this)));
  }

  refuse = (/** @type {Refusal} */ refusal) => {
    if (!PASSING.includes(refusal)) this.refusal = refusal;
    this.hangUp();
  };

  #onWelcome = (
    /** @type {{ protocol?: number, seat: number, now: number, from: number, length: number, count: number, summary?: string, isRewound?: boolean }} */ welcome,
  ) => {
    const { seat, count, summary, isRewound } = welcome;
    if (welcome.protocol !== PROTOCOL) return this.refuse("oldRelay");
    if (this.seat !== undefined && this.seat !== seat && !isRewound) return this.refuse("replaced");
    this.#setClock(welcome.now);
    // What was said to a log that has been undone is not said again.
    this.#outbox.splice(0, isRewound ? Infinity : count - this.#logged);
    [this.seat, this.#logged, this.#backlog] = [seat, count, welcome.length];
    if (summary !== undefined) {
      [this.heard, this.foldedAt, this.#tail] = [welcome.from, welcome.from, ""];
      this.#listener.begin(summary);
    }
    this.#onLines(this.heard, "");
  };

  #onLines = (/** @type {number} */ offset, /** @type {string} */ text) => {
    const backlog = this.#backlog;
    if (offset > this.heard || backlog === undefined) return this.hangUp();
    const fresh = text.slice(this.heard - offset);
    this.#tail = (this.#tail + fresh).slice(-TAIL);
    for (const [line, digit, stamp = "", body] of fresh.matchAll(/(?:([\da-f])(\w{1,9}) (.*)|.*)\n/g)) {
      const [seat, time] = [parseInt(digit, 16), parseInt(stamp, 36)];
      // The welcome counted the backlog, and the relay's own lines are signs.
      const own =
        seat === this.seat && this.heard >= backlog && /^\w/.test(body) ? this.#outbox.shift() : undefined;
      this.heard += line.length;
      if (own) this.#logged++;
      if (own?.mark && this.isOnline) this.ping = Math.round(this.#line.now() - own.sentAt);
      if (!stamp) continue;
      this.#setClock(time);
      this.#listener.hear(seat, time, body);
    }
    if (this.isOnline || this.heard < backlog || this.refusal) return;
    this.isOnline = true;
    for (const place of this.#outbox.keys()) this.#transmit(place);
  };

  /** @param {number} time that the relay's clock has reached, at the least */
  #setClock(time) {
    const now = this.#line.now();
    this.offset = Math.max(time - now, this.offset - (now - this.#offsetAt) * DRIFT);
    this.#offsetAt = now;
  }
}
