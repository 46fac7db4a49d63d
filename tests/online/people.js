// Bots in real pages, less the DOM, and what their verdicts must come to.
import { readFileSync } from "node:fs";
import { createHash } from "node:crypto";
import * as brain from "../../build/bot/bindings.js";
import { importEngine } from "../engine/inside.js";

const { RoomClient, changeHandling, endOf, load } = await importEngine("../../tests/online/page.js");
await load();
brain.initSync({ module: readFileSync(new URL("../../build/bot/bindings_bg.wasm", import.meta.url)) });
brain.learn("attack", readFileSync(new URL("../../src/bot/weights/attack.bin", import.meta.url)));

const STEP_MS = 100;
export const token = (number) => createHash("md5").update(String(number)).digest("hex").slice(0, 24);

function tap(game, key, time) {
  for (const pressed of [true, false]) game.input(key, pressed, time);
}

function placePiece(game, time) {
  const { current, next, hold, waiting } = game.state();
  const pieces = [current + next[0], hold].join(" ");
  const bot = new brain.Bot(game.field(), pieces, false, Uint32Array.of(0, 0, waiting, 6, 0));
  const keys = bot.keys();
  bot.free();
  for (const key of keys) {
    if (key === "sonic" || key === "down")
      changeHandling(game, { softDrop: key === "down" ? 1 : Infinity }, time);
    tap(game, key === "sonic" || key === "down" ? "softDrop" : key, time);
  }
  tap(game, "hardDrop", time);
}

/** A player, through any number of reloads. */
export class Person {
  /** By round: what each of their pages made of it, and their own game where it topped out. */
  verdicts = new Map();
  topOuts = new Map();
  wantsMore = true;
  /** A piece is placed at one step in so many. */
  slowness = 2;
  #readyAt = -Infinity;

  /** `givesUpAt` says when they throw a round, by its number. */
  constructor(network, room, name, givesUpAt) {
    Object.assign(this, { network, room, name, givesUpAt, line: network.line() });
    this.open();
    const step = () => {
      this.client?.step();
      this.act();
      network.at(network.now + STEP_MS - 10 + network.below(20), step);
    };
    step();
  }

  open() {
    const { network, room, name, line } = this;
    const skew = network.below(1e6) - network.now;
    const now = (this.now = () => network.now + skew);
    this.client = new RoomClient(
      { room, secret: token(name), writer: token(skew), dial: line.dial, now },
      () => this.note(),
    );
    this.client.name = name;
  }

  close() {
    this.client?.live?.free();
    this.client?.free();
    this.client = undefined;
  }

  reload(ms) {
    if (!this.client) return;
    if (this.network.below(2)) this.client.sayGoodbye();
    this.close();
    this.network.at(this.network.now + ms, () => this.open());
    // What it did in its last moments may never have been sent.
    this.topOuts.clear();
  }

  note() {
    const { view, room } = this.client;
    for (const { number, isDecided, winner, sides } of view.rounds) {
      const seen = this.verdicts.get(number) ?? new Map();
      if (!isDecided || seen.has(room)) continue;
      const games = sides.map((_, side) => endOf(room, number, side));
      const [replays, states] = [games.map((game) => game.replay()), games.map((game) => game.state())];
      this.verdicts.set(number, seen.set(room, { winner, sides, replays, states }));
      for (const game of games) game.free();
    }
  }

  act() {
    const { live, view, me, link } = this.client ?? {};
    if (!me) return;
    const mayAsk = link.isOnline && this.network.now - this.#readyAt > 2000;
    if (!view.isPlaying && !me.isReady && this.wantsMore && mayAsk) {
      this.#readyAt = this.network.now;
      this.client.setReady(true);
    }
    if (!live?.isStanding || live.clock.time === 0) return;
    const [game, { number }] = [live.games[live.side], live.round];
    const givesUpAt = this.givesUpAt(number);
    const time = live.clock.advance(this.now(), this.now());
    if (time >= givesUpAt) for (let drop = 0; drop < 50; drop++) tap(game, "hardDrop", givesUpAt);
    else if (!game.state().over && time < givesUpAt - 2 * STEP_MS && this.network.below(this.slowness) === 0)
      placePiece(game, time);
    if (game.state().over) this.topOuts.set(number, { time: game.state().time, replay: game.replay() });
  }
}

/** What each page made of a round. */
export const verdictsOn = (number, people) =>
  people.flatMap(({ verdicts }) => [...(verdicts.get(number)?.values() ?? [])]);

/** What is wrong with a round, if anything. */
export function faultOf(number, people) {
  const [first, ...others] = verdictsOn(number, people);
  if (others.some((other) => JSON.stringify(other) !== JSON.stringify(first))) return "the pages disagree";
  const { winner, sides, replays, states } = first;
  for (const [side, { name, reason }] of sides.entries()) {
    // Each player's own game is the truth, which no referee has touched.
    const own = people.find((person) => person.name === name).topOuts.get(number);
    const isOutlasted = (state, other) => sides[other].reason === "toppedOut" && own.time <= state.time;
    if (![undefined, "toppedOut", "away"].includes(reason)) return `an honest player was judged ${reason}`;
    if ((states[side].end === "goal") !== (side === winner)) return "the winner's game is not won";
    if (own && reason === "toppedOut" && own.replay !== replays[side]) return "an input was lost";
    if (own && side === winner && states.some(isOutlasted)) return "the winner did not last longest";
  }
}
