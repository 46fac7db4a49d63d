import { advance, createFrame, readFrame } from "../engine/index.js";

/**
 * What plays a seat's game. A playback needs none, since it plays itself.
 * @typedef {object} Input
 * @property {(loop: import("./loop.js").Loop, seat: Seat, signal: AbortSignal) => void} connect from the countdown until the signal aborts
 * @property {() => void} [start] the clock has started
 * @property {(time: number) => void} [until] gives the inputs that are due by this time
 * @property {() => void} [letGo] releases all that it holds
 */

/**
 * A game, the stage that shows it, and what plays it.
 * @typedef {object} Seat
 * @property {import("../engine/index.js").Game} game
 * @property {import("../view/stage.js").Stage} stage
 * @property {Input} [input]
 * @property {(time: number) => boolean} advance says whether there can be anything new to draw
 * @property {() => import("../engine/frame.js").Frame} read the game as it stands; valid until the next call into the engine
 */

/** @param {Seat["game"]} game @param {Seat["stage"]} stage @param {Input} [input] @returns {Seat} */
export function seatOf(game, stage, input) {
  const frame = createFrame();
  return { game, stage, input, advance: (time) => advance(game, time), read: () => readFrame(game, frame) };
}
