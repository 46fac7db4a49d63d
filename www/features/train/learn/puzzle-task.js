// A puzzle as the exercise controller takes it.
import { Game, createFrame, readFrame } from "../../../engine/index.js";
import { positionTask } from "../../../exercise/position-task.js";
import { boardOf } from "../../../view/position.js";

/** Plays a puzzle's solution, and keeps a page for each piece. @param {import("./puzzles.js").Puzzle} puzzle */
function solutionPages({ board, queue, hold, solution }) {
  const game = new Game({ mode: "practice", board, queue, hold, handling: { softDrop: Infinity } });
  const pages = solution.map((keys) => {
    const before = boardOf(readFrame(game, createFrame()));
    for (const key of [...keys.split(" ").filter(Boolean), "hardDrop"]) {
      const action = /** @type {import("../../../engine/types.js").Action} */ (
        key === "sonic" ? "softDrop" : key
      );
      game.input(action, true, 0);
      game.input(action, false, 0);
    }
    return { board: before, piece: game.state().lastLock, comment: "" };
  });
  game.free();
  return pages;
}

/** @param {import("./puzzles.js").Puzzle} puzzle @param {Parameters<typeof positionTask>[0]} settings */
export function puzzleTask(puzzle, settings) {
  const { board, queue, hold, goal } = puzzle;
  return positionTask(settings, { options: { board, queue, hold, goal }, pages: solutionPages(puzzle) });
}
