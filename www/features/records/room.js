// What the player can give up when the browser's quota is reached. Nothing is deleted unasked.
import { listResults } from "../../engine/records-archive.js";
import { GAMES, REPLAYS, gamesTagged, idOf } from "../../play/history.js";

/** The older half of the replays that are in no best ten and hold no waiting blunder. @param {Pick<import("../../ui/types.js").Context, "database" | "records">} context */
export async function spareReplays({ database, records }) {
  const needed = new Set([...listResults(records.save), ...(await gamesTagged(database, "due"))].map(idOf));
  const kept = new Set((await database.list(REPLAYS)).map(([id]) => id));
  const spare = (await database.list(GAMES)).filter(
    ([id, { mode, key }]) => kept.has(id) && !needed.has(id) && !(key && mode === "daily"),
  );
  const older = spare.slice(spare.length >> 1);
  return {
    count: older.length,
    latest: older.at(0)?.[1].date ?? 0,
    drop: () => Promise.all(older.map(([id]) => database.put(REPLAYS, id))),
  };
}
