// A page's stay in a room: its line, what it knows, and the round on show. It knows no DOM.
import { RULES } from "build:facts";
import { LiveRound } from "./live-round.js";
import { Link, MARKS, WATCHER } from "./link.js";
import { COUNTDOWN_MS, Room, SAY } from "./room.js";

/** The number goes up whenever room.js reads a log differently. */
export const BUILD = `${RULES}.1`;
const HEARTBEAT_MS = 2000;
const RENAME_MS = 500;

export class RoomClient {
  /** @type {LiveRound | undefined} */
  live;
  /** The nickname, which the room hears of by itself. */
  name = "";
  /** @type {string | undefined} */
  #saidName;
  #namedAt = -Infinity;
  #beatAt = -Infinity;
  #now;
  #onChange;

  /** @param {import("./link.js").Line} line @param {() => void} onChange told after every step */
  constructor(line, onChange) {
    this.#now = line.now;
    this.#onChange = onChange;
    this.room = new Room(line.room);
    this.link = new Link(line, { hear: this.room.hear.bind(this.room), onChange: () => this.step() });
  }

  get seat() {
    return this.link.seat ?? WATCHER;
  }

  /** Whether this page's player has a part in the present or last match. */
  get isInMatch() {
    const { match, players } = this.room;
    return Boolean(players[this.seat]) && match?.players[this.seat] === players[this.seat];
  }

  /** Call it every 50 ms or so. Each message does too, since a hidden page's timers are slow. */
  step() {
    const now = this.#now();
    const { link, live: before } = this;
    link.keepUp();
    if (link.isClear && this.seat !== WATCHER) this.#speak(now);
    const rounds = this.room.match?.rounds ?? [];
    const round = rounds.filter(({ startsAt }) => startsAt - COUNTDOWN_MS <= link.time).at(-1) ?? rounds[0];
    if (round !== before?.round) this.live = new LiveRound(round, this.isInMatch ? this.seat : WATCHER, link);
    this.live?.step(now);
    this.#onChange();
    if (before !== this.live) for (const game of before?.games ?? []) game.free();
  }

  /** @param {number} now */
  #speak(now) {
    const { link, name } = this;
    if (name !== this.#saidName && now - this.#namedAt > RENAME_MS) {
      [this.#saidName, this.#namedAt] = [name, now];
      link.send(SAY.hello(BUILD, name), MARKS.prompt);
    }
    if (now - this.#beatAt < HEARTBEAT_MS || link.ping === undefined) return;
    this.#beatAt = now;
    link.send(SAY.here(link.ping), MARKS.prompt);
  }

  /** @param {boolean} isReady */
  setReady(isReady) {
    this.link.send(SAY.ready(isReady), MARKS.commit);
  }

  /** @param {number} wins */
  setFirstTo(wins) {
    this.link.send(SAY.firstTo(wins), MARKS.prompt);
  }

  /** @param {string} name */
  setRules(name) {
    this.link.send(SAY.rules(name), MARKS.prompt);
  }

  /** @param {boolean} givesUpSeat otherwise the player can come back to it */
  end(givesUpSeat) {
    if (givesUpSeat && this.seat !== WATCHER) this.link.send(SAY.goodbye(), MARKS.leave);
    this.link.hangUp();
    this.room.free();
  }
}
