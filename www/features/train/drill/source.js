// Deals a drill's rounds as tasks, and keeps the player's progress in it. It knows no DOM.
import { createFrame, readFrame } from "../../../engine/index.js";
import { load, progressAfter, shapeWinsAfter } from "../../../engine/training.js";
import { positionTask } from "../../../exercise/position-task.js";
import { isOn } from "../../../figure/options.js";
import { boardOf } from "../../../view/position.js";
import { CYCLE_MS, Dealer, loadFumen, movesOf, newSeed } from "../dealer.js";
import { inFull, isWholeOpener, keyOf } from "../drills.js";
import { branchKey, changeProgress, holdDrills, progressIn, shapeKey } from "../stored.js";
import { minedTask, ownGame } from "./mined.js";
import { branchToDeal, openerTask } from "./opener.js";

/** @import { Game } from "../../../engine/index.js" */
/** @import { Judgement, Task } from "../../../exercise/exercise.js" */
/** @import { Round } from "../dealer.js" */
/** @import { Drill } from "../drills.js" */
/** @typedef {{ round: Round, index: number, level: number }} Kept a round is saved whole, since a later release may deal its seed differently */
/** @typedef {Kept & { given: Drill, drill: Drill, task: Task, hasGoal: boolean }} Dealt `drill` is `given` in full, and `index` the board's */

/** @param {Uint32Array} schedule times and lines in turn, which repeat @returns {Task["attacks"]} */
const attacksIn = (schedule) => (after, until) => {
  const due = [];
  for (let cycle = Math.floor(Math.max(0, after) / CYCLE_MS) * CYCLE_MS; cycle <= until; cycle += CYCLE_MS)
    for (let at = 0; cycle + schedule[at] <= until; at += 2)
      if (cycle + schedule[at] > after) due.push(schedule[at + 1]);
  return due;
};

export class DrillSource {
  #context;
  #dealer;

  /** @param {Pick<import("../../../ui/types.js").Context, "page" | "settings" | "database">} context @param {AbortSignal} signal */
  constructor(context, signal) {
    this.#context = context;
    this.#dealer = new Dealer(context, signal);
  }

