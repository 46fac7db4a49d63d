// One round as one page plays or watches it.
import { drainEvents } from "../../engine/game.js";
import { passGarbage } from "../../engine/online.js";
import { Clock } from "../../play/clock.js";
import { MARKS, WATCHER } from "./link.js";
import { SAY } from "./room.js";

/** The time between packets. A relay's work is by the packet, whatever it holds. */
const PACKET_MS = 200;
/** How far behind what is known a remote board is shown, so that it need not wait for each packet. */
const CUSHION_MS = 200;
/** From further behind than this it leaps, and from nearer it runs fast. */
const LEAP_MS = 2000;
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
  /** Whether the games have been brought to the verdict. */
  isOver = false;
  /** By seat, the time that each remote board has been shown to. */
  #shown = [0, 0];
  #shownAt = 0;
  #sentAt = -Infinity;
  #hasSentEnd = false;
  #link;

  /** @param {import("./room.js").Round} round @param {number} seat the one that this page plays, if any @param {import("./link.js").Link} link */
  constructor(round, seat, link) {
    const { referee } = round;
    this.round = round;
    this.seat = seat;
    this.#link = link;
    /** By seat. */
    this.games = [0, 1].map((side) => (side === seat ? referee.ownGame(side) : referee.blankGame()));
    this.follow();
    for (const game of this.games) drainEvents(game, () => {});
  }

  /** Keeps the round going, whether or not anything is being drawn. @param {number} now */
  step(now) {
    const { clock, round, games } = this;
    if (this.isOver) return;
    if (round.verdict) {
      this.isOver = true;
      return games.forEach((game, side) => round.referee.showEnd(side, game));
    }
    const origin = round.startsAt - this.#link.offset;
    if (clock.time === 0 || Math.abs(origin - clock.origin) > CLOCK_ERROR_MS) clock.origin = origin;
    if (clock.advance(now - TIMER_LAG_MS, now) === 0) return;
    games[this.seat]?.tick(clock.time);
    this.follow();
    this.report(now);
  }

  /** Brings the remote boards up to the clock, and passes on the attacks that they are seen to make. */
  follow() {
    const { clock, games, seat } = this;
    const { referee } = this.round;
    if (this.isOver) return;
    const passed = clock.time - this.#shownAt;
    this.#shownAt = clock.time;
    for (const side of seat === WATCHER ? [0, 1] : [1 - seat]) {
      const [shown, known] = [this.#shown[side], referee.reached(side)];
      const pace = 1 + (known - shown - CUSHION_MS) / 1000;
      this.#shown[side] =
        known - shown > LEAP_MS ? known - CUSHION_MS : Math.min(known, shown + passed * pace);
      referee.show(side, games[side], this.#shown[side]);
    }
    if (seat !== WATCHER) passGarbage(games[seat], games[1 - seat]);
  }

  /** Sends what the player has done, if that is due. @param {number} now @param {boolean} [isUrgent] */
  report(now, isUrgent = false) {
    const { round, games, seat } = this;
    if (seat === WATCHER || this.isOver || this.clock.time === 0 || !this.#link.isClear) return;
    const [own, hasNews] = [games[seat], round.referee.hasNews(games[seat])];
    const isDue = now - this.#sentAt >= PACKET_MS || (hasNews && (isUrgent || own.state().over));
    if (!isDue || (this.#hasSentEnd && !hasNews)) return;
    this.#sentAt = now;
    this.#hasSentEnd = own.state().over;
    // Once a board has topped out, everyone is waiting for these.
    const isDeciding = this.#hasSentEnd || games[1 - seat].state().over;
    this.#link.send(SAY.moves(round, round.referee.newsOf(own)), isDeciding ? MARKS.prompt : MARKS.plain);
  }
}
