// One round as one page plays or watches it.
import { drainEvents } from "../../engine/game.js";
import { Part, blankOf, endOf } from "../../engine/room.js";
import { Clock } from "../../play/clock.js";
import { MARKS, WATCHER } from "./link.js";

/** Smaller corrections to the clock are not worth a jolt in the handling. */
const CLOCK_ERROR_MS = 200;
/** A timer stays this far behind, so that it never overtakes a key's own stamp. */
const TIMER_LAG_MS = 50;

/** The relay's time since the round began. Nothing on the page can stop it. */
class RoundClock extends Clock {
  /** When the round began, by the page's clock. */
  origin = Infinity;

  run() {}

  /** @param {number} stamp @param {number} now */
  advance(stamp, now) {
    return (this.time = Math.max(this.time, Math.min(stamp, now) - this.origin));
  }

  hasStalled() {
    return false;
  }
}

export class LiveRound {
  clock = new RoundClock(0);
  /** Whether the games have been brought to the verdict, or never will be. */
  isOver = false;
  /** The room has called it off, or this page has lost track of it. */
  isAbandoned = false;
  #hasSentEnd = false;
  #part;
  #room;
  #link;

  /** @param {import("../../engine/room.js").Room} room @param {import("../../engine/room.js").Round} round @param {number} side the one that this page plays, if any @param {import("./link.js").Link} link */
  constructor(room, round, side, link) {
    this.round = round;
    this.side = side;
    this.#room = room;
    this.#link = link;
    const part = (this.#part = new Part(room, round.number));
    /** By side. */
    this.games = round.sides.map((_, each) =>
      each === side ? part.takeSeat(side) : blankOf(room, round.number),
    );
    this.follow();
    for (const game of this.games) drainEvents(game, () => {});
  }

  /** Whether the player still has a board in it. */
  get isStanding() {
    return this.side !== WATCHER && !this.isOver && !this.round.sides[this.side].reason;
  }

  /** Keeps the round going, whether or not anything is being drawn. @param {number} now @param {boolean} isBeat */
  step(now, isBeat) {
    const { clock, round, games } = this;
    if (this.isOver) return;
    if (round.isDecided) {
      this.isOver = true;
      return games.forEach((game, side) => endOf(this.#room, round.number, side, game));
    }
    const origin = round.startsAt - this.#link.offset;
    if (clock.time === 0 || Math.abs(origin - clock.origin) > CLOCK_ERROR_MS) clock.origin = origin;
    if (clock.advance(now - TIMER_LAG_MS, now) === 0) return;
    if (this.isStanding) games[this.side].tick(clock.time);
    this.follow();
    this.report(false, isBeat);
  }

  /** Brings the remote boards up to the clock, and passes on the attacks that they are seen to make. */
  follow() {
    if (this.isOver) return;
    this.games.forEach((game, side) => side === this.side || this.#part.follow(side, game, this.clock.time));
    if (this.isStanding) this.#part.takeGarbage(this.games[this.side]);
  }

  /** Sends what the player has done, if that is due. @param {boolean} isUrgent */
  report(isUrgent, isBeat = false) {
    if (!this.isStanding || this.clock.time === 0 || !this.#link.isClear) return;
    const own = this.games[this.side];
    const hasNews = this.#part.hasNews(own);
    if (!(isBeat || (hasNews && (isUrgent || own.state().over))) || (this.#hasSentEnd && !hasNews)) return;
    this.#hasSentEnd = own.state().over;
    // Once one board is left, everyone is waiting for these.
    const isDeciding = this.#hasSentEnd || this.round.sides.filter(({ reason }) => !reason).length === 1;
    this.#link.send(`m${this.#part.newsOf(own)}`, isDeciding ? MARKS.prompt : MARKS.plain);
  }

  /** Whom a side is hitting just now. @param {number} side */
  targetOf(side) {
    return this.isOver ? undefined : this.#room.target(this.round.number, side, this.clock.time);
  }

  /** @param {number} side @param {number} index @returns {{ from?: number, lines: number } | undefined} */
  attackOn(side, index) {
    return this.isOver ? undefined : this.#room.attackOn(this.round.number, side, index);
  }

  /** For how long nothing has been heard of a side that is still in. @param {number} side */
  absenceOf(side) {
    const isIn = !this.isOver && !this.round.sides[side].reason;
    return isIn ? this.clock.time - this.#room.reached(this.round.number, side) : 0;
  }

  abandon() {
    this.isOver = this.isAbandoned = true;
  }

  free() {
    this.#part.free();
    for (const game of this.games) game.free();
  }
}
