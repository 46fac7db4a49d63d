// The blunders found in the player's own games, which come back as drills.
import { WINS_TO_MEND } from "../../engine/index.js";
import { blunderWinsAfter } from "../../engine/training.js";
import { GAMES, gameWith, gamesTagged, idOf } from "../../play/history.js";

/** @import { Database } from "../../store/database.js" */
/** @import { Played } from "../../play/history.js" */

/** Does nothing for a game that is not the player's own. @param {Database} database @param {string} replay of its first board @param {(before: Played["blunders"]) => Played["blunders"]} changed */
async function changeBlunders(database, replay, changed) {
  const game = await gameWith(database, replay);
  const blunders = game && changed(game.blunders);
  if (game && blunders !== game.blunders) await database.put(GAMES, idOf(game), { ...game, blunders });
}

/** @param {Database} database @param {string} replay @param {number[]} indexes */
export const noteBlunders = (database, replay, indexes) =>
  changeBlunders(
    database,
    replay,
    (before) => before ?? Object.fromEntries(indexes.map((index) => [index, 0])),
  );

/** The schedules must have loaded. @param {Database} database @param {string} replay @param {number} index @param {boolean} isRight */
export const noteTry = (database, replay, index, isRight) =>
  changeBlunders(database, replay, (before) =>
    before?.[index] === undefined ? before : { ...before, [index]: blunderWinsAfter(before[index], isRight) },
  );

/** The blunders not yet learnt: the least known first, and of those the latest. @param {Database} database */
export async function dueBlunders(database) {
  const all = (await gamesTagged(database, "due")).flatMap((game) =>
    Object.entries(game.blunders ?? {}).map(([index, wins]) => ({ game, index: Number(index), wins })),
  );
  return all.filter(({ wins }) => wins < WINS_TO_MEND).sort((one, other) => one.wins - other.wins);
}
