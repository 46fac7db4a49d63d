// A round that was mined from a game: where it may come from, and what it asks beyond its goal.
import { attack, createFrame, readFrame } from "../../../engine/index.js";
import { gamesTagged, replayOf } from "../../../play/history.js";
import { boardOf } from "../../../view/position.js";
import { loadFumen } from "../dealer.js";

/** @import { Task } from "../../../exercise/exercise.js" */

/** One round in so many is looked for in the player's own games first. */
const OWN_EVERY = 3;
const OWN_GAMES = 10;
const OWN_PIECES = 300;
/** Lines that are sent wait this long before they can rise. */
const GARBAGE_DELAY_MS = 500;
const SPINS = ["tspin-single", "tspin-double", "tspin-triple"];

/** The boards and pieces of one of the latest versus games, for some seeds. @param {import("../../../store/database.js").Database} database @param {number} seed */
export async function ownGame(database, seed) {
  if (seed % OWN_EVERY !== 0) return undefined;
  const kinds = ["versus", "all-spin-versus", "tetrio-versus"];
  const games = (
    await Promise.all(kinds.map((kind) => gamesTagged(database, `kind ${kind}`, OWN_GAMES)))
  ).flat();
  const replay =
    games.length > 0 && (await replayOf(database, games[Math.floor(seed / OWN_EVERY) % games.length]));
  if (!replay) return undefined;
  const all = await (await loadFumen()).pagesOfReplay(replay.split("~")[0]);
  const pages = all.filter(({ piece }) => piece).slice(0, OWN_PIECES);
  return {
    boards: pages.map(({ board }) => board.join("/")).join(";"),
    pieces: pages.map(({ piece }) => piece?.kind).join(""),
  };
}

/** Any way to the goal, or to a bigger spin, passes if it leaves a board worth keeping. @param {Task} task @param {import("../dealer.js").Round} round @param {import("../../../workers/solver.js").Ask} ask @returns {Task} */
export function minedTask(task, { mined, goal = "" }, ask) {
  if (!mined) return task;
  return {
    ...task,
    newGame() {
      const game = task.newGame();
      if (mined.waiting === 0) return game;
      attack(game, mined.waiting, 0);
      game.tick(GARBAGE_DELAY_MS);
      return game;
    },
    judge(game, before) {
      const [judged, { lastLock }] = [task.judge(game, before), game.state()];
      const spins = SPINS.includes(goal) && lastLock?.kind === "T" && lastLock.spin === "full";
      if (judged.outcome !== "solved" && !(spins && lastLock.lines > SPINS.indexOf(goal))) return judged;
      const theirs = boardOf(readFrame(game, createFrame())).join("/");
      const later = ask("flaw", { theirs, ours: mined.end.join("/"), theme: mined.theme }).then((reason) =>
        reason
          ? /** @type {const} */ ({ outcome: "failed", reason })
          : /** @type {const} */ ({ outcome: "solved" }),
      );
      return { outcome: "judging", later };
    },
  };
}
