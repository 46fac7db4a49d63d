// What a replay viewer needs: moving about in a playback, and starting new games from one.
import { checkedTime } from "./checks.js";
import { adopt, insideOf } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Options, Timeline } from "./types.js" */

const CELLS = 400;

/**
 * Takes a playback to `time`, forwards or back, and drops its waiting events.
 * @param {Game} game
 * @param {number} time
 */
export function seek(game, time) {
  insideOf(game).wasm.seek(checkedTime(time));
}

/**
 * The whole of a playback, wherever it stands now.
 * @param {Game} game
 * @returns {Timeline}
 */
export function timeline(game) {
  const { wasm } = insideOf(game);
  const numbers = wasm.locks();
  const locks = [];
  for (let index = 0; index < numbers.length; index += 2) {
    locks.push({ time: numbers[index], lines: numbers[index + 1] });
  }
  const ending = adopt(wasm.ending());
  const result = ending.state();
  ending.free();
  return { end: result.time, locks, result };
}

/**
 * Options for a new game with the same rules, pieces and garbage. Handling is left to the new player.
 * @param {Game} game
 * @returns {Options}
 */
export function optionsOfReplay(game) {
  const { mode, seed, goal } = game.state();
  const [lines, level, lockDelay, previews, srsPlus, hold, ...cells] = insideOf(game).wasm.options();
  /** @type {Options} */
  const options = { mode, seed, lines: lines || Infinity, level, previews, kicks: srsPlus ? "srs+" : "srs" };
  const board = rows(cells.splice(0, CELLS));
  const target = rows(cells.splice(0, CELLS));
  if (lockDelay) options.lockDelay = lockDelay;
  if (hold) options.hold = hold > 0 && letters([hold]);
  if (board.length) options.board = board;
  if (cells.length) options.queue = letters(cells);
  if (goal) options.goal = goal;
  if (goal === "match") options.target = target;
  return options;
}

/**
 * A new practice game from the present position of any Modern game, with its handling.
 * @param {Game} game
 */
export function branch(game) {
  return adopt(insideOf(game).wasm.branch());
}

/** @param {number[]} cells */
const letters = (cells) => cells.map((cell) => ".IJLOSTZ#"[cell]).join("");

/** @param {number[]} cells Floor first */
function rows(cells) {
  const all = letters(cells).match(/.{10}/g) ?? [];
  while (all.at(-1) === "..........") all.pop();
  return [...all].reverse();
}