  /** A new round that suits the player's progress. @param {Drill} given @param {number} [seed] */
  async deal(given, seed = newSeed()) {
    const { database } = this.#context;
    await holdDrills(database);
    const level = Number(given.level ?? progressIn(database, keyOf(given)).level);
    const drill = inFull(given);
    const branch = isWholeOpener(given) ? branchToDeal(database, drill.id ?? "", seed) : undefined;
    // A game that cannot be read is only one place fewer to look.
    const own = drill.generator ? await ownGame(database, seed).catch(() => undefined) : undefined;
    const [round] = await Promise.all([this.#dealer.deal(drill, { level, seed, own, branch }), load()]);
    if (branch || drill.generator) return this.dealAgain(given, { round, index: 0, level: round.level ?? 0 });
    const skill = (/** @type {number} */ index) => progressIn(database, shapeKey(round.boards[index])).wins;
    // The least known shape first, and among equals, each in its turn.
    const fitting = round.answers.map((answer) => answer.index);
    fitting.push(...fitting.splice(0, round.seed % fitting.length));
    const [index = 0] = fitting.sort((one, other) => skill(one) - skill(other));
    return this.dealAgain(given, { round, index, level: 0 });
  }

  /** A round that was saved, or the same one for another of its boards. @param {Drill} given @param {Kept} kept @returns {Promise<Dealt>} */
  async dealAgain(given, { round, index, level }) {
    if (!Array.isArray(round.boards[index])) throw new TypeError("the saved round has no board");
    const drill = inFull(given);
    const [content, schedule] = await Promise.all([
      contentOf(drill, round, index),
      this.#dealer.attacksOf(drill, round.seed),
      holdDrills(this.#context.database),
      load(),
    ]);
    const { ask } = this.#dealer;
    const { judge, objective, ...plain } = minedTask(
      positionTask(this.#context.settings, content),
      round,
      ask,
    );
    const hasGoal = Boolean(content.options.goal ?? round.branches);
    const own = {
      record: (/** @type {boolean} */ isWon) => hasGoal && this.#record(dealt, isWon),
      attacks: attacksIn(schedule),
    };
    /** @type {Dealt} */
    const dealt = {
      given,
      drill,
      round,
      index,
      level,
      hasGoal,
      task: {
        ...plain,
        ...own,
        judge: (game, before) => this.#judge(dealt, game, judge(game, before), before, content.options.hold),
        objective: drill.goal === "combo" ? () => ({ combo: true }) : objective,
      },
    };
    if (round.branches) dealt.task = Object.assign(await openerTask(this.#context, dealt, ask), own);
    return dealt;
  }

  /** Adds whether a perfect clear is still possible, and notes a best. @param {Dealt} dealt @param {Game} game @param {Judgement} judged @param {Judgement} before @param {unknown} firstHold @returns {Judgement} */
  #judge({ given, drill, round, hasGoal }, game, judged, before, firstHold) {
    const { database } = this.#context;
    const { pieces, hold, current, goal, over, time, combo } = game.state();
    const mark = hasGoal ? 0 : drill.goal === "combo" ? combo : Number(drill.attack) > 0 ? time : 0;
    if (mark > progressIn(database, keyOf(given)).best)
      changeProgress(database, keyOf(given), () => ({ best: mark }));
    if (goal !== "perfect-clear" || over || pieces === 0) return judged;
    const drawn = pieces + 1 + Number(Boolean(hold)) - Number(typeof firstHold === "string");
    const asked = this.#dealer.ask("canClear", {
      board: boardOf(readFrame(game, createFrame())).join("/"),
      queue: `${hold ?? ""}${current}${round.queue.slice(drawn)}`,
      hold: firstHold !== false,
      moves: movesOf(this.#context, drill),
    });
    const later = asked.then((isPossible) =>
      isPossible === false
        ? /** @type {const} */ ({ outcome: "failed", playsOn: true, reason: "impossible" })
        : { reason: isPossible && "possible" },
    );
    // The last word stands meanwhile, so that it does not flicker.
    return { ...(before.reason?.endsWith("possible") && before), later };
  }

  /** @param {Dealt} dealt @param {boolean} isWon */
  #record({ given, drill, round, index, level }, isWon) {
    const { database } = this.#context;
    const branch = round.branches?.[index];
    changeProgress(database, keyOf(given), (before) => progressAfter(before, isWon, { ...round, level }));
    if (drill.goal !== "build") return;
    for (const key of [shapeKey(round.boards[index]), ...(branch ? [branchKey(branch)] : [])])
      changeProgress(database, key, ({ tries, wins }) => ({
        tries: tries + 1,
        wins: shapeWinsAfter(wins, isWon),
      }));
  }
}

/** @param {Drill} drill in full @param {Round} round @param {number} index @returns {Promise<import("../../../exercise/position-task.js").Content>} */
async function contentOf(drill, { boards, queue, goal, answers, seed, mined, branches }, index) {
  if (branches) return { options: {}, pages: [] };
  const pages = answers.find((answer) => answer.index === index)?.pages ?? [];
  const hold = drill.generator || !drill.hold ? (mined?.hold ?? true) : isOn(drill.hold) && drill.hold;
  const board = boards[index];
  const options = { board, queue, hold, goal, seed, rules: drill.rules, gravity: Number(drill.gravity ?? 0) };
  if (drill.goal === "combo") return { options, pages, follow: await (await loadFumen()).comboFollower() };
  if (drill.goal !== "build" && drill.goal !== "match") return { options, pages };
  const read = (await (await loadFumen()).openDiagram({ board, goal: "build" }))(0);
  return { ...read, options: { ...options, ...read.options, queue, hold }, pages };
}
