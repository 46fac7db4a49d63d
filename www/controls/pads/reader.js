// Names what is down on a pad: "b12" is button 12, "a0-" and "a0+" are the ends of axis 0, and "hat-up"
// is a direction of a d-pad that reports on a single axis.

/** @typedef {Pick<Gamepad, "index" | "mapping" | "axes"> & { buttons: readonly { pressed: boolean }[] }} PadState */

const DEBOUNCE_MS = 30;
/** An axis lets go nearer the centre than it takes hold, so that a stick on the edge doesn't flutter. */
const AXIS_PRESS = 0.55;
const AXIS_RELEASE = 0.4;
/** A hat rests above this, outside the range of any stick. */
const HAT_REST = 1.1;
/** An axis that is first seen this far out may be a trigger at rest. */
const AXIS_END = 0.9;
/** A trigger only passes through the centre, where a stick stays. */
export const CENTRED_MS = 200;
const HAT_CODES = ["hat-up", "hat-right", "hat-down", "hat-left"];

export class PadReader {
  /** @type {Set<string>} */
  down = new Set();
  isStandard = false;
  /** @type {Set<number>} */
  #hats = new Set();
  /** @type {Map<string, number>} */
  #changedAt = new Map();
  /** The end at which each axis seems to rest, and when it was last away from the centre. @type {{ code?: string, time: number }[]} */
  #rests = [];

  /** @param {PadState} pad @param {number} now */
  update(pad, now) {
    this.isStandard = pad.mapping === "standard";
    const codes = pad.buttons.flatMap((button, index) => (button.pressed ? `b${index}` : []));
    pad.axes.forEach((value, index) => {
      if (value > HAT_REST) return void this.#hats.add(index);
      if (this.#hats.has(index)) {
        // Eight positions run clockwise from up at -1; each odd one lies between two directions.
        const position = Math.round((value + 1) * 3.5);
        codes.push(HAT_CODES[position >> 1], HAT_CODES[((position + 1) >> 1) % 4]);
      } else {
        const code = `a${index}${value < 0 ? "-" : "+"}`;
        const rest = (this.#rests[index] ??= {
          code: Math.abs(value) > AXIS_END ? code : undefined,
          time: now,
        });
        if (Math.abs(value) > AXIS_RELEASE) rest.time = now;
        else if (now - rest.time > CENTRED_MS) rest.code = undefined;
        if (code !== rest.code && Math.abs(value) > (this.down.has(code) ? AXIS_RELEASE : AXIS_PRESS))
          codes.push(code);
      }
    });
    // A change counts at once, and the bounces after it don't: debouncing adds no delay.
    for (const code of new Set([...codes, ...this.down])) {
      const isSettling = now - (this.#changedAt.get(code) ?? -Infinity) <= DEBOUNCE_MS;
      if (isSettling || codes.includes(code) === this.down.has(code)) continue;
      this.#changedAt.set(code, now);
      if (!this.down.delete(code)) this.down.add(code);
    }
  }

  /** Whether one of the sideways codes is down on the same d-pad or stick as `code`. @param {string} code @param {string[]} sideways */
  isDiagonal(code, sideways) {
    const axis = (/** @type {string} */ name) => (name[0] === "a" ? parseInt(name.slice(1)) : NaN);
    const isOnDpad = (/** @type {string} */ name) => /^(b1[2-5]|hat.*)$/.test(name);
    return sideways.some(
      (side) => this.down.has(side) && ((isOnDpad(code) && isOnDpad(side)) || axis(code) === axis(side) + 1),
    );
  }
}
