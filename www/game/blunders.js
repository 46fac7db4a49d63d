// The blunders found in the player's own games, which come back as drills.
import { WINS_TO_MEND } from "../engine/index.js";
import { blunderWinsAfter, isBlunderDue } from "../engine/training.js";
import { GAMES, gameWith, gamesTagged, idOf, replayOf } from "../play/history.js";
import { isMode, rulesOf } from "../play/modes.js";

/** @import { Database } from "../store/database.js" */
/** @import { Played } from "../play/history.js" */

/** How many of the latest games are searched for blunders, and the longest that is. */
const SEARCHED = { games: 5, among: 100, pieces: 1000 };
const DAY_MS = 86_400_000;

/** Days since 1970, by the player's own calendar. */
export const ownDay = (date = new Date()) =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** @param {Played} game */
export const hasCoach = ({ mode, rules }) => isMode(mode) && rulesOf(mode, rules).hasCoach;

/** Does nothing for a game that is not the player's own. @param {Database} database @param {string} replay of its first board @param {(before: Played) => Partial<Played> | undefined} changesTo */
async function changeGame(database, replay, changesTo) {
  const game = await gameWith(database, replay);
  const changes = game && changesTo(game);
  if (game && changes) await database.put(GAMES, idOf(game), { ...game, ...changes });
}

/** @param {Database} database @param {string} replay @param {number[]} indexes */
export const noteBlunders = (database, replay, indexes) =>
  changeGame(database, replay, ({ blunders }) =>
    blunders ? undefined : { blunders: Object.fromEntries(indexes.map((index) => [index, 0])) },
  );

/** The schedules must have loaded. @param {Database} database @param {string} replay @param {number} index @param {boolean} isRight */
export const noteTry = (database, replay, index, isRight) =>
  changeGame(database, replay, ({ blunders, triedOn }) =>
    blunders?.[index] === undefined
      ? undefined
      : {
          blunders: { ...blunders, [index]: blunderWinsAfter(blunders[index], isRight) },
          triedOn: { ...triedOn, [index]: ownDay() },
        },
  );

/** The blunders not yet learnt: the least known first, and of those one from each game in turn. @param {Database} database @param {number} [day] leaves out those that rest then. The schedules must have loaded */
export async function dueBlunders(database, day) {
  const all = (await gamesTagged(database, "due")).flatMap((game) =>
    Object.entries(game.blunders ?? {}).map(([index, wins], place) => ({
      game,
      index: Number(index),
      wins,
      place,
    })),
  );
  return all
    .filter(({ game, index, wins }) =>
      day === undefined ? wins < WINS_TO_MEND : isBlunderDue(wins, game.triedOn?.[index], day),
    )
    .sort((one, other) => one.wins - other.wins || one.place - other.place);
}

/** Those whose replays are kept, as `retryOf` takes them. @param {Database} database @param {{ game: Played, index: number }[]} blunders */
export async function momentsOf(database, blunders) {
  const moments = await Promise.all(
    blunders.map(async ({ game, index }) => ({
      replay: (await replayOf(database, game))?.split("~")[0] ?? "",
      id: idOf(game),
      index,
    })),
  );
  return moments.filter(({ replay }) => replay);
}

/** Reviews the latest games that have not been. @param {Database} database @param {AbortSignal} signal @param {() => unknown} onGame told as each is begun */
export async function searchForBlunders(database, signal, onGame) {
  const latest = await gamesTagged(database, undefined, SEARCHED.among);
  const searched = latest.filter((game) => hasCoach(game) && game.pieces <= SEARCHED.pieces);
  for (const game of searched.slice(0, SEARCHED.games)) {
    const replay = !game.blunders && (await replayOf(database, game));
    if (!replay) continue;
    await onGame();
    const analysis = new (await import("../workers/analysis.js")).Analysis(replay.split("~")[0], false);
    await analysis.run(signal);
    await noteBlunders(database, replay, analysis.blunders);
  }
}
