// The backup of a player who has been at it for years.
import { importEngine } from "../tests/engine/inside.js";
import { gaps, placePiece } from "../tests/engine/player.js";

const DAY_MS = 86_400_000;
const GAMES_A_DAY = 14;
/** Half of all games are in the list that the screens open on. */
const VARIANTS = [
  ...[20, 40, 100].map((lines) => ({ mode: "sprint", lines })),
  ...[2, 3, 5, 8, 10].map((level) => ({ level })),
  ...["ultra", "dig", "survival"].map((mode) => ({ mode })),
  ...["marathon", "sprint", "ultra"].map((mode) => ({ mode, rules: "all-spin" })),
];
/** Playing every game would take an hour, so each list's games repeat after this many. Dailies are all played. */
const DISTINCT = 12;

/** @param {number} count of finished games */
export async function backupOf(count) {
  const www = await importEngine("../../tests/storage/parts.js");
  await Promise.all([www.init(), www.load()]);
  const [store, database] = [new www.Store(), new www.Database(false)];
  const context = {
    store,
    database,
    devices: {},
    records: new www.Records(store, database),
    documents: www.documents,
  };
  await database.hold(www.BESTS);
  const [played, gap] = [new Map(), gaps(20, 90)];
  const first = Math.floor(Date.now() / DAY_MS - count / GAMES_A_DAY) - 1;
  for (let index = 0; index < count; index++) {
    const day = first + Math.floor(index / GAMES_A_DAY);
    const turn = index % GAMES_A_DAY;
    const options =
      turn === 1 ? { mode: "sprint", daily: day } : turn % 2 ? VARIANTS[(day + turn) % VARIANTS.length] : {};
    const name = JSON.stringify([options, (index * 7 + day) % DISTINCT]);
    const game = played.get(name) ?? new www.Game(options);
    while (!game.state().over) placePiece(game, gap);
    played.set(name, game);
    const [date, { key }] = [day * DAY_MS + turn * 600_000, context.records.list(options)];
    const { eligible } = context.records.submit(game, date);
    www.remember(context, game.state(), game.replay(), { date, key: eligible ? key : undefined });
  }
  const [text] = await www.exportAll(context);
  return text;
}
