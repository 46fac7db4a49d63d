// Reads finished games from the first layout, where one game could be in the history, the records and their replays.
import { watchGame, timeline } from "../engine/index.js";
import { listResults, load } from "../engine/records-archive.js";
import { isText } from "../store/documents.js";
import { GAMES, checksumOf, statsToKeep, idOf } from "./history.js";

/** @import { Former } from "../store/documents.js" */
/** @import { Played } from "./history.js" */
/** @typedef {Played & { replay?: string }} WithReplay */

/** What those three had in common. @param {Pick<Played, "time" | "pieces" | "score">} game */
const markOf = ({ time, pieces, score }) => `${time} ${pieces} ${score}`;

/** @param {string} replay */
function endOf(replay) {
  try {
    const game = watchGame(replay);
    const { result } = timeline(game);
    game.free();
    return result;
  } catch {
    return undefined;
  }
}

/** @param {Former} old */
async function read({ records = "", replays: shelf = "", history }) {
  await load();
  const listed = [history?.games ?? []].flat();
  const isSound = (/** @type {any} */ game) => GAMES.accepts(game) && isText(game.replay ?? "");
  /** @type {Map<string, WithReplay[]>} */
  const unclaimed = new Map();
  for (const game of listed.filter(isSound))
    unclaimed.set(markOf(game), [...(unclaimed.get(markOf(game)) ?? []), game]);
  const shelved = String(shelf)
    .split(/\s+/)
    .filter(Boolean)
    .map((replay) => ({ replay, end: endOf(replay) }));

  /** @type {WithReplay[]} */
  const ranked = listResults(records).map((result) => {
    const { key, date, mode, rules, day, time, pieces, lines, score, measure } = result;
    const twins = unclaimed.get(markOf(result)) ?? [];
    const played = twins
      .sort((one, other) => Math.abs(one.date - date) - Math.abs(other.date - date))
      .shift();
    const place = shelved.findIndex(({ replay, end }) =>
      played?.replay ? replay === played.replay : end?.mode === mode && markOf(end) === markOf(result),
    );
    const { replay, end } = place < 0 ? {} : shelved.splice(place, 1)[0];
    const bare = {
      mode: day === null ? mode : "daily",
      rules,
      time,
      pieces,
      lines,
      score,
      isWon: measure === "time",
    };
    // The record's date is the one that the book of bests will ask for.
    return {
      ...(played ?? (end ? statsToKeep(end, true) : bare)),
      replay: played?.replay ?? replay,
      key,
      date,
    };
  });

  const all = [...ranked, ...[...unclaimed.values()].flat()];
  /** @type {{ games: [string, unknown][], replays: [string, unknown][] }} */
  const found = { games: [], replays: [] };
  for (const { replay, ...game } of all) {
    found.games.push([idOf(game), { ...game, checksum: replay && checksumOf(replay) }]);
    if (replay) found.replays.push([idOf(game), replay]);
  }
  // These are passed on as entries that cannot be accepted, so that the player hears of them.
  for (const game of listed) if (!isSound(game)) found.games.push(["", null]);
  if (shelved.length > 0) found.replays.push(["", null]);
  return found;
}

/** @type {WeakMap<Former, ReturnType<typeof read>>} */
const readings = new WeakMap();

/** It needs the whole engine. @param {Former} old */
export function gamesIn(old) {
  const reading = readings.get(old) ?? read(old);
  readings.set(old, reading);
  return reading;
}
