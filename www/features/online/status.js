// How a room stands, in words.
import { WATCHER } from "./link.js";
import { SILENCE_MS } from "./room.js";

/** @import { RoomScreen } from "./screen.js" */

/** As in src/online/mod.rs. */
const LONGEST_ABSENCE_MS = 20_000;
/** A board that is further behind than this is said to be away. */
const AWAY_MS = 2500;

/** @param {RoomScreen} screen @param {number} seat @param {import("./room.js").Player | undefined} player */
export const nameOf = ({ t }, seat, player) => player?.name || t("player", seat + 1);

/** From left to right. @param {RoomScreen} screen */
export const matchNames = (screen) =>
  screen.sides.map((side) => nameOf(screen, side, screen.client.room.match?.players[side]));

/** @param {RoomScreen} screen @param {number} seat */
export function isSilent({ client: { link, room } }, seat) {
  return seat !== link.seat && link.time - (room.players[seat]?.heardAt ?? -Infinity) > SILENCE_MS;
}

/** @param {RoomScreen} screen @param {number} seat */
export function pingOf({ client: { link, room } }, seat) {
  const ping = seat === link.seat ? link.ping : room.players[seat]?.ping;
  return ping === undefined ? "" : `${ping} ms`;
}

/** A player's ping or, while they are away from a round, how long they have left. @param {RoomScreen} screen @param {number} seat @returns {[text: string, isUrgent: boolean]} */
export function noteOn(screen, seat) {
  const { live, link } = screen.client;
  const isKnown = live && !live.isOver && (link.isOnline || seat === live.seat);
  const absence =
    isKnown && !live.games[seat].state().over ? live.clock.time - live.round.referee.reached(seat) : 0;
  if (absence < AWAY_MS) return [pingOf(screen, seat), false];
  return [screen.t("awayFor", Math.max(0, Math.ceil((LONGEST_ABSENCE_MS - absence) / 1000))), true];
}

/** Who has won the round on show, or with it the match. @param {RoomScreen} screen */
export function verdictOf(screen) {
  const { t, client } = screen;
  const { winner, reason } = client.live?.round.verdict ?? {};
  const { isPlaying, match } = client.room;
  if (winner === undefined) return t(reason === "toppedOut" ? "draw" : "calledOff");
  if (winner === (client.live?.seat ?? WATCHER)) return t(isPlaying ? "wonRound" : "wonMatch");
  return t(isPlaying ? "takesRound" : "takesMatch", nameOf(screen, winner, match?.players[winner]));
}

/** Why a match ended early; blank if it did not. @param {RoomScreen} screen */
export function reasonOf(screen) {
  const { t, client } = screen;
  const { winner, reason = "toppedOut" } = client.live?.round.verdict ?? {};
  if (reason === "toppedOut") return "";
  if (winner === undefined) return t(reason === "builds" ? "builds" : "bothAway");
  return t(reason, nameOf(screen, 1 - winner, client.room.match?.players[1 - winner]));
}
