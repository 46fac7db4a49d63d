// A page's stay in a room: its line, what it knows, and the round on show. It knows no DOM.
import { openRoom, termsOfRooms } from "../../engine/room.js";
import { Link, MARKS, WATCHER } from "./link.js";
import { LiveRound } from "./live-round.js";
import { encodeName } from "./names.js";

/** @import { Room, View } from "../../engine/room.js" */

/** All the pages of a room send on this beat, so that the relay can pass their packets on as one. */
const BEAT_MS = 200;
const HEARTBEAT_MS = 2000;
const RENAME_MS = 500;
/** The host sums up the log as each round starts, and between matches once it has grown by this much. */
const IDLE_FOLD = 30_000;

export class RoomClient {
  terms = termsOfRooms();
  /** The round on show. It stays, over, until there is another. @type {LiveRound | undefined} */
  live;
  /** The room hears of these two by itself. */
  name = "";
  isHidden = false;
  /** @type {Room} */
  room;
  /** @type {View} */
  view;
  #isStale = false;
  /** The latest place in the log that a summary can stand for. @type {{ at: number, summary: string } | undefined} */
  #point;
  /** @type {{ name?: string, isHidden?: boolean, namedAt: number, beatAt: number }} */
  #said = { namedAt: -Infinity, beatAt: -Infinity };
  #beat = 0;
  #line;
  #onChange;

  /** @param {import("./link.js").Line} line @param {() => void} onChange told after every step */
  constructor(line, onChange) {
    this.#line = line;
    this.#onChange = onChange;
    this.room = /** @type {Room} */ (openRoom(line.room, ""));
    this.view = this.room.view();
    this.link = new Link(line, {
      begin: (summary) => this.#begin(summary),
      hear: (seat, time, body) => this.#hear(seat, time, body),
      onChange: () => this.step(),
    });
  }

  /** Nothing for a watcher who has no seat. */
  get me() {
    return this.view.members.find(({ seat }) => seat === this.link.seat);
  }

  get isHost() {
    return Boolean(this.me) && this.view.host === this.link.seat;
  }

  /** The player's own side in a round, if they have one. @param {import("../../engine/room.js").Round} round */
  sideIn({ sides }) {
    return sides.findIndex(({ arrival }) => arrival === this.me?.arrival);
  }

  /** When a message sent now would reach the relay, by its clock. */
  get #arrival() {
    return this.link.time + (this.link.ping ?? 0);
  }

  /** In ms. */
  get untilBeat() {
    return BEAT_MS - (this.#arrival % BEAT_MS || 0);
  }

  /** @param {string} summary */
  #begin(summary) {
    const room = openRoom(this.#line.room, summary);
    if (!room) return this.link.refuse("unreadable");
    this.live?.abandon();
    this.room.free();
    [this.room, this.#isStale, this.#point] = [room, true, undefined];
    this.#said = { namedAt: -Infinity, beatAt: -Infinity };
  }

  /** @param {number} seat @param {number} time @param {string} body */
  #hear(seat, time, body) {
    if (!this.room.hear(seat, time, body)) return;
    this.#isStale = true;
    const summary = this.isHost && this.room.summary();
    if (summary) this.#point = { at: this.link.heard, summary };
  }

  /** Call it every 50 ms or so, and on each beat. Each message does too, since a hidden page's timers are slow. */
  step() {
    const now = this.#line.now();
    const { link, live: before } = this;
    const beat = Math.floor(this.#arrival / BEAT_MS);
    const isBeat = beat !== this.#beat;
    this.#beat = beat;
    link.keepUp();
    if (this.#isStale) [this.view, this.#isStale] = [this.room.view(), false];
    // Half a backlog would show a round that is long over.
    if (link.isOnline) this.#follow();
    else this.#said.isHidden = undefined;
    if (link.isClear && link.seat !== WATCHER) this.#speak(now, isBeat);
    this.live?.step(now, isBeat);
    this.#onChange();
    if (before !== this.live) before?.free();
  }

  #follow() {
    if (this.me?.isRemoved) this.link.refuse("removed");
    const { live, link, view } = this;
    const same = live && !live.isAbandoned && view.rounds.find(({ number }) => number === live.round.number);
    if (same) live.round = same;
    else live?.abandon();
    const round =
      view.rounds.findLast(({ startsAt }) => startsAt - this.terms.countdown <= link.time) ?? view.rounds[0];
    if (round && round !== same) this.live = new LiveRound(this.room, round, this.sideIn(round), link);
  }

  /** @param {number} now @param {boolean} isBeat */
  #speak(now, isBeat) {
    const { link, name, isHidden, view } = this;
    const said = this.#said;
    if (isHidden !== said.isHidden || (isBeat && now - said.beatAt >= HEARTBEAT_MS)) {
      [said.isHidden, said.beatAt] = [isHidden, now];
      this.#say((isHidden ? "z" : "h") + (link.ping ?? ""));
    }
    if (name !== said.name && now - said.namedAt > RENAME_MS) {
      [said.name, said.namedAt] = [name, now];
      this.#say(`n${this.terms.version} ${encodeName(name)}`);
    }
    const round = view.rounds.at(-1);
    const hasStarted = round && !round.isDecided && link.time > round.startsAt + HEARTBEAT_MS;
    const point = this.#point;
    if (point && point.at > link.foldedAt + (hasStarted ? 0 : IDLE_FOLD)) link.fold(point.at, point.summary);
  }

  /** @param {string} body as docs/online.md lists them */
  #say(body) {
    this.link.send(body, MARKS.prompt);
  }

  setReady = (/** @type {boolean} */ isReady) => this.#say(`r${Number(isReady)}`);
  setWatching = (/** @type {boolean} */ isWatching) => this.#say(`w${Number(isWatching)}`);
  setHandicap = (/** @type {number} */ seat, /** @type {number} */ quarters) =>
    this.#say(`c${seat.toString(16)}${quarters}`);
  setFirstTo = (/** @type {number} */ wins) => this.#say(`t${wins}`);
  setRules = (/** @type {string} */ name) => this.#say(`u${name}`);
  goWithoutStragglers = () => this.#say("g");
  remove = (/** @type {number} */ seat) => this.#say(`k${seat.toString(16)}`);

  /** The page is going, perhaps to be reloaded. @param {boolean} [givesUpSeat] */
  sayGoodbye(givesUpSeat = false) {
    this.live?.report(true);
    if (this.me) this.link.send(givesUpSeat ? "q" : "x", givesUpSeat ? MARKS.leave : MARKS.prompt);
    this.link.hangUp();
  }

  free() {
    this.live?.abandon();
    this.link.hangUp();
    this.room.free();
  }
}
