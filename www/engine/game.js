import * as engine from "../../build/engine/bindings.js";
import { readSlots } from "../../build/frame-reader.js";
import { actionNumber, checkedTime } from "./checks.js";
import { wrongType } from "./errors.js";
import { readEvent } from "./events.js";
import { CELLS, createFrame, readState } from "./frame.js";
import { isLoaded } from "./load.js";

/** @import { Game as WasmGame } from "../../build/engine/bindings.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Action, GameEvent, Handling, Options, Standing, State } from "./types.js" */
/** @typedef {{ wasm: WasmGame, bytes: Uint8Array, data: DataView }} Inside */

/**
 * What is behind each game until it is freed. It is kept off the class, so that the rest of this folder
 * can reach it and users of `Game` can't.
 * @type {WeakMap<Game, Inside>}
 */
const insides = new WeakMap();

/** One game. Times are milliseconds since its first piece appeared. */
export class Game {
  /** @param {Options} [options] */
  constructor(options) {
    attach(this, new (wasmGame())(options));
  }

  /**
   * Advances to `time`, then presses or releases at once.
   * @param {Action} action
   * @param {boolean} pressed
   * @param {number} time
   */
  input(action, pressed, time) {
    const number = actionNumber(action);
    if (typeof pressed !== "boolean") throw wrongType("pressed", "true or false", pressed);
    insideOf(this).wasm.input(number, pressed, checkedTime(time));
  }

  /** @param {number} time */
  tick(time) {
    insideOf(this).wasm.tick(checkedTime(time));
  }

  /** The packed field buffer: a view of wasm memory, valid until the next call into the engine. */
  field() {
    return packed(this).bytes;
  }

  /** @returns {State} */
  state() {
    return readState(readFrame(this, createFrame()), insideOf(this).wasm.lastLock());
  }

  /** The game so far, as URL-safe text. */
  replay() {
    return insideOf(this).wasm.replay();
  }

  /** Gives the game's memory back. */
  free() {
    insides.get(this)?.wasm.free();
    insides.delete(this);
  }
}

/**
 * Fills `frame` with the game as it is now, allocating nothing.
 * @param {Game} game
 * @param {Frame} frame
 */
export function readFrame(game, frame) {
  const { bytes, data } = packed(game);
  frame.cells = bytes;
  readSlots(frame, data);
  return frame;
}

/**
 * Ticks, and says whether more than the clock and the lock delay may have changed since the last call.
 * @param {Game} game
 * @param {number} time
 */
export function advance(game, time) {
  return insideOf(game).wasm.advance(time);
}

/**
 * HumanInput over the waiting events, oldest first. `handle` may free the game.
 * @param {Game} game
 * @param {(event: GameEvent) => void} handle
 */
export function drainEvents(game, handle) {
  let numbers = insideOf(game).wasm.takeEvent();
  while (numbers) {
    handle(readEvent(numbers));
    numbers = insides.get(game)?.wasm.takeEvent();
  }
}

/**
 * Starts a direction or soft drop held and charged, as after a countdown. Other actions are ignored.
 * @param {Game} game
 * @param {Action} action
 * @param {number} time
 */
export function charge(game, action, time) {
  insideOf(game).wasm.charge(actionNumber(action), checkedTime(time));
}

/**
 * @param {Game} game
 * @param {Handling} handling Settings that it leaves out stay as they are
 * @param {number} time
 */
export function changeHandling(game, handling, time) {
  insideOf(game).wasm.changeHandling(handling, checkedTime(time));
}

/**
 * Lets go of every key at once, so that no older direction resumes.
 * @param {Game} game
 * @param {number} time
 */
export function releaseAll(game, time) {
  insideOf(game).wasm.releaseAll(checkedTime(time));
}

/**
 * Advances two versus games, passing each attack on at the time of its lock. When one ends, the other wins.
 * @param {Game} game
 * @param {Game} other
 * @param {number} time
 */
export function tickTogether(game, other, time) {
  insideOf(game).wasm.tickAgainst(insideOf(other).wasm, checkedTime(time));
}

/**
 * In practice, goes back to the spawn of the piece before. It revives a game that has ended.
 * @param {Game} game
 * @param {number} time
 */
export function undo(game, time) {
  insideOf(game).wasm.undo(checkedTime(time));
}

/**
 * @param {Game} game
 * @param {number} time
 */
export function redo(game, time) {
  insideOf(game).wasm.redo(checkedTime(time));
}

/**
 * In practice, changes the position as one move that can be undone.
 * @param {Game} game
 * @param {Pick<Options, "board" | "queue" | "hold">} changes The queue includes the falling piece
 * @param {number} time
 */
export function editGame(game, changes, time) {
  insideOf(game).wasm.edit(changes, checkedTime(time));
}

/** A game that plays the recorded inputs as it is ticked. @param {string} replayText */
export const watchGame = (replayText) => adopt(wasmGame().fromReplay(String(replayText), false));

/**
 * A live game that carries on from a replay's end, with no keys held.
 * @param {string} replayText
 */
export function resumeGame(replayText) {
  return adopt(wasmGame().fromReplay(String(replayText), true));
}

/**
 * What the game began with, but for its handling. There is a `seed` only if one was chosen.
 * @param {Game} game
 * @returns {Options}
 */
export const optionsOfGame = (game) => insideOf(game).wasm.ownOptions();

/** How far it has got, by what its mode ranks. @param {Game} game @returns {Standing} */
export const standingOf = (game) => insideOf(game).wasm.standing();

/** The letters left in the bag after the last preview, if they can be counted. @param {Game} game @returns {string | undefined} */
export const leftInBag = (game) => insideOf(game).wasm.leftInBag();

/** In practice, garbage that waits as if a rival had sent it. @param {Game} game @param {number} lines @param {number} time */
export const attack = (game, lines, time) => insideOf(game).wasm.attack(lines, checkedTime(time));

/** The first seat to win so many rounds. @param {number} firstTo @param {(number | undefined)[]} winners of each round; a draw has none */
export const matchWinner = (firstTo, winners) =>
  engine.matchWinner(firstTo, Uint8Array.from(winners.flatMap((seat) => seat ?? [])));

/** @param {Game} game */
export function insideOf(game) {
  const inside = insides.get(game);
  if (inside) return inside;
  throw game instanceof Game ? new Error("this game has been freed") : wrongType("game", "a Game", game);
}

function wasmGame() {
  if (!isLoaded()) throw new Error("the engine is not loaded: await init() first");
  return engine.Game;
}

/** @param {WasmGame} wasm */
export function adopt(wasm) {
  return attach(Object.create(Game.prototype), wasm);
}

/**
 * @param {Game} game
 * @param {WasmGame} wasm
 */
function attach(game, wasm) {
  let bytes = wasm.field();
  // Handing the view over can itself grow memory, when the bindings need room for one more object.
  while (bytes.length === 0) bytes = wasm.field();
  const data = new DataView(bytes.buffer, bytes.byteOffset + CELLS, bytes.length - CELLS);
  insides.set(game, { wasm, bytes, data });
  return game;
}

/** @param {Game} game */
function packed(game) {
  const { wasm, bytes } = insideOf(game);
  wasm.pack();
  // Growing wasm memory empties every view of it.
  if (bytes.length === 0) attach(game, wasm);
  return insideOf(game);
}
