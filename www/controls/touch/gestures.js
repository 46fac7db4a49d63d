// Reads fingers as moves, turns and drops. Knows nothing of the DOM. Lengths are CSS pixels.

/** A touch that stays this close is a tap. The axis is chosen afresh after every run of this length. */
const SLOP = 8;
/** A flick covers this distance in this time: 900 px/s. */
const FLICK_DISTANCE = 36;
const FLICK_MS = 40;
/** A pull that has gone this far, or lasted this long, without being a flick is a soft drop for good. */
const PULL_DISTANCE = 48;
const PULL_MS = 100;
const SHORTEST_PULL = 16;
const SWIPE_DISTANCE = 32;
/** The share of a cell that the first step takes, and the first after a reversal. */
const FIRST_STEP = 0.7;
/** How clearly a run must lean the other way to change the axis. */
const AXIS_BIAS = 1.4;
const TWO_FINGER_MS = 250;

/** @typedef {{ x: number, y: number, time: number }} Point */
/** @typedef {"left" | "right" | "softDrop" | "flick" | "hold" | "cw" | "ccw" | "flip"} Gesture */

/**
 * @typedef {object} Output
 * @property {(gesture: Gesture, time: number) => void} act once
 * @property {(pulling: boolean, time: number) => void} pull true drops a row and keeps dropping
 */

/** One finger, from touching to lifting. */
class Stroke {
  /** @type {"still" | "sideways" | "down" | "up" | "spent"} */
  state = "still";
  #pulling = false;
  #hasPulled = false;
  /** The way that the piece was last led, and how far the finger has gone towards its next step. */
  #lead = { sign: 0, travel: 0 };
  #rowY = 0;
  #step;
  #output;
  #runStart;
  #followedX;
  /** The points since the axis last changed. @type {Point[]} */
  #trail;

  /** @param {Point} start @param {number} step @param {Output} output */
  constructor(start, step, output) {
    this.start = this.#runStart = start;
    this.#trail = [start];
    this.#followedX = start.x;
    this.#step = step;
    this.#output = output;
  }

  /** @param {Point} point */
  move(point) {
    if (this.state === "spent") return;
    const dx = Math.abs(point.x - this.#runStart.x);
    const dy = Math.abs(point.y - this.#runStart.y);
    if (Math.hypot(dx, dy) > SLOP) {
      const bias = this.state === "still" ? 1 : this.state === "sideways" ? 1 / AXIS_BIAS : AXIS_BIAS;
      this.#turn(dx > dy * bias ? "sideways" : point.y > this.#runStart.y ? "down" : "up", point);
      this.#runStart = point;
    } else if (this.state === "sideways" && dy > dx) {
      // Perhaps the start of a flick, whose drift must not count.
      return;
    }
    if (this.state === "sideways") return this.#slide(point);
    if (this.state === "still") return;
    this.#trail.push(point);
    if (this.state === "down") this.#descend(point);
    else this.#ascend(point);
  }

  /** @param {"sideways" | "down" | "up"} state @param {Point} point */
  #turn(state, point) {
    if (state === this.state) return;
    this.state = state;
    this.#trail = [this.#runStart];
    this.#followedX = this.#runStart.x;
    this.#lead = { sign: 0, travel: 0 };
    this.#rowY = point.y;
  }

  /** @param {Point} point */
  #slide({ x, time }) {
    const distance = x - this.#followedX;
    const lead = this.#lead;
    // The furthest point reached stays the anchor until the finger has come back a step from it.
    if (distance * lead.sign <= 0) {
      if (Math.abs(distance) < this.#step * FIRST_STEP) return;
      lead.sign = Math.sign(distance);
      lead.travel = this.#step * (1 - FIRST_STEP);
    }
    this.#followedX = x;
    for (lead.travel += Math.abs(distance); lead.travel >= this.#step - 1e-6; lead.travel -= this.#step) {
      this.#output.act(lead.sign < 0 ? "left" : "right", time);
    }
  }

  /** @param {Point} point */
  #descend(point) {
    if (this.#pulling) {
      for (; point.y - this.#rowY >= this.#step; this.#rowY += this.#step)
        this.#output.pull(true, point.time);
    } else if (!this.#hasPulled && this.#isFlick(point)) {
      this.state = "spent";
      this.#output.act("flick", point.time);
    } else {
      const first = this.#trail[1];
      if (point.y - first.y >= PULL_DISTANCE || point.time - first.time >= PULL_MS) this.rest(point.time);
    }
  }

  /** @param {Point} point */
  #isFlick(point) {
    const fromY = point.y - FLICK_DISTANCE;
    for (let index = this.#trail.length - 2; index >= 0; index--) {
      const [before, after] = this.#trail.slice(index);
      if (before.y > fromY) continue;
      const passed = before.time + ((after.time - before.time) * (fromY - before.y)) / (after.y - before.y);
      return point.time - passed <= FLICK_MS;
    }
    return false;
  }

  /** @param {Point} point */
  #ascend(point) {
    const risen = this.#trail[0].y - point.y;
    if (risen >= SHORTEST_PULL) this.#letGo(point.time);
    if (risen < SWIPE_DISTANCE || this.#hasPulled) return;
    this.state = "spent";
    this.#output.act("hold", point.time);
  }

  /** A pull that has slowed or stopped is a soft drop. @param {number} time */
  rest(time) {
    const { y } = this.#trail[this.#trail.length - 1];
    if (this.state !== "down" || this.#pulling || y - this.#trail[0].y < SHORTEST_PULL) return;
    this.#pulling = this.#hasPulled = true;
    this.#rowY = y;
    this.#output.pull(true, time);
  }

  /** @param {number} time */
  #letGo(time) {
    if (this.#pulling) this.#output.pull(false, time);
    this.#pulling = false;
  }

  /** @param {number} time */
  spend(time) {
    this.#letGo(time);
    this.state = "spent";
  }
}

export class Gestures {
  /** @type {Map<number, Stroke>} */
  #strokes = new Map();
  #output;

  /** @param {Output} output */
  constructor(output) {
    this.#output = output;
  }

  /** @param {number} finger @param {Point} point @param {number} step how far the finger goes for one cell */
  down(finger, point, step) {
    this.#strokes.set(finger, new Stroke(point, step, this.#output));
  }

  /** @param {number} finger @param {Point} point */
  move(finger, point) {
    this.#strokes.get(finger)?.move(point);
  }

  /** @param {number} finger @param {Point} point @param {number} middle the x that divides the two turns */
  up(finger, point, middle) {
    const stroke = this.#strokes.get(finger);
    if (!stroke) return;
    this.#strokes.delete(finger);
    stroke.move(point);
    stroke.rest(point.time);
    if (stroke.state === "still") {
      const partner = [...this.#strokes.values()].find(
        ({ state, start }) => state === "still" && Math.abs(start.time - stroke.start.time) < TWO_FINGER_MS,
      );
      partner?.spend(point.time);
      this.#output.act(partner ? "flip" : stroke.start.x < middle ? "ccw" : "cw", point.time);
    }
    stroke.spend(point.time);
  }

  /** @param {number} finger @param {number} time */
  cancel(finger, time) {
    this.#strokes.get(finger)?.spend(time);
    this.#strokes.delete(finger);
  }

  /** The fingers have stopped moving. @param {number} time */
  rest(time) {
    for (const stroke of this.#strokes.values()) stroke.rest(time);
  }

  /** The piece has gone: fingers already down do nothing to the next. @param {number} time */
  spend(time) {
    for (const stroke of this.#strokes.values()) stroke.spend(time);
  }
}
