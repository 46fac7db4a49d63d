// A task that starts from a board and a queue: a diagram, a puzzle or a round of a drill.
import { Game, createFrame, readFrame } from "../engine/index.js";
import { optionsOf } from "../play/modes.js";
import { boardOf } from "../view/position.js";

/**
 * @typedef {object} Content
 * @property {import("../engine/types.js").Options} options
 * @property {import("./exercise.js").Page[]} pages
 * @property {(replay: string) => Partial<import("../engine/fumen.js").Progress>} [follow] holds the pieces against a picture
 * @property {boolean} [isGuided] more than the last outline decides it
 */

/** @param {readonly string[]} rows */
const outlineOf = (rows) =>
  rows
    .join("")
    .replace(/[^.]/g, "#")
    .replace(/^(\.{10})+/, "");

/**
 * @param {{ values: import("../store/settings.js").Values }} settings
 * @param {Content} content
 * @returns {import("./exercise.js").Task}
 */
export function positionTask(settings, { options, pages, follow, isGuided }) {
  return {
    answer: pages,
    // The author's position must not depend on the reader's rules.
    newGame: () =>
      new Game({ ...optionsOf("practice", settings.values), previews: 5, kicks: "srs", ...options }),
    judge(game) {
      const { end } = game.state();
      const { wanted, stray, change } = follow?.(game.replay()) ?? {};
      if (stray !== undefined) return { wanted, outcome: "failed", reason: "astray" };
      return { wanted, change, outcome: end ? (end === "goal" ? "solved" : "failed") : undefined };
    },
    objective(game) {
      const { pieces, goal } = game.state();
      if (isGuided) return { build: follow?.(game.replay()).wanted?.board };
      // While the player keeps to the answer, its next step beats any search.
      const { board = [], piece } = pages[pieces] ?? {};
      const isOnCourse = outlineOf(board) === outlineOf(boardOf(readFrame(game, createFrame())));
      return goal && piece && isOnCourse ? { place: piece.cells } : undefined;
    },
  };
}
