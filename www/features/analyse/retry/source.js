// Deals one moment of a finished game as a task, and holds a second try against the first. It knows no DOM.
import { resumeGame, seek, watchGame } from "../../../engine/index.js";

/** @import { Verdict as Grade } from "../../../engine/coach.js" */
/** @import { Task, Verdict } from "../../../exercise/exercise.js" */
/** @import { Ask } from "../../../workers/coach.js" */

/**
 * @typedef {object} Moment
 * @property {number} index of the placement
 * @property {"better" | "quicker" | "survive"} kind
 * @property {Grade} graded what was played, and what was better
 * @property {string} opening the game as the piece appeared
 * @property {import("../../../engine/coach.js").Attack[]} attacks still to come
 * @property {number} end when the game ended
 * @property {{ time: number, presses: number }} took for this piece alone
 * @property {number[][]} [target] where the keys were at fault, the place that needs practice
 */

/** @param {number[][]} cells @param {number[][]} [others] */
const areSame = (cells, others = []) =>
  String(cells.map(String).sort()) === String(others.map(String).sort());

/** @param {Moment["attacks"]} attacks @returns {Task["attacks"]} */
const dueOf = (attacks) => (after, until) =>
  attacks.flatMap(({ time, lines }) => (time > after && time <= until ? lines : []));

/** The game from one piece on, with nothing to pass. @param {{ replay?: string, attacks: Moment["attacks"] }} cut @returns {Task} */
export const freeTask = ({ replay = "", attacks }) => ({
  answer: [],
  newGame: () => resumeGame(replay),
  attacks: dueOf(attacks),
  judge: (game) => (game.state().over ? { outcome: "failed" } : {}),
});

/** Nothing, if the game has no such piece. @param {Ask} ask @param {string} replay @param {Pick<Moment, "index" | "kind">} terms @returns {Promise<Moment | undefined>} */
export async function momentOf(ask, replay, { index, kind }) {
  const { turns } = await ask("account", { replay });
  if (!turns[index]) return undefined;
  const [cut, graded] = await Promise.all([ask("cut", { replay, index }), ask("review", { replay, index })]);
  const { start, time, presses, extraKeys } = turns[index];
  const game = watchGame(replay);
  seek(game, Number.MAX_SAFE_INTEGER);
  const end = game.state().time;
  game.free();
  return {
    ...{ index, kind, graded, end },
    opening: cut.replay ?? "",
    attacks: kind === "survive" ? cut.attacks : [],
    took: { time: time - start, presses: presses - (turns[index - 1]?.presses ?? 0) },
    target: kind === "quicker" && extraKeys > 0 ? graded.played.cells : undefined,
  };
}

/**
 * The recorded game itself carries on, so its combo, back-to-back and garbage are all as they were.
 * @param {Ask} ask
 * @param {Moment} moment
 * @param {() => boolean} hasKeys gestures have none to waste
 * @returns {Task}
 */
export function retryTask(ask, { index, kind, graded, opening, attacks, end, took, target }, hasKeys) {
  const first = resumeGame(opening);
  const start = first.state();
  first.free();

  /** @param {string} replay @param {import("../../../engine/types.js").State} state after the one piece @returns {Promise<Verdict>} */
  async function judgePiece(replay, { lastLock, time, keys, faults }) {
    const cells = lastLock?.cells ?? [];
    const isAsPlayed = areSame(cells, graded.played.cells);
    if (target && !isAsPlayed) return { outcome: "failed", reason: "elsewhere" };
    const isAdvised = areSame(cells, (graded.better ?? graded.played).cells);
    if (!isAdvised && !(isAsPlayed && kind === "quicker")) {
      const { grade, reason } = isAsPlayed ? graded : await ask("review", { replay, index });
      if (reason) return { outcome: "failed", reason: `${grade}Grade`, details: { reason } };
    }
    if (kind === "better") return { outcome: "solved", reason: isAdvised ? "found" : "alsoGood" };
    const details = { time: time - start.time, presses: keys - start.keys };
    if (faults > start.faults && hasKeys()) {
      const hint = await ask("hint", { replay: opening, objective: { place: cells }, slides: true });
      return { outcome: "failed", reason: "wasteful", details: { ...details, hint } };
    }
    return details.time < took.time
      ? { outcome: "solved", reason: "quicker", details }
      : { outcome: "failed", reason: "slower", details };
  }

  return {
    answer: [],
    newGame: () => resumeGame(opening),
    hasNoUndo: true,
    endsAt: kind === "survive" ? end : undefined,
    attacks: dueOf(attacks),
    objective: (game) => (target && game.state().pieces === start.pieces ? { place: target } : undefined),
    judge(game, before) {
      const state = game.state();
      const placed = state.pieces - start.pieces;
      if (kind === "survive") {
        if (state.over) return { outcome: "failed", reason: "over" };
        return state.time >= end && state.waiting === 0 ? { outcome: "solved", reason: "survived" } : {};
      }
      if (placed === 0) return {};
      if (before.outcome || placed > 1) return before;
      return { outcome: "judging", reason: "judging", later: judgePiece(game.replay(), state) };
    },
  };
}
