import {
  advance,
  charge,
  createFrame,
  drainEvents,
  readFrame,
  redo,
  releaseAll,
  undo,
} from "../engine/index.js";
import { Clock } from "./clock.js";

/** @typedef {import("../engine/types.js").Action} Action */
/** @typedef {import("../engine/frame.js").Frame} Frame */
/** @typedef {import("../engine/types.js").GameEvent} GameEvent */
/** @typedef {import("../store/settings.js").Command} Command */

/**
 * @typedef {object} Host what a running game needs from, and tells to, whoever shows it
 * @property {(play: Play, signal: AbortSignal) => void} bindControls until the signal aborts
 * @property {() => void} [poll] reads devices that send no events, just before each frame
 * @property {() => void} [onCount] the countdown shows another number
 * @property {() => void} [onRun] the clock has started
 * @property {(time: number) => void} [onTime] the clock has moved, and the game is about to
 * @property {(event: GameEvent) => void} [onEvent]
 * @property {(frame: Frame) => void} [onFrame] with this, even a frame in which nothing happens is read
 * @property {() => void} [onPause]
 * @property {() => void} [onEnd]
 * @property {() => void} [onHintKey]
 * @property {(pressed: boolean) => void} [onRestartKey]
 */

/** One running game: its clock, its controls and the loop that draws it. */
export class Play {
  /** @type {"paused" | "countdown" | "running" | "over"} */
  phase = "paused";
  #frame = createFrame();
  #host;
  #clock;
  #request = 0;
  /** Until this game time, what is drawn stays true unless something happens. */
  #freshUntil = 0;
  #controls = new AbortController();
  #countdown = { length: 0, end: 0, shown: 0 };
  /** What each key, finger or pad button is holding. @type {Map<string, Command>} */
  #held = new Map();

  /** @param {import("../engine/index.js").Game} game @param {import("../view/stage.js").Stage} stage @param {Host} host */
  constructor(game, stage, host) {
    this.game = game;
    this.stage = stage;
    this.#host = host;
    this.#clock = new Clock(this.read().time);
  }

  get isLive() {
    return this.phase === "countdown" || this.phase === "running";
  }

  get time() {
    return this.#clock.time;
  }

  /** The game as it stands; valid until the next call into the engine. */
  read = () => {
    readFrame(this.game, this.#frame);
    return this.#frame;
  };

  /** Starts or resumes. @param {number} countdown in ms */
  run(countdown) {
    if (this.phase !== "paused") return;
    this.#controls = new AbortController();
    this.#host.bindControls(this, this.#controls.signal);
    this.phase = "countdown";
    this.#countdown = { length: countdown, end: performance.now() + countdown, shown: 0 };
    this.#request = requestAnimationFrame(this.#onFrame);
    if (countdown === 0) this.#startClock();
  }

  #startClock() {
    this.phase = "running";
    this.stage.setBanner("");
    this.#clock.run(performance.now());
    for (const command of this.#held.values()) {
      if (command === "left" || command === "right" || command === "softDrop")
        charge(this.game, command, this.time);
    }
    this.#host.onRun?.();
  }

  /** @param {string} source @param {Command} command @param {number} stamp */
  press(source, command, stamp) {
    if (!this.isLive) return;
    if (command === "pause") return this.pause();
    if (command === "hint") return this.#host.onHintKey?.();
    this.release(source, stamp);
    // After a pause, a player who acts is ready.
    if (this.phase === "countdown" && this.time > 0) this.#startClock();
    if (!this.isLive) return;
    if (command === "softDrop") this.#enterView();
    this.#held.set(source, command);
    this.#send(command, true, stamp);
  }

