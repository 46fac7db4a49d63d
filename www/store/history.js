// Recent games: their figures, their replays as room allows, and the blunders found in them. See docs/records.md.

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Played
 * @property {number} date
 * @property {string} mode
 * @property {string} [rules] Modern by default
 * @property {number} time
 * @property {number} pieces
 * @property {number} lines
 * @property {number} score
 * @property {number} [attack] unknown for an old result without its replay, as are the next two
 * @property {number} [keys] gestures have none
 * @property {number} [faults]
 * @property {boolean} [isWon] it reached its goal
 * @property {string} [replay] of one board, or both
 * @property {Record<string, number>} [blunders] once it has been reviewed: by each one's index, how often in a row it has been put right
 */

const KEY = "history";
const VERSION = 1;
export const MOST_GAMES = 300;
/** In characters. */
export const ROOM_FOR_REPLAYS = 60_000;
/** Replays are kept only while this much is left for records and saved games, which matter more. */
const HEADROOM = 30_000;
/** A blunder comes back until it has been put right this often in a row. */
export const WINS_TO_LEARN = 2;
const LAST_DATE = 8.64e15;

const isCount = (/** @type {any} */ value) => Number.isSafeInteger(value) && value >= 0 && value <= LAST_DATE;

/** One bad entry goes alone. @param {any} stored @returns {Played[]} */
function tidy(stored) {
  return (Array.isArray(stored?.games) ? stored.games : []).filter(
    (/** @type {any} */ game) =>
      typeof game?.mode === "string" &&
      typeof (game.replay ?? "") === "string" &&
      [game.date, game.time, game.pieces, game.lines, game.score].every(isCount) &&
      [game.attack, game.keys, game.faults, ...Object.values(game.blunders ?? {})].every((count) =>
        isCount(count ?? 0),
      ),
  );
}

/** What tells two games apart, wherever they are kept. @param {Pick<Played, "time" | "pieces" | "score">} game */
export const markOf = ({ time, pieces, score }) => `${time} ${pieces} ${score}`;

/** The latest first. @param {Store} store */
export const historyIn = (store) => tidy(store.read(KEY, VERSION));

/** The latest games keep their replays. @param {Played[]} games @param {number} room */
function fitted(games, room) {
  let left = room;
  return games.slice(0, MOST_GAMES).map(({ replay, blunders, ...figures }) => {
    if (!replay || replay.length > left) return figures;
    left -= replay.length;
    return { ...figures, replay, blunders };
  });
}

/** @param {Store} store @param {Played[]} games */
function keep(store, games) {
  const reserve = { padding: " ".repeat(HEADROOM) };
  const isKept = [ROOM_FOR_REPLAYS, ROOM_FOR_REPLAYS / 4].some((room) =>
    store.attempt([
      [KEY, VERSION, { games: fitted(games, room) }],
      ["headroom", VERSION, reserve],
    ]),
  );
  store.remove("headroom");
  if (!isKept) store.attempt([[KEY, VERSION, { games: fitted(games, 0) }]]);
}

/** Adds those that are new, from play or from a backup. @param {Store} store @param {unknown} more as `{ games }` */
export function addToHistory(store, more) {
  const games = historyIn(store);
  const known = new Set(games.map(markOf));
  const added = tidy(more).filter((game) => !known.has(markOf(game)));
  if (added.length === 0) return;
  keep(
    store,
    [...added, ...games].sort((one, other) => other.date - one.date),
  );
}

/** Does nothing for a game that is not the player's own. @param {Store} store @param {string} replay of its first board @param {(before: Played["blunders"]) => Played["blunders"]} changed */
function changeBlunders(store, replay, changed) {
  const games = historyIn(store);
  const game = games.find((each) => each.replay?.startsWith(replay));
  if (!game) return;
  game.blunders = changed(game.blunders);
  keep(store, games);
}

/** @param {Store} store @param {string} replay @param {number[]} indexes */
export const noteBlunders = (store, replay, indexes) =>
  changeBlunders(store, replay, (before) => before ?? Object.fromEntries(indexes.map((index) => [index, 0])));

/** @param {Store} store @param {string} replay @param {number} index @param {boolean} isRight */
export const noteTry = (store, replay, index, isRight) =>
  changeBlunders(store, replay, (before) =>
    before && index in before ? { ...before, [index]: isRight ? before[index] + 1 : 0 } : before,
  );

/** The blunders not yet learnt: the least known first, and of those the latest. @param {Played[]} games */
export function dueBlunders(games) {
  const all = games.flatMap(({ replay = "", blunders = {} }) =>
    Object.entries(blunders).map(([index, wins]) => ({
      replay: replay.split("~")[0],
      index: Number(index),
      wins,
    })),
  );
  return all.filter(({ wins }) => wins < WINS_TO_LEARN).sort((one, other) => one.wins - other.wins);
}
