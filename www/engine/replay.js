// What a replay viewer needs: moving about in a playback, and starting new games from one.
import { checkedTime } from "./checks.js";
import { adopt, drainEvents, insideOf, optionsOfGame, standingOf } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Options, Timeline } from "./types.js" */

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
  const [result, standing] = [ending.state(), standingOf(ending)];
  ending.free();
  return { end: result.time, locks, result, standing };
}

/** Every lock of a playback that has yet to begin, undone ones too. @param {Game} game */
export function placementsOf(game) {
  /** @type {import("./types.js").Placement[]} */
  const placements = [];
  const { locks, end } = timeline(game);
  for (const time of [...locks.map((lock) => lock.time), end]) {
    game.tick(time);
    drainEvents(game, (event) => {
      if (event.type !== "lock") return;
      const { kind, cells, lines, spin, attack } = event;
      placements.push({ kind: "IJLOSTZ"[kind - 1], cells, lines, spin, attack });
    });
  }
  return placements;
}

/**
 * Options for a new game with the same rules, pieces and garbage. Handling is left to the new player.
 * @param {Game} game
 * @returns {Options}
 */
export const optionsOfReplay = (game) => ({
  ...optionsOfGame(game),
  daily: undefined,
  seed: game.state().seed,
});

/**
 * A new practice game from the present position of any Modern game, with its handling.
 * @param {Game} game
 */
export function branch(game) {
  return adopt(insideOf(game).wasm.branch());
}

/** When each section of levels was left. @param {Game} game @returns {number[]} */
export const sectionsOf = (game) => insideOf(game).wasm.sections();
