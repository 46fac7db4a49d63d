// Every finished game, and its replay. See docs/storage.md.
import { WINS_TO_MEND } from "../engine/index.js";
import { isCount, isText } from "../store/documents.js";
import { modeOf } from "./modes.js";

/** @import { Database } from "../store/database.js" */
/** @import { Collection } from "../store/documents.js" */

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
 * @property {number[]} [key] of the list in which it was ranked
 * @property {string[]} [names] of an online round's boards, as its replay has them
 * @property {number} [place] of the first among them
 * @property {{ round: string, side: number }} [imported] from TETR.IO: the id of its round's replay, and which board of that it is
 * @property {string} [checksum] of its first board's replay
 * @property {Record<string, number>} [blunders] once it has been reviewed: by each one's index, how often in a row it has been put right
 * @property {Record<string, number>} [triedOn] the day on which each of those was last tried
 * @property {number} [partner] the computer's, from 1
 */

/** A shorter game says nothing of how someone plays. */
const FEWEST_PIECES = 5;
const LAST_DATE = 8.64e15;

/** Ids sort by date, and a result in the book of bests has all that makes one. @param {Pick<Played, "date" | "time" | "pieces" | "score">} game */
export const idOf = ({ date, time, pieces, score }) =>
  `${String(date).padStart(16, "0")} ${time} ${pieces} ${score}`;

/** Games are charted together if they share this. @param {Pick<Played, "mode" | "rules"> & { imported?: unknown }} game */
export const kindOf = ({ mode, rules = "modern", imported }) =>
  imported ? `tetrio-${mode}` : rules === "modern" ? mode : `${rules}-${mode}`;

/** @param {string} replay of one board, or both */
export const checksumOf = (replay) => replay.split("~")[0].slice(-6);

/** @param {import("../store/documents.js").Former} old */
const formerGames = async (old) => (await import("./former-games.js")).gamesIn(old);

/** @type {Collection<Played>} */
export const GAMES = {
  name: "history",
  version: 2,
  label: ["Finished games", "已完成的对局"],
  accepts: (game) =>
    [game?.mode, game?.rules ?? "", game?.checksum ?? "", game?.imported?.round ?? ""].every(isText) &&
    [game.date, game.time, game.pieces, game.lines, game.score].every(isCount) &&
    [
      game.attack,
      game.keys,
      game.faults,
      game.place,
      game.partner,
      ...Object.values(game.blunders ?? {}),
    ].every((n) => isCount(n ?? 0)) &&
    (!game.key || (Array.isArray(game.key) && game.key.filter(isCount).length === 5)) &&
    (!game.names || (Array.isArray(game.names) && game.names.every(isText))) &&
    game.date <= LAST_DATE,
  tags: (game) => [
    `kind ${kindOf(game)}`,
    game.key && `list ${game.key}`,
    game.key && game.mode === "daily" && "dailies",
    game.partner ? `partner ${game.partner}` : undefined,
    game.checksum && `checksum ${game.checksum}`,
    Object.values(game.blunders ?? {}).some((wins) => wins < WINS_TO_MEND) && "due",
  ],
  merge(ours, theirs) {
    const further = Object.entries(theirs.blunders ?? {}).filter(
      ([at, wins]) => wins > (ours.blunders?.[at] ?? -1),
    );
    const blunders = (ours.blunders ?? theirs.blunders) && {
      ...ours.blunders,
      ...Object.fromEntries(further),
    };
    return { ...theirs, ...ours, blunders };
  },
  migrate: async (old) => (await formerGames(old)).games,
};

/** Apart from the stats, so that listing games reads none. Their ids are the games'. @type {Collection<string>} */
export const REPLAYS = {
  name: "replays",
  version: 2,
  label: ["Replays", "回放"],
  accepts: isText,
  merge: (ours) => ours,
  migrate: async (old) => (await formerGames(old)).replays,
};

/** @param {import("../engine/types.js").State} state at a game's end @param {boolean} hasKeys */
export function statsToKeep(state, hasKeys) {
  const { rules, time, pieces, lines, score, attack, keys, faults, end } = state;
  const stats = { mode: modeOf(state), rules, time, pieces, lines, score, attack, isWon: end === "goal" };
  return hasKeys && state.mode !== "classic" ? { ...stats, keys, faults } : stats;
}

/**
 * Puts a finished game in the player's history.
 * @param {Pick<import("../ui/types.js").Context, "database" | "devices">} context
 * @param {import("../engine/types.js").State} state
 * @param {string} replay with the other boards, if there were any
 * @param {Pick<Played, "date" | "key" | "names" | "place" | "partner">} [ranking] as it went into the book of bests, or ended online
 */
export function remember({ database, devices }, state, replay, ranking = { date: Date.now() }) {
  if (!ranking.key && !ranking.names && (state.mode === "practice" || state.pieces < FEWEST_PIECES)) return;
  const game = { ...statsToKeep(state, !devices.usesGestures), ...ranking, checksum: checksumOf(replay) };
  database.put(GAMES, idOf(game), game);
  database.put(REPLAYS, idOf(game), replay);
}

/** With the game's own board first. Undefined if the player has deleted it, or it was lost before every replay was kept. @param {Database} database @param {Parameters<typeof idOf>[0] & Pick<Played, "imported">} game */
export async function replayOf(database, game) {
  const replay = await database.get(REPLAYS, game.imported?.round ?? idOf(game));
  return game.imported?.side ? replay?.split("~").reverse().join("~") : replay;
}

/** The latest first. @param {Database} database @param {string} [tag] @param {number} [limit] */
export const gamesTagged = async (database, tag, limit) =>
  (await database.list(GAMES, tag, limit)).map(([, game]) => game);

/** The player's own game that has this replay, if there is one. @param {Database} database @param {string} replay */
export async function gameWith(database, replay) {
  for (const game of await gamesTagged(database, `checksum ${checksumOf(replay)}`))
    if ((await replayOf(database, game))?.startsWith(replay)) return game;
}
