import { attack } from "../../engine/index.js";
import { Seat } from "../../play/seat.js";

/** A seat that gets a recorded game's attacks, each at its time. */
export class AttackedSeat extends Seat {
  /** @type {import("../../engine/coach.js").Attack[]} */
  toCome = [];

  /** @param {number} time */
  advance(time) {
    while (this.toCome[0]?.time <= time) attack(this.game, this.toCome.splice(0, 1)[0].lines, time);
    return super.advance(time);
  }
}
