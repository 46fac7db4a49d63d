// An online room. It has a wasm module of its own, whose games are like the engine's.
import instantiate, * as wasm from "../../build/room/bindings.js";
import wasmUrl from "../../build/room/bindings_bg.wasm";
import { adopt, insideOf } from "./game.js";
import { moduleLoader } from "./module.js";

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Member
 * @property {number} seat
 * @property {number} arrival counts from 1, and tells apart those who have had the same seat
 * @property {string} name percent-encoded
 * @property {number} ping in ms; 0 until it is known
 * @property {number} handicap in quarters of the garbage
 * @property {number} wins rounds of this match
 * @property {number} titles matches in this room
 * @property {boolean} isReady
 * @property {boolean} isWatching by choice
 * @property {boolean} isRemoved
 * @property {boolean} isOutdated their page is of another version
 * @property {boolean} isPresent
 * @property {boolean} isExpected the next round waits for them
 */

/** @typedef {"toppedOut" | "away" | "left" | "version" | "impossible" | "dodged"} Reason */
/** @typedef {{ arrival: number, name: string, reason?: Reason, place?: number }} Side `reason` is why it is out */
/** @typedef {{ number: number, startsAt: number, isDecided: boolean, winner?: number, sides: Side[] }} Round `winner` is a side */

/**
 * @typedef {object} View
 * @property {Member[]} members in the order in which they came
 * @property {number} [host] a seat
 * @property {number} firstTo
 * @property {string} rules
 * @property {boolean} isPlaying a match is on
 * @property {number} matches how many have begun
 * @property {number} [champion] the arrival of whoever won the last
 * @property {Round[]} rounds of that match, as far as this page has heard them
 */

export const load = moduleLoader(wasmUrl, instantiate);

/** @returns {{ version: number, mostPlayers: number, mostWins: number, countdown: number, longestAbsence: number }} */
export const termsOfRooms = () => wasm.terms();

/** The two modules' games have the same methods, but are two types. @param {Game} game @returns {any} */
const wasmOf = (game) => insideOf(game).wasm;

/** @typedef {wasm.Room} Room */

/** @param {string} id @param {string} summary of the log so far @returns {Room | undefined} nothing if that cannot be read */
export const openRoom = (id, summary) => wasm.Room.open(parseInt(id.slice(0, 8), 16), summary);

/** A side's game as the round leaves it. @param {Room} room @param {number} round @param {number} side @param {Game} [game] to make into that */
export function endOf(room, round, side, game = blankOf(room, round)) {
  room.finish(round, side, wasmOf(game));
  return game;
}

/** @param {Room} room @param {number} round */
export const blankOf = (room, round) => adopt(Object(room.blank(round)));

/** One page's part in one round. */
export class Part {
  #part;
  #room;

  /** @param {Room} room @param {number} round */
  constructor(room, round) {
    this.#room = room;
    this.#part = new wasm.Part(round);
  }

  /** The player's own game, from wherever the room last heard of it. @param {number} side */
  takeSeat(side) {
    return adopt(Object(this.#part.takeSeat(this.#room, side)));
  }

  /** Plays another's game on, a little behind its news. @param {number} side @param {Game} game @param {number} time the page's own */
  follow(side, game, time) {
    this.#part.follow(this.#room, side, wasmOf(game), time);
  }

  /** @param {Game} own */
  takeGarbage(own) {
    this.#part.takeGarbage(this.#room, wasmOf(own));
  }

  /** @param {Game} own */
  hasNews(own) {
    return this.#part.hasCommands(wasmOf(own));
  }

  /** All that has happened since the last call. @param {Game} own */
  newsOf(own) {
    return this.#part.packet(this.#room, wasmOf(own));
  }

  free() {
    this.#part.free();
  }
}
