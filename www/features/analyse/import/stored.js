// The matches that a player has brought from TETR.IO, and which names in them are theirs.
import { GAMES, REPLAYS, checksumOf, idOf } from "../../../play/history.js";
import { isCount, isText } from "../../../store/documents.js";

/** @typedef {Pick<import("../../../ui/types.js").Context, "store" | "database">} Places */

/**
 * @typedef {object} Round
 * @property {number} [winner] its place in the match's names
 * @property {{ stats: import("../../../engine/import.js").Stats, board: string[], checksum: string }[]} boards in the order of the names. None, unless all are known
 */
/** @typedef {{ date: number, mode: string, names: string[], rounds: Round[] }} Match a solo game has one name and one round */

/** @param {any} round @param {number} players */
const isRound = (round, players) =>
  [0, players].includes(round?.boards?.length) &&
  Array.from(round.boards).every(
    (/** @type {any} */ each) =>
      GAMES.accepts({ ...each?.stats, date: 0, checksum: each?.checksum }) &&
      Array.isArray(each.board) &&
      each.board.every(isText),
  );

/** Each round's replay is among the others, under `roundId`. @type {import("../../../store/documents.js").Collection<Match>} */
export const MATCHES = {
  name: "tetrio-matches",
  version: 1,
  label: ["TETR.IO replays", "TETR.IO 回放"],
  accepts: (match) =>
    isCount(match?.date) &&
    !Number.isNaN(new Date(match.date).getTime()) &&
    [match.names, match.rounds].every((list) => Array.isArray(list) && list.length > 0) &&
    [match.mode, ...match.names].every(isText) &&
    match.rounds.every((/** @type {unknown} */ round) => isRound(round, match.names.length)),
  merge: (ours) => ours,
};

/** A field for each name, in lower case: whether it is the player's. @type {import("../../../store/documents.js").Local} */
export const OWN_NAMES = {
  name: "tetrio",
  version: 1,
  label: ["Your TETR.IO name", "你的 TETR.IO 用户名"],
  carries: (field, value) => field.startsWith("@") && typeof value === "boolean",
  merge: (ours, theirs) => ({ ...theirs, ...ours }),
};

const fieldOf = (/** @type {string} */ name) => `@${name.toLowerCase()}`;

/** @param {string} id of the match @param {number} round */
export const roundId = (id, round) => `tetrio ${id} ${round}`;

/** The player's place among a match's names, or -1. @param {Places} places @param {Match} match */
export function ownSide({ store }, { names }) {
  const own = store.read(OWN_NAMES);
  return names.findIndex((name) => own?.[fieldOf(name)] === true);
}

/** The latest first. @param {Places} places */
export const allMatches = async ({ database }) =>
  (await database.list(MATCHES)).sort(([, one], [, other]) => other.date - one.date);

/** Puts one side's rounds in the player's history, and takes the other's out. @param {Places} places @param {string} id @param {Match} match @param {number} own */
async function fileGames({ database }, id, match, own) {
  const games = match.rounds.flatMap(({ boards }, round) =>
    boards.map(({ stats, checksum }, side) => ({
      ...stats,
      checksum,
      // A file dates only the match.
      date: match.date + round,
      names: side ? [...match.names].reverse() : match.names,
      imported: { round: roundId(id, round), side },
    })),
  );
  const kept = await Promise.all(games.map((game) => database.get(GAMES, idOf(game))));
  const writes = games.map((game, index) => {
    const isOwn = game.imported.side === own;
    if (isOwn) return kept[index] ? true : database.put(GAMES, idOf(game), game);
    return kept[index]?.imported?.side !== game.imported.side || database.put(GAMES, idOf(game));
  });
  await Promise.all(writes);
}

/** Says that a name is the player's, or is not. Nobody plays against themselves. @param {Places} places @param {string} name @param {boolean} isOwn */
export async function claimName(places, name, isOwn) {
  const matches = await allMatches(places);
  const met = matches
    .map(([, { names }]) => names.map(fieldOf))
    .filter((names) => names.includes(fieldOf(name)));
  const known = places.store.read(OWN_NAMES) ?? {};
  const rivals = isOwn ? met.flat().filter((field) => known[field]) : [];
  const changes = { ...Object.fromEntries(rivals.map((field) => [field, false])), [fieldOf(name)]: isOwn };
  places.store.update(OWN_NAMES, () => changes);
  const touched = matches.filter(([, { names }]) => names.some((each) => fieldOf(each) in changes));
  await Promise.all(touched.map(([id, match]) => fileGames(places, id, match, ownSide(places, match))));
}

/** Players keep their places from round to round, which in a file they do not. @param {import("../../../engine/import.js").TetrioFile} file */
function arranged({ rounds }) {
  const [first] = rounds;
  return rounds.map((boards) => (boards[0].name === first[0].name ? boards : [...boards].reverse()));
}

/**
 * Keeps a file's match, unless it is here already. Gives nothing if no round of it can be shown.
 * @param {Places} places
 * @param {import("../../../engine/import.js").TetrioFile} file
 */
export async function keepMatch(places, file) {
  const rounds = arranged(file);
  const names = rounds[0].map(({ name }) => name);
  const shown = rounds.map((boards) => {
    const all = boards.flatMap((board) => board.shown ?? []);
    return all.length === names.length ? all : [];
  });
  const known = shown.findIndex((boards) => boards.length > 0);
  if (known < 0) return undefined;
  // Both players' copies of a match get the same id, however each was saved.
  const scores = shown[known].map(({ stats }) => `${stats.pieces}-${stats.score}`).sort();
  const id = [Math.min(...rounds[known].map(({ seed }) => seed)), ...scores].join("-");
  const before = await places.database.get(MATCHES, id);
  /** @type {Match} */
  const match = {
    date: before?.date ?? (Math.max(0, Date.parse(file.date)) || Date.now()),
    mode: file.mode,
    names,
    rounds: rounds.map((boards, round) => ({
      winner: [...boards.keys()].find((side) => boards[side].isWinner),
      boards: shown[round].map(({ replay, ...rest }) => ({ ...rest, checksum: checksumOf(replay) })),
    })),
  };
  const countShown = (/** @type {Match} */ { rounds }) =>
    rounds.filter(({ boards }) => boards.length > 0).length;
  if (before && countShown(before) >= countShown(match)) return { id, match: before, isNew: false };
  shown.forEach((boards, round) => {
    const replay = boards.map((board) => board.replay).join("~");
    if (replay) places.database.put(REPLAYS, roundId(id, round), replay);
  });
  await places.database.put(MATCHES, id, match);
  await fileGames(places, id, match, ownSide(places, match));
  return { id, match, isNew: true };
}

/** @param {Places} places @param {string} id @param {Match} match */
export async function deleteMatch(places, id, match) {
  await fileGames(places, id, match, -1);
  match.rounds.forEach((_, round) => places.database.put(REPLAYS, roundId(id, round)));
  await places.database.put(MATCHES, id);
}
