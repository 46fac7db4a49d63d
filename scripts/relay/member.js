// One connection's place in a room's log. However slowly it reads, little waits for it here: the log itself is its buffer.
import { MARKS, WATCHER } from "./rooms.js";

/** A sender's own lines wait this long for another's to travel with, which halves the packets sent. */
const ECHO_MS = 300;

export class Member {
  seat = WATCHER;
  writer = "";
  isWelcomed = false;
  #offset = 0;
  #waiting = "";
  #sentAt = 0;
  #isCatchingUp = false;
  #hasMissed = false;
  /** @type {(from: number) => Promise<string | undefined>} */
  #read = async () => "";
  #allowance;
  #now;

  /** @param {import("./sockets.js").Socket} socket @param {import("./limits.js").Allowance} allowance for catching up @param {() => number} now */
  constructor(socket, allowance, now) {
    this.socket = socket;
    this.#allowance = allowance;
    this.#now = now;
  }

  /** @param {import("./rooms.js").Welcome & { protocol: number }} welcome @param {(from: number) => Promise<string | undefined>} read */
  welcome(welcome, read) {
    [this.seat, this.isWelcomed, this.#offset, this.#read] = [welcome.seat, true, welcome.from, read];
    this.socket.emit("welcome", welcome);
    this.#catchUp();
  }

  /** @param {number} offset @param {string} line @param {number} mark @returns {boolean} whether it is time to flush */
  hear(offset, line, mark) {
    const end = this.#offset + this.#waiting.length;
    this.#hasMissed = true;
    if (!this.isWelcomed || this.#isCatchingUp || offset < end) return false;
    if (offset > end || this.socket.isClogged) return (this.#catchUp(), false);
    this.#waiting += line;
    const canWait = mark === MARKS.plain && parseInt(line[0], 16) === this.seat;
    return !canWait || this.#now() - this.#sentAt > ECHO_MS;
  }

  flush() {
    if (!this.#waiting) return;
    this.socket.emit("l", this.#offset, this.#waiting);
    this.#offset += this.#waiting.length;
    this.#waiting = "";
    this.#sentAt = this.#now();
  }

  async #catchUp() {
    [this.#isCatchingUp, this.#waiting] = [true, ""];
    for (let lines = "…"; lines || this.#hasMissed;) {
      this.#hasMissed = false;
      const chunk = await this.#read(this.#offset).catch(() => undefined);
      // The page joins again, and gets a summary.
      if (chunk === undefined) return this.socket.disconnect();
      lines = chunk.slice(0, chunk.lastIndexOf("\n") + 1);
      if (!this.#allowance.spend(lines.length)) return this.refuse("tooFast");
      if (lines && !(await this.socket.deliver("l", this.#offset, lines))) return;
      this.#offset += lines.length;
    }
    this.#isCatchingUp = false;
  }

  /** @param {string} reason */
  refuse(reason) {
    this.socket.emit("refused", reason);
    this.socket.disconnect();
  }
}
