// The referee of an online round.
import { Round, takeGarbage } from "../../build/engine/bindings.js";
import { adopt, insideOf } from "./game.js";

/** @import { Game } from "./game.js" */
/** @typedef {{ winner?: number, reason: "toppedOut" | "away" | "left" | "builds" | "impossible" | "dodged", endsMatch: boolean }} Verdict */

/** `Round` in src/wasm/online.rs, for the front end's kind of `Game`. It takes only games that it has made. */
export class Referee extends Round {
  blankGame() {
    return adopt(this.blank());
  }

  /** @param {number} side */
  ownGame(side) {
    return adopt(this.takeSeat(side));
  }

  /** Plays a side's game on to `time`, or as far as is known. @param {number} side @param {Game} game @param {number} time */
  show(side, game, time) {
    this.follow(side, insideOf(game).wasm, time);
  }

  /** Makes a game into a side's as the verdict leaves it. @param {number} side @param {Game} game */
  showEnd(side, game) {
    this.finish(side, insideOf(game).wasm);
    return game;
  }

  /** @param {Game} own */
  hasNews(own) {
    return this.hasCommands(insideOf(own).wasm);
  }

  /** All that has happened since the last call. @param {Game} own */
  newsOf(own) {
    return this.packet(insideOf(own).wasm);
  }
}

/** Gives the player's own game whatever the other has been seen to send. @param {Game} own @param {Game} other */
export const passGarbage = (own, other) => takeGarbage(insideOf(own).wasm, insideOf(other).wasm);
