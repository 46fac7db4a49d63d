// Reads what the Records screen shows: one list's best ten, and the games for its chart.
import { listOf, listResults, totalsOf } from "../../engine/records-archive.js";
import { gamesTagged, replayOf } from "../../play/history.js";
import { MODES, optionsOf } from "../../play/modes.js";
import { rulesFor } from "../../engine/tables.js";

/** @import { Result } from "../../engine/records-archive.js" */
/** @import { Mode } from "../../play/modes.js" */
/** @typedef {{ mode: Mode, list?: string, showsAll?: boolean }} Wanted */

/** Reading no more than this keeps the screen as quick after years as on the first day. */
const LATEST = 200;

/** @param {Result} result @returns {Mode} */
const modeOf = (result) => (result.day === null ? result.mode : "daily");

/** @param {import("../../ui/types.js").Context} context @param {Wanted} wanted */
export async function viewOf({ records, database, settings }, wanted) {
  const { save } = records;
  const [bests, totals] = [listResults(save), totalsOf(save)];
  const modes = /** @type {Mode[]} */ (Object.keys(MODES)).filter((name) =>
    bests.some((result) => modeOf(result) === name),
  );
  if (modes.length === 0) return { totals };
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
    shown: {
      modes,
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
