// How a room stands, in words.
import { decodeName } from "./names.js";

/** @import { Member, Round } from "../../engine/room.js" */
/** @import { RoomScreen } from "./screen.js" */

/** A board that is further behind than this is said to be away. */
const AWAY_MS = 2500;

/** Of two with one name, the later is numbered. @param {RoomScreen} screen @param {{ name: string, arrival: number }} person */
export function nameOf({ t, client }, { name, arrival }) {
  const isSecond = client.view.members.some(
    (other) => other.name === name && other.arrival < arrival && other.isExpected,
  );
  return decodeName(name) ? decodeName(name) + (isSecond ? ` ${arrival}` : "") : t("player", arrival);
}

/** Up to three names, or two and a count. @param {RoomScreen} screen @param {Member[]} members */
export function listOf(screen, members) {
  const names = members.map((member) => nameOf(screen, member));
  const shown = names.length > 3 ? [...names.slice(0, 2), screen.t("more", names.length - 2)] : names;
  return new Intl.ListFormat(screen.context.look.language).format(shown);
}

/** @param {RoomScreen} screen @param {{ arrival: number }} person @returns {Member | undefined} if they are still in the room */
export const memberOf = ({ client }, { arrival }) =>
  client.view.members.find((member) => member.arrival === arrival);

/** The others whom the next round is for. @param {RoomScreen} screen */
export const othersOf = ({ client: { view, me } }) =>
  view.members.filter((member) => member.isExpected && member !== me);

/** Those of them who are holding it up. @param {RoomScreen} screen */
export const stragglersOf = (screen) =>
  othersOf(screen).filter(
    ({ isPresent, isReady }) => !isPresent || !(isReady || screen.client.view.isPlaying),
  );

/** @param {Member | undefined} member */
export const pingOf = (member) => (member?.ping ? `${member.ping} ms` : "");

/** A side's ping or, while it is away from a round, how long it has left. @param {RoomScreen} screen @param {number} side @returns {[text: string, isUrgent: boolean]} */
export function noteOn(screen, side) {
  const { live, link, terms } = screen.client;
  const absence = live && (link.isOnline || side === live.side) ? live.absenceOf(side) : 0;
  if (absence < AWAY_MS) return [pingOf(live && memberOf(screen, live.round.sides[side])), false];
  return [screen.t("awayFor", Math.max(0, Math.ceil((terms.longestAbsence - absence) / 1000))), true];
}

/** Who has won the round on show, or the match. @param {RoomScreen} screen */
export function verdictOf(screen) {
  const { t, client } = screen;
  const { isPlaying, champion, members } = client.view;
  const { sides = [], winner = -1 } = client.live?.round ?? {};
  const victor = isPlaying
    ? sides[winner]
    : [...members, ...sides].find(({ arrival }) => arrival === champion);
  if (!victor) return t(isPlaying ? "draw" : "calledOff");
  if (victor.arrival === client.me?.arrival) return t(isPlaying ? "wonRound" : "wonMatch");
  return t(isPlaying ? "takesRound" : "takesMatch", nameOf(screen, victor));
}

/** Why a duel ended early; blank if it did not. @param {RoomScreen} screen @param {Round} round its last */
export function reasonOf(screen, { sides }) {
  const { t, client } = screen;
  const { champion, firstTo } = client.view;
  const loser = sides.find(({ arrival }) => arrival !== champion) ?? sides[0];
  const { reason = "toppedOut" } = loser;
  if (champion === undefined) return t("bothAway");
  if (reason !== "toppedOut") return t(reason, nameOf(screen, loser));
  return (memberOf(screen, { arrival: champion })?.wins ?? firstTo) < firstTo
    ? t("left", nameOf(screen, loser))
    : "";
}
