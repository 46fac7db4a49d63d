// How a room stands, in words.
import { WATCHER } from "./link.js";
import { SILENCE_MS } from "./room.js";

/** @import { Table } from "./table.js" */

/** As in src/online/mod.rs. */
const LONGEST_ABSENCE_MS = 20_000;
/** A board that is further behind than this is said to be away. */
const AWAY_MS = 2500;

/** @param {Table} table @param {number} seat @param {import("./room.js").Player | undefined} player */
export const nameOf = ({ t }, seat, player) => player?.name || t("player", seat + 1);

/** From left to right. @param {Table} table */
export const matchNames = (table) =>
  table.sides.map((side) => nameOf(table, side, table.visit.room.match?.players[side]));

/** @param {Table} table @param {number} seat */
export function isSilent({ visit: { link, room } }, seat) {
  return seat !== link.seat && link.time - (room.players[seat]?.heardAt ?? -Infinity) > SILENCE_MS;
}

/** @param {Table} table @param {number} seat */
export function pingOf({ visit: { link, room } }, seat) {
  const ping = seat === link.seat ? link.ping : room.players[seat]?.ping;
  return ping === undefined ? "" : `${ping} ms`;
}

/** A player's ping or, while they are away from a round, how long they have left. @param {Table} table @param {number} seat @returns {[text: string, isUrgent: boolean]} */
export function noteOn(table, seat) {
  const { duel, link } = table.visit;
  const isKnown = duel && !duel.isOver && (link.isOnline || seat === duel.seat);
  const absence =
    isKnown && !duel.games[seat].state().over ? duel.clock.time - duel.round.referee.reached(seat) : 0;
  if (absence < AWAY_MS) return [pingOf(table, seat), false];
  return [table.t("awayFor", Math.max(0, Math.ceil((LONGEST_ABSENCE_MS - absence) / 1000))), true];
}

/** Who has won the round on show, or with it the match. @param {Table} table */
export function verdictOf(table) {
  const { t, visit } = table;
  const { winner, reason } = visit.duel?.round.verdict ?? {};
  const { isPlaying, match } = visit.room;
  if (winner === undefined) return t(reason === "toppedOut" ? "draw" : "calledOff");
  if (winner === (visit.duel?.seat ?? WATCHER)) return t(isPlaying ? "wonRound" : "wonMatch");
  return t(isPlaying ? "takesRound" : "takesMatch", nameOf(table, winner, match?.players[winner]));
}

/** Why a match ended early; blank if it did not. @param {Table} table */
export function reasonOf(table) {
  const { t, visit } = table;
  const { winner, reason = "toppedOut" } = visit.duel?.round.verdict ?? {};
  if (reason === "toppedOut") return "";
  if (winner === undefined) return t(reason === "builds" ? "builds" : "bothAway");
  return t(reason, nameOf(table, 1 - winner, visit.room.match?.players[1 - winner]));
}
