// The round that a session plays: a new one that suits the player's progress, or one that was saved.
import { inFull, keyOf } from "../../play/drills.js";
import { progressIn } from "../../store/drills.js";
import { isOn } from "../../ui/figure/options.js";
import { contentOf } from "./content.js";

/** @import { Drill } from "../../play/drills.js" */
/** @import { Context } from "../../ui/types.js" */
/** @import { Dealer, Round } from "./dealer.js" */
/** @typedef {{ given: Drill, drill: Drill, round: Round, index: number, level: number, content: import("./content.js").Content }} Dealt */
/** @typedef {{ round: Omit<Round, "attacks">, index: number, level: number }} Kept */

/** @param {string[]} board */
export const shapeKey = (board) => `shape:${board.join("/")}`;

/** @param {Context} context @param {Drill} drill */
export const mayFlip = ({ page, settings }, drill) =>
  !page.lacksFlips && settings.values.flips && isOn(drill.flips ?? "true");

/** @param {Context} context @param {Dealer} dealer @param {Drill} given @param {number} [seed] @returns {Promise<Dealt>} */
export async function dealFor(context, dealer, given, seed) {
  const drill = inFull(given);
  const level = Number(drill.level ?? progressIn(context.database, keyOf(given)).level);
  // What comes with the game never needs a 180° turn.
  const round = await dealer.deal(drill, { level, flips: !drill.id && mayFlip(context, drill), seed });
  const skill = (/** @type {number} */ index) =>
    progressIn(context.database, shapeKey(round.boards[index])).wins;
  // The least known shape first, and among equals, each in its turn.
  const fitting = round.answers.map((answer) => answer.index);
  fitting.push(...fitting.splice(0, round.seed % fitting.length));
  const [index = 0] = fitting.sort((one, other) => skill(one) - skill(other));
  return {
    given,
    drill,
    round,
    index,
    level: Math.min(level, round.topLevel ?? 0),
    content: await contentOf(drill, round, index),
  };
}

/** The round is kept whole, since a later release may deal its seed differently. @param {Dealt} dealt @returns {Kept} */
export function keptOf({ round: { boards, queue, goal, answers, topLevel, seed }, index, level }) {
  return { round: { boards, queue, goal, answers, topLevel, seed }, index, level };
}

/** @param {Dealer} dealer @param {Drill} given @param {Kept} kept @returns {Promise<Dealt>} */
export async function dealAgain(dealer, given, { round: kept, index, level }) {
  if (!Array.isArray(kept.boards[index])) throw new TypeError("the saved round has no board");
  const drill = inFull(given);
  const round = { ...kept, attacks: await dealer.attacksOf(drill, kept.seed) };
  return { given, drill, round, index, level, content: await contentOf(drill, round, index) };
}
