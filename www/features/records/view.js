// Reads what the Records screen shows: one list's best ten, and the games for its chart.
import { listOf, listResults, totalsOf } from "../../engine/records-archive.js";
import { gamesTagged, kindOf, replayOf } from "../../play/history.js";
import { MODES, isMode, optionsOf } from "../../play/modes.js";
import { rulesFor } from "../../engine/tables.js";

/** @import { Result } from "../../engine/records-archive.js" */
/** @import { Mode } from "../../play/modes.js" */
/** @typedef {{ mode: Mode, list?: string, showsAll?: boolean, kind?: string, count?: number }} Wanted `kind` is of games that have no list, and `count` how many games are listed */

/** Reading no more than this keeps the screen as quick after years as on the first day. */
const LATEST = 200;

/** @param {Result} result @returns {Mode} */
const modeOf = (result) => (result.day === null ? result.mode : "daily");

/** The kinds of game that have been played and are in no list of bests, such as versus. @param {import("../../store/database.js").Database} database @param {Result[]} bests */
async function unrankedKinds(database, bests) {
  const modes = Object.keys(MODES).filter(isMode);
  const all = [
    ...modes.flatMap((mode) => rulesFor(mode).map((rules) => ({ mode, rules, imported: false }))),
    ...modes.map((mode) => ({ mode, rules: /** @type {const} */ ("modern"), imported: true })),
  ].filter((kind) => !bests.some((result) => kindOf({ ...result, mode: modeOf(result) }) === kindOf(kind)));
  const latest = await Promise.all(all.map((kind) => gamesTagged(database, `kind ${kindOf(kind)}`, 1)));
  return all.filter((_, at) => latest[at].length > 0);
}

/** The book of bests counts only ranked games, so this adds the rounds of versus and the imported games. @param {import("../../store/database.js").Database} database @param {Awaited<ReturnType<typeof viewOf>>} view */
export async function totalsWithMatches(database, { totals, kinds }) {
  const counted = kinds.filter(({ mode, imported }) => mode === "versus" || imported);
  const games = (
    await Promise.all(counted.map((kind) => gamesTagged(database, `kind ${kindOf(kind)}`)))
  ).flat();
  const sum = (/** @type {"time" | "lines" | "pieces"} */ name) =>
    games.reduce((total, game) => total + game[name], totals[name]);
  return {
    games: totals.games + games.length,
    time: sum("time"),
    lines: sum("lines"),
    pieces: sum("pieces"),
  };
}

/** @param {import("../../ui/types.js").Context} context @param {Wanted} wanted */
export async function viewOf({ records, database, settings }, wanted) {
  const { save } = records;
  const [bests, totals] = [listResults(save), totalsOf(save)];
  const modes = /** @type {Mode[]} */ (Object.keys(MODES)).filter((name) =>
    bests.some((result) => modeOf(result) === name),
  );
  const kinds = await unrankedKinds(database, bests);
  const isWanted = (/** @type {(typeof kinds)[number]} */ it) =>
    wanted.kind ? kindOf(it) === wanted.kind : it.mode === wanted.mode && !modes.includes(it.mode);
  const unranked = kinds.find(isWanted) ?? (modes.length === 0 ? kinds[0] : undefined);
  if (unranked || modes.length === 0) return { totals, modes, kinds, kind: unranked && kindOf(unranked) };
  const mode = modes.find((name) => name === wanted.mode) ?? modes[0];
  const limit = wanted.showsAll ? Infinity : LATEST;

  // The book has only the latest dailies, and all of them are charted together.
  const dailies = mode === "daily" ? await gamesTagged(database, "dailies", limit + 1) : undefined;
  const lists = (dailies ? listResults(save, dailies) : bests).filter(
    (each) => modeOf(each) === mode && each.place === 1,
  );
  // At first, the list that Play would add to.
  const rules = rulesFor(mode).find((name) => name === settings.values.rules);
  const usual = String(records.list(optionsOf(mode, settings.values, rules)).key);
  const chosen =
    lists.find((each) => listOf(each) === wanted.list) ??
    lists.find(({ key }) => String(key) === usual) ??
    lists[0];

  const reading = gamesTagged(database, `list ${chosen.key}`, dailies ? Infinity : limit + 1);
  const placed = (dailies ? listResults(save, await reading) : bests).filter(
    ({ key, place }) => place && String(key) === String(chosen.key),
  );
  const [games, ...bestTen] = await Promise.all([
    reading,
    ...placed.map(async (result) => ({ ...result, replay: await replayOf(database, result) })),
  ]);
  const charted = (dailies ?? games).slice(0, limit).map((game) => ({ ...game, measure: chosen.measure }));
  const fewest = Math.min(
    ...bests.filter(({ key }) => String(key) === String(chosen.key)).map(({ pieces }) => pieces),
  );
  return {
    totals,
    modes,
    kinds,
    kind: kindOf({ mode, rules: chosen.rules }),
    shown: {
      mode,
      lists,
      chosen,
      bestTen,
      charted,
      fewest,
      hasMore: (dailies ?? games).length > limit,
    },
  };
}
