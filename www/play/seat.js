import { advance, createFrame, readFrame } from "../engine/index.js";

/**
 * What plays a seat's game. A playback needs none, since it plays itself.
 * @typedef {object} Source
 * @property {(play: import("./play.js").Play, seat: Seat, signal: AbortSignal) => void} connect from the countdown until the signal aborts
 * @property {() => void} [start] the clock has started
 * @property {(time: number) => void} [until] gives the inputs that are due by this time
 * @property {() => void} [letGo] releases all that it holds
 */

/** A game, the stage that shows it, and its source of input. */
export class Seat {
  #frame = createFrame();

  /** @param {import("../engine/index.js").Game} game @param {import("../view/stage.js").Stage} stage @param {Source} [source] */
  constructor(game, stage, source) {
    this.game = game;
    this.stage = stage;
    this.source = source;
  }

  /** @param {number} time @returns {boolean} whether there can be anything new to draw */
  advance(time) {
    return advance(this.game, time);
  }

  /** The game as it stands; valid until the next call into the engine. */
  read = () => readFrame(this.game, this.#frame);
}
