// What a player keeps between pages: a nickname, the relays agreed to, and the secrets that hold their seats.
import { eitherWhole, isText } from "../../store/documents.js";
import { Store } from "../../store/store.js";
import { newToken } from "./relay.js";
import { tidyName } from "./names.js";

/** @typedef {{ relay?: string, room: string, seat: number, secret: string }} Held */

/**
 * Where a secret belongs. Any relay can claim a room's id, so the id alone does not say.
 * @typedef {object} Address
 * @property {string} relay
 * @property {string} room
 * @property {boolean} isUsualRelay the site's own, which has the secrets that were stored without a relay
 */

/** A backup carries the nickname, but no secret. @type {import("../../store/documents.js").Local} */
export const IDENTITY = {
  name: "online",
  version: 1,
  label: ["Nickname", "昵称"],
  carries: (field, value) => field === "name" && isText(value),
  merge: eitherWhole,
};
const MOST_SEATS = 8;
/** How long an empty room lasts. */
const OPEN_MS = 15 * 60_000;

/** A reload keeps the tab's own seat. */
const tab = new Store(undefined, () => sessionStorage);
const inTab = (/** @type {string} */ name) => ({ name, version: 1 });

/** @param {Store} store */
export const nameIn = (store) => tidyName(String(store.read(IDENTITY)?.name ?? ""));

/** @param {Store} store @param {string} name */
export const keepName = (store, name) => store.update(IDENTITY, () => ({ name }));

/** Kept by the tab and never in a route, so that a reload has it and a link cannot. @param {string} relay */
export const agreeTo = (relay) => tab.write(inTab(`agreed:${relay}`), {});

/** @param {string} relay */
export const hasAgreedTo = (relay) => tab.read(inTab(`agreed:${relay}`)) !== null;

/** Another tab of this browser is the same person, and takes their seat over. @param {Store} store @param {Address} address @returns {string} */
export function secretFor(store, address) {
  const { relay, room, isUsualRelay } = address;
  const kept =
    tab.read(inTab(`seat:${relay}${room}`)) ?? (isUsualRelay ? tab.read(inTab(`seat:${room}`)) : null);
  return (
    kept?.secret ??
    useSecret(address, allSeats(store).find((held) => isAt(held, address))?.secret ?? newToken())
  );
}

/** @param {{ relay: string, room: string }} address @param {string} secret */
export function useSecret({ relay, room }, secret) {
  tab.write(inTab(`seat:${relay}${room}`), { secret });
  return secret;
}

/** @param {Store} store @returns {Held[]} */
function allSeats(store) {
  const seats = store.read(IDENTITY)?.seats;
  return Array.isArray(seats) ? seats.filter((each) => typeof each?.secret === "string") : [];
}

/** @param {Held} held @param {Address} address */
const isAt = (held, { relay, room, isUsualRelay }) =>
  held.room === room && (held.relay === undefined ? isUsualRelay : held.relay === relay);

/** The room that this tab was last in on a relay, if it may still be open. @param {string} relay @returns {string | undefined} */
export function lastRoom(relay) {
  const last = tab.read(inTab(`last:${relay}`));
  return last && Date.now() - last.leftAt < OPEN_MS ? last.room : undefined;
}

/** @param {Address} address */
export const noteLeaving = ({ relay, room }) =>
  tab.write(inTab(`last:${relay}`), { room, leftAt: Date.now() });

/** @param {Store} store @param {Address} address @param {number} seat @param {string} secret */
export function keepSeat(store, address, seat, secret) {
  const { relay, room } = address;
  const others = allSeats(store).filter((held) => !isAt(held, address));
  store.update(IDENTITY, () => ({
    seats: [{ relay, room, seat, secret }, ...others].slice(0, MOST_SEATS),
  }));
}
