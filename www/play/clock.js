/** A longer gap between frames pauses the game instead of dropping pieces unseen. */
const STALL_MS = 1000;

/** Turns the browser's stamps into game time, which never goes back and stands still in a pause. */
export class Clock {
  #origin = 0;
  #lastFrame = 0;
  #speed = 1;

  /** @param {number} time */
  constructor(time) {
    this.time = time;
  }

  /** Carries on from the present game time. @param {number} now @param {number} [speed] */
  run(now, speed = this.#speed) {
    this.#speed = speed;
    this.#origin = now - this.time / speed;
    this.#lastFrame = now;
  }

  /** @param {number} stamp of an event or a frame @param {number} now @returns {number} the game time */
  advance(stamp, now) {
    this.time = Math.max(this.time, (Math.min(stamp, now) - this.#origin) * this.#speed);
    return this.time;
  }

  /** @param {number} now */
  markFrame(now) {
    this.#lastFrame = now;
  }

  /** @param {number} now */
  hasStalled(now) {
    return now - this.#lastFrame > STALL_MS;
  }
}
