import { changeHandling, charge, releaseAll } from "../engine/index.js";

/** @import { Action, Handling } from "../engine/types.js" */
/** @import { Command } from "../store/settings.js" */
/** @import { Loop } from "./loop.js" */
/** @import { Seat } from "./seat.js" */
/** @typedef {Exclude<Command, Action | "pause">} Request a command that is not for the game itself */

const REPEATING = ["left", "right", "softDrop"];
const TURNS = ["cw", "ccw", "flip"];
const REQUESTS = ["restart", "undo", "redo", "hint"];

/** A person at a seat. Keys, fingers and pads all send their presses here. */
export class HumanInput {
  /** What each key, finger or pad button is holding. @type {Map<string, { command: Command, since: number }>} */
  #held = new Map();
  /** Directions that were pressed in the countdown, and the game time at which each is charged. @type {Map<Command, number>} */
  #charging = new Map();
  #person;
  // A source is connected before it is asked anything else.
  #loop = /** @type {Loop} */ (/** @type {unknown} */ (undefined));
  #seat = /** @type {Seat} */ (/** @type {unknown} */ (undefined));

  /**
   * @param {object} person
   * @param {(human: HumanInput, signal: AbortSignal) => void} person.bind joins their devices, until the signal aborts
   * @param {() => Required<Handling>} person.handling
   * @param {() => boolean} [person.hasFlips] whether they may turn by 180°
   * @param {(request: Request, pressed: boolean) => void} [person.onRequest]
   */
  constructor(person) {
    this.#person = person;
  }

  /** @param {Loop} loop @param {Seat} seat @param {AbortSignal} signal */
  connect(loop, seat, signal) {
    this.#loop = loop;
    this.#seat = seat;
    changeHandling(seat.game, this.#person.handling(), loop.time);
    this.#person.bind(this, signal);
  }

  /** What was held through the countdown acts now, charged by as long as it has been down. */
  start() {
    const { game } = this.#seat;
    const { time } = this.#loop;
    const { das, initialHold, initialRotation } = this.#person.handling();
    for (const { since, ...held } of this.#held.values()) {
      const command = /** @type {Action} */ (held.command);
      if (command === "hold" ? initialHold : initialRotation && TURNS.includes(command))
        game.input(command, true, time);
      if (!REPEATING.includes(command)) continue;
      const wait = command === "softDrop" ? 0 : since + das - performance.now();
      if (wait <= 0) {
        charge(game, command, time);
      } else {
        game.input(command, true, time);
        this.#charging.set(command, time + wait);
      }
    }
  }

  /** @param {number} time */
  until(time) {
    for (const [direction, due] of this.#charging) {
      if (due > time) continue;
      this.#charging.delete(direction);
      this.#loop.keepInStep(due);
      this.#seat.game.input(/** @type {Action} */ (direction), false, due);
      charge(this.#seat.game, /** @type {Action} */ (direction), due);
    }
  }

  /** Notes a key that was down before the game was connected. @param {string} source @param {Command} command @param {number} since */
  keep(source, command, since) {
    if (REPEATING.includes(command)) this.#held.set(source, { command, since });
  }

  /** @param {string} source @param {Command} command @param {number} stamp */
  press(source, command, stamp) {
    const loop = this.#loop;
    if (command === "pause") return loop.pause();
    if (command === "flip" && this.#person.hasFlips?.() === false) return;
    this.release(source, stamp);
    // After a pause, a player who acts is ready.
    if (loop.phase === "countdown" && loop.time > 0) loop.startClock();
    if (!loop.isLive) return;
    if (command === "softDrop") this.#enterView();
    this.#held.set(source, { command, since: stamp });
    this.#send(command, true, stamp);
  }

  /** On a cropped board, a soft drop passes at once through the rows that are not shown. */
  #enterView() {
    const { game, stage, read } = this.#seat;
    if (this.#loop.phase !== "running" || stage.rowsAbove === 0) return;
    stage.draw(read());
    for (let rows = stage.rowsAbove; rows > 0; rows--) {
      for (const pressed of [true, false]) game.input("softDrop", pressed, this.#loop.time);
    }
  }

  /** @param {string} source @param {number} stamp */
  release(source, stamp) {
    const command = this.#held.get(source)?.command;
    this.#held.delete(source);
    if (command && !this.#holds(command)) this.#send(command, false, stamp);
  }

  /** @param {Command} wanted */
  #holds(wanted) {
    return [...this.#held.values()].some(({ command }) => command === wanted);
  }

  /** @param {Command} command @param {boolean} pressed @param {number} stamp */
  #send(command, pressed, stamp) {
    const isRunning = this.#loop.advance(stamp);
    if (REQUESTS.includes(command)) {
      if (this.#loop.isLive) this.#person.onRequest?.(/** @type {Request} */ (command), pressed);
    } else if (isRunning) {
      if (command === "left" || command === "right") this.#charging.clear();
      this.#seat.game.input(/** @type {Action} */ (command), pressed, this.#loop.time);
    }
  }

  /** How many pieces have locked by the time of an event. @param {number} stamp */
  pieceAt(stamp) {
    if (this.#loop.advance(stamp)) this.#seat.game.tick(this.#loop.time);
    return this.#seat.read().pieces;
  }

  letGo() {
    if (this.#holds("restart")) this.#person.onRequest?.("restart", false);
    this.#held.clear();
    this.#charging.clear();
    if (this.#loop.phase === "running") releaseAll(this.#seat.game, this.#loop.time);
  }
}