  /** On a cropped board, a soft drop passes at once through the rows that are not shown. */
  #enterView() {
    if (this.phase !== "running" || this.stage.rowsAbove === 0) return;
    this.stage.draw(this.read());
    for (let rows = this.stage.rowsAbove; rows > 0; rows--) {
      this.game.input("softDrop", true, this.time);
      this.game.input("softDrop", false, this.time);
    }
  }

  /** @param {string} source @param {number} stamp */
  release(source, stamp) {
    const command = this.#held.get(source);
    this.#held.delete(source);
    if (command && ![...this.#held.values()].includes(command)) this.#send(command, false, stamp);
  }

  /** How many pieces have locked by the time of an event. @param {number} stamp */
  pieceAt(stamp) {
    if (this.advance(stamp)) this.game.tick(this.time);
    return this.read().pieces;
  }

  releaseAll() {
    if ([...this.#held.values()].includes("restart")) this.#host.onRestartKey?.(false);
    this.#held.clear();
    if (this.phase === "running") releaseAll(this.game, this.time);
  }

  /** Takes a move back, or makes it again. A game that had ended is then merely paused. @param {"undo" | "redo"} way */
  rewind(way) {
    (way === "undo" ? undo : redo)(this.game, this.time);
    if (this.phase === "over" && !this.read().over) this.phase = "paused";
  }

  /** @param {Command} command @param {boolean} pressed @param {number} stamp */
  #send(command, pressed, stamp) {
    if (command === "restart") this.#host.onRestartKey?.(pressed);
    else if (!this.advance(stamp)) return;
    else if (command !== "undo" && command !== "redo")
      this.game.input(/** @type {Action} */ (command), pressed, this.time);
    else if (pressed) this.rewind(command);
  }

  /** Moves the clock on to an event or a frame. @param {number} stamp @returns {boolean} false if it is not running */
  advance(stamp, now = performance.now()) {
    if (this.phase !== "running") return false;
    if (this.#clock.hasStalled(now)) this.pause();
    else this.#clock.advance(stamp, now);
    if (this.phase !== "running") return false;
    this.#host.onTime?.(this.time);
    return true;
  }

  #onFrame = (/** @type {number} */ stamp) => {
    this.#request = requestAnimationFrame(this.#onFrame);
    this.#host.poll?.();
    if (this.phase === "countdown") {
      const left = this.#countdown.end - performance.now();
      if (left > 0) this.#count(Math.ceil((3 * left) / this.#countdown.length));
      else this.#startClock();
    }
    // The first frame after a stall can carry a stamp from before it.
    const now = performance.now();
    if (this.advance(stamp, now)) {
      this.#clock.markFrame(now);
      if (!advance(this.game, this.time) && this.time < this.#freshUntil) return;
    }
    if (this.isLive) this.#present();
  };

  /** @param {number} number */
  #count(number) {
    if (number !== this.#countdown.shown) this.#host.onCount?.();
    this.#countdown.shown = number;
    this.stage.setBanner(String(number));
  }

  #onEvent = (/** @type {GameEvent} */ event) => {
    // A finger's soft drop belongs to the piece that it pulled.
    if (event.type === "lock") this.release("pull", 0);
    this.stage.react(event);
    this.#host.onEvent?.(event);
  };

  #present() {
    drainEvents(this.game, this.#onEvent);
    const frame = this.read();
    this.stage.draw(frame);
    const needsEveryFrame = frame.lockLeft > 0 || this.#host.onFrame;
    this.#freshUntil = needsEveryFrame ? 0 : this.stage.freshUntil(frame.time);
    if (!frame.over) return this.#host.onFrame?.(frame);
    this.#stop("over");
    this.#host.onEnd?.();
  }

  pause() {
    // An input since the last frame may have ended the game.
    if (this.isLive) this.#present();
    if (!this.isLive) return;
    this.#stop("paused");
    this.#host.onPause?.();
  }

  /** @param {"paused" | "over"} phase */
  #stop(phase) {
    this.releaseAll();
    this.phase = phase;
    cancelAnimationFrame(this.#request);
    this.#controls.abort();
    this.stage.setBanner("");
  }

  dispose() {
    this.#stop("over");
    this.stage.release();
    this.game.free();
  }
}
