import { attack } from "../../engine/index.js";
import { Seat } from "../../play/seat.js";
import { CYCLE_MS } from "./dealer.js";

/** A seat that is attacked on a schedule. */
export class PressedSeat extends Seat {
  #sent = 0;
  #attacks;

  /** @param {Seat} seat @param {Uint32Array} attacks times and lines, in turn */
  constructor({ game, stage, source }, attacks) {
    super(game, stage, source);
    this.#attacks = attacks;
    // A resumed game has had these already.
    const { time } = game.state();
    if (time > 0) this.#sendUntil(time, () => {});
  }

  /** @param {number} time @param {(lines: number) => void} send */
  #sendUntil(time, send) {
    for (const count = this.#attacks.length / 2; count > 0; this.#sent++) {
      const [due, lines] = this.#attacks.subarray((this.#sent % count) * 2);
      if (Math.floor(this.#sent / count) * CYCLE_MS + due > time) break;
      send(lines);
    }
  }

  /** @param {number} time */
  advance(time) {
    this.#sendUntil(time, (lines) => attack(this.game, lines, time));
    return super.advance(time);
  }
}
