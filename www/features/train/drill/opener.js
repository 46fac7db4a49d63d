// A round that carries an opener to its payoff.
import { createFrame, readFrame } from "../../../engine/index.js";
import { positionTask } from "../../../exercise/position-task.js";
import { boardOf } from "../../../view/position.js";
import { loadFumen, movesOf } from "../dealer.js";
import { OPENERS } from "../drills.js";
import { branchKey, progressIn } from "../stored.js";

/** @import { Task } from "../../../exercise/exercise.js" */
/** @import { Round } from "../dealer.js" */

/** The next branch is dealt once this one has so many wins. */
const WINS_TO_GO_ON = 2;

/** In the book's order until each has been met, and then the least known. @param {import("../../../store/database.js").Database} database @param {string} id of the drill @param {number} seed */
export function branchToDeal(database, id, seed) {
  const names = Object.keys(OPENERS);
  const opener = OPENERS[id] ? id : names[Math.floor(seed / 2) % names.length];
  const wins = OPENERS[opener].branches.map(
    (_, at) => progressIn(database, branchKey({ opener, number: at + 1 })).wins,
  );
  const unmet = wins.findIndex((count) => count < WINS_TO_GO_ON);
  return { opener, number: 1 + (unmet < 0 ? wins.indexOf(Math.min(...wins)) : unmet) };
}

/** The held piece and the queue that are still to be placed. @param {import("../../../engine/index.js").Game} game @param {string} queue as it was dealt */
export function piecesLeft(game, queue) {
  const { pieces, hold, current } = game.state();
  const drawn = pieces + Number(Boolean(hold));
  return { hold, queue: current ? current + queue.slice(drawn + 1) : queue.slice(drawn) };
}

/**
 * A player who builds another of the branches that fit is followed there.
 * @param {Parameters<typeof movesOf>[0]} context
 * @param {{ drill: import("../drills.js").Drill, round: Round, index: number }} dealt its index is kept on the branch being built
 * @param {import("../../../workers/solver.js").Ask} ask
 * @returns {Promise<Task>}
 */
export async function openerTask(context, dealt, ask) {
  const { drill, round } = dealt;
  const { branches = [], seed } = round;
  const follow = await (await loadFumen()).openerFollower();
  const options = { queue: round.queue, seed, rules: drill.rules, gravity: Number(drill.gravity ?? 0) };
  const usable = () => round.queue.slice(0, branches[dealt.index].pieces);
  return {
    ...positionTask(context.settings, { options, pages: [] }),
    get answer() {
      return round.answers[dealt.index].pages;
    },
    judge(game) {
      const [replay, { pieces, over, lastLock }] = [game.replay(), game.state()];
      const order = [dealt.index, ...branches.keys()];
      dealt.index = order.find((index) => !follow(replay, branches[index]).isAstray) ?? dealt.index;
      const branch = branches[dealt.index];
      const { wanted, isAstray, isUnspun, hasFirstBag, isWhole } = follow(replay, branch);
      if (isAstray && branch.endsClear && hasFirstBag) {
        // Any perfect clear will do, in the book or not.
        const isClear = lastLock?.lines && readFrame(game, createFrame()).stackHeight === 0;
        return { outcome: isClear ? "solved" : over || pieces >= branch.pieces - 1 ? "failed" : undefined };
      }
      if (isAstray || isUnspun) return { wanted, outcome: "failed", reason: isAstray ? "astray" : "unspun" };
      return { wanted, outcome: isWhole ? "solved" : over ? "failed" : undefined };
    },
    async objective(game) {
      const [branch, moves] = [branches[dealt.index], movesOf(context, drill)];
      const { placed, isAstray } = follow(game.replay(), branch);
      const { hold, queue } = piecesLeft(game, usable());
      const supply = `${hold ?? ""}${queue}`;
      const place = !isAstray && (await ask("openerStep", { branch, placed, queue: supply, moves }));
      if (place || !branch.endsClear) return Boolean(place) && { place: place || [] };
      const board = boardOf(readFrame(game, createFrame())).join("/");
      const other = await ask("clearStep", { board, queue: supply, moves });
      return Boolean(other) && { place: other };
    },
  };
}
