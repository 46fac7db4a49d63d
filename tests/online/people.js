// Bots in real pages, less the DOM, and what their verdicts must come to.
import { readFileSync } from "node:fs";
import { createHash } from "node:crypto";
import * as brain from "../../build/bot/bindings.js";
import { importEngine } from "../engine/inside.js";

const { RoomClient, changeHandling, load } = await importEngine("../../tests/online/page.js");
await load();
brain.initSync({ module: readFileSync(new URL("../../build/bot/bindings_bg.wasm", import.meta.url)) });
const bot = new brain.Bot();

const STEP_MS = 100;
export const token = (number) => createHash("md5").update(String(number)).digest("hex").slice(0, 24);

function tap(game, key, time) {
  for (const pressed of [true, false]) game.input(key, pressed, time);
}

function placePiece(game, time) {
  const { current, next, hold, waiting } = game.state();
  const cells = game.field();
  const board = [];
  for (let y = 0; y < 22; y++) {
    board.push(Array.from(cells.subarray(y * 10, y * 10 + 10), (cell) => (cell && cell < 16 ? "G" : null)));
  }
  bot.receive(JSON.stringify({ type: "start", board, hold, queue: [current, next[0]], garbage: waiting }));
  for (const key of JSON.parse(bot.receive(`{"type":"suggest"}`)).moves[0]?.keys ?? []) {
    if (key === "sonic" || key === "down")
      changeHandling(game, { softDrop: key === "down" ? 1 : Infinity }, time);
    tap(game, key === "sonic" || key === "down" ? "softDrop" : key, time);
  }
  tap(game, "hardDrop", time);
}

/** A player or a watcher, through any number of reloads. */
export class Person {
  /** By round: what each of their pages made of it. */
  verdicts = new Map();
  /** By round: their own game where it topped out, and which board they saw top out first. */
  topOuts = new Map();
  firstSeen = new Map();

  /** `plans` has a row for each round to play: when each seat throws it. */
  constructor(network, room, secret, plans) {
    Object.assign(this, { network, room, secret, plans, line: network.line() });
    this.open();
    const step = () => {
      this.client?.step();
      this.act();
      network.at(network.now + STEP_MS - 10 + network.below(20), step);
    };
    step();
  }

  open() {
    const { network, room, secret, line } = this;
    const skew = network.below(1e6) - network.now;
    const now = (this.now = () => network.now + skew);
    const client = new RoomClient({ room, secret, writer: token(skew), dial: line.dial, now }, () =>
      this.note(),
    );
    [this.client, this.isReady] = [client, false];
  }

  close() {
    this.client?.end(false);
    for (const game of this.client?.live?.games ?? []) game.free();
    this.client = undefined;
  }

  reload(ms) {
    if (!this.client) return;
    this.close();
    this.network.at(this.network.now + ms, () => this.open());
    // What it did in its last moments may never have been sent.
    for (const number of this.topOuts.keys()) if (!this.verdicts.has(number)) this.topOuts.delete(number);
  }

  note() {
    for (const { number, verdict, referee } of this.client.room.match?.rounds ?? []) {
      const seen = this.verdicts.get(number) ?? new Map();
      if (!verdict || seen.has(this.client)) continue;
      const games = [0, 1].map((side) => referee.showEnd(side, referee.blankGame()));
      const [replays, states] = [games.map((game) => game.replay()), games.map((game) => game.state())];
      this.verdicts.set(number, seen.set(this.client, { ...verdict, replays, states }));
      for (const game of games) game.free();
    }
  }

  act() {
    const { client } = this;
    if (!client || client.seat < 0) return;
    const { live, room, seat } = client;
    if (room.isPlaying) this.isReady = false;
    else if (!this.isReady && room.players[seat] && this.wantsMore()) client.setReady((this.isReady = true));
    if (!live || live.isOver || live.clock.time === 0) return;
    const [game, { number }] = [live.games[seat], live.round];
    const givesUpAt = this.plans[number]?.[seat] ?? 0;
    const time = live.clock.advance(this.now(), this.now());
    if (time >= givesUpAt) for (let drop = 0; drop < 50; drop++) tap(game, "hardDrop", givesUpAt);
    else if (!game.state().over && time < givesUpAt - 2 * STEP_MS && this.network.below(2))
      placePiece(game, time);
    const over = live.games.map((each) => each.state().over);
    if (over[seat]) this.topOuts.set(number, { time: game.state().time, replay: game.replay() });
    if (over.includes(true) && !this.firstSeen.has(number))
      this.firstSeen.set(number, over[seat] ? seat : 1 - seat);
  }

  wantsMore() {
    return !this.verdicts.has(this.plans.length - 1);
  }
}

/** What is wrong with a round, if anything. */
export function faultOf(number, people) {
  const [first, ...others] = people.flatMap(({ verdicts }) => [...(verdicts.get(number)?.values() ?? [])]);
  if (people.some(({ verdicts }) => !verdicts.has(number))) return "a page has no verdict";
  if (others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) return "the pages disagree";
  const { winner, reason, replays, states } = first;
  if (reason === "away") return undefined;
  if (reason !== "toppedOut") return `an honest player was judged ${reason}`;
  // Each player's own game is the truth, which no referee has touched.
  const own = people.slice(0, 2).map(({ topOuts }) => topOuts.get(number));
  for (const side of [0, 1]) {
    if ((states[side].end === "goal") !== (side === winner)) return "the winner's game is not won";
    if (side !== winner && own[side] && own[side].replay !== replays[side]) return "an input was lost";
    if (side === winner && own[side] && own[side].time <= states[1 - side].time)
      return "the first to top out won";
  }
}
