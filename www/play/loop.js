import { drainEvents, tickTogether } from "../engine/index.js";
import { Clock } from "./clock.js";

/** @import { Frame } from "../engine/frame.js" */
/** @import { GameEvent } from "../engine/types.js" */
/** @import { Seat } from "./seat.js" */

/**
 * @typedef {object} Terms Events and frames are those of the first seat.
 * @property {boolean} [areRivals] the two seats attack each other
 * @property {boolean} [playsOnUnwatched] losing the focus releases the keys, but pauses nothing
 * @property {number} [end] the time at which it stops, in place of the first seat's end
 * @property {Clock} [clock] in place of one that starts at the first seat's time
 * @property {() => void} [poll] reads devices that send no events, just before each frame
 * @property {() => void} [onCount] the countdown shows another number
 * @property {() => void} [onRun] the clock has started
 * @property {(event: GameEvent) => void} [onEvent]
 * @property {(frame: Frame) => void} [onFrame] one that has something new in it
 * @property {() => void} [onPause]
 * @property {() => void} [onEnd]
 */

/** One clock over any number of seats, and the loop that draws them. */
export class Loop {
  /** @type {"paused" | "countdown" | "running"} */
  phase = "paused";
  #terms;
  #request = 0;
  /** Until this game time, what is drawn stays true unless something happens. */
  #freshUntil = 0;
  #connection = new AbortController();
  #countdown = { length: 0, end: 0, shown: 0 };

  /** @param {Seat[]} seats @param {Terms} terms */
  constructor(seats, terms) {
    this.seats = seats;
    this.#terms = terms;
    this.clock = terms.clock ?? new Clock(seats[0].read().time);
  }

  get isLive() {
    return this.phase !== "paused";
  }

  get time() {
    return this.clock.time;
  }

  /** Starts or resumes. @param {number} countdown in ms */
  run(countdown) {
    if (this.isLive) return;
    this.#connection = new AbortController();
    for (const seat of this.seats) seat.input?.connect(this, seat, this.#connection.signal);
    this.phase = "countdown";
    this.#countdown = { length: countdown, end: performance.now() + countdown, shown: 0 };
    this.#request = requestAnimationFrame(this.#onFrame);
    if (countdown === 0) this.startClock();
  }

  /** Ends the countdown. */
  startClock() {
    this.phase = "running";
    this.seats[0].stage.setBanner("");
    this.clock.run(performance.now());
    for (const { input } of this.seats) input?.start?.();
    this.#terms.onRun?.();
  }

  /** Moves the clock on to an event or a frame. @param {number} stamp @returns {boolean} false if it is not running */
  advance(stamp, now = performance.now()) {
    if (this.phase === "running" && this.clock.hasStalled(now)) this.pause();
    if (this.phase !== "running") return false;
    const time = this.clock.advance(stamp, now);
    for (const { input } of this.seats) input?.until?.(time);
    this.keepInStep(time);
    return true;
  }

  /** Rivals must reach a time together before either is given an input at it. @param {number} time */
  keepInStep(time) {
    if (this.#terms.areRivals) tickTogether(this.seats[0].game, this.seats[1].game, time);
  }

  #onFrame = (/** @type {number} */ stamp) => {
    this.#request = requestAnimationFrame(this.#onFrame);
    this.#terms.poll?.();
    if (this.phase === "countdown") this.#count(this.#countdown.end - performance.now());
    // The first frame after a stall can carry a stamp from before it.
    const now = performance.now();
    if (this.advance(stamp, now)) {
      this.clock.markFrame(now);
      let isStirred = this.time >= this.#freshUntil;
      for (const seat of this.seats) isStirred = seat.advance(this.time) || isStirred;
      if (!isStirred) return;
    }
    if (this.isLive) this.present();
  };

  /** @param {number} left in ms */
  #count(left) {
    if (left <= 0) return this.startClock();
    const number = Math.ceil((3 * left) / this.#countdown.length);
    if (number !== this.#countdown.shown) this.#terms.onCount?.();
    this.#countdown.shown = number;
    this.seats[0].stage.setBanner(String(number));
  }

  /** Draws every seat, and stops if that was the end. */
  present() {
    // An input since the clock last moved may have sent an attack, or ended the round.
    this.keepInStep(this.time);
    const [frame] = this.seats.map((seat, place) => {
      drainEvents(seat.game, (event) => {
        if ("lines" in event && event.lines > 0) ({ chain: event.chain, surge: event.surge } = seat.read());
        seat.stage.react(event);
        if (place === 0) this.#terms.onEvent?.(event);
      });
      const shown = seat.read();
      seat.stage.draw(shown);
      return shown;
    });
    this.#freshUntil = frame.lockLeft > 0 ? 0 : this.seats[0].stage.freshUntil(frame.time);
    const { end, onFrame, onEnd } = this.#terms;
    const isOver = end === undefined ? frame.over : this.time >= end;
    onFrame?.(frame);
    if (!isOver || !this.isLive) return;
    this.stop();
    onEnd?.();
  }

  pause() {
    if (this.isLive) this.present();
    if (!this.isLive) return;
    this.stop();
    this.#terms.onPause?.();
  }

  loseFocus() {
    if (!this.#terms.playsOnUnwatched) return this.pause();
    for (const { input } of this.seats) input?.letGo?.();
  }

  /** Stops the clock, and tells nobody. */
  stop() {
    if (!this.isLive) return;
    for (const { input } of this.seats) input?.letGo?.();
    this.phase = "paused";
    cancelAnimationFrame(this.#request);
    this.#connection.abort();
    this.seats[0].stage.setBanner("");
  }
}
