// What a player keeps between pages: a nickname, and the secrets that hold their seats.
import { Store } from "../../store/store.js";
import { newToken } from "./relay.js";
import { tidyName } from "./room.js";

/** @typedef {{ room: string, seat: number, secret: string }} Held */

const KEY = "online";
const VERSION = 1;
const MOST_SEATS = 8;

/** A reload keeps the tab's seat, while a second tab is a second person. */
const tab = new Store(
  () => {},
  () => sessionStorage,
);

/** @param {Store} store */
export const nameIn = (store) => tidyName(String(store.read(KEY, VERSION)?.name ?? ""));

/** @param {Store} store @param {string} name */
export const keepName = (store, name) => store.update(KEY, VERSION, () => ({ name }));

/** @param {string} room @returns {string} */
export const secretFor = (room) => tab.read(`seat:${room}`, VERSION)?.secret ?? useSecret(room, newToken());

/** @param {string} room @param {string} secret */
export function useSecret(room, secret) {
  tab.write(`seat:${room}`, VERSION, { secret });
  return secret;
}

/** The seats that this browser has held, for a player whose tab was closed. @param {Store} store @returns {Held[]} */
export function heldSeats(store) {
  const seats = store.read(KEY, VERSION)?.seats;
  return Array.isArray(seats) ? seats.filter((each) => typeof each?.secret === "string") : [];
}

/** @param {Store} store @param {Held} held */
export function keepSeat(store, held) {
  const others = heldSeats(store).filter(({ room, seat }) => room !== held.room || seat !== held.seat);
  store.update(KEY, VERSION, () => ({ seats: [held, ...others].slice(0, MOST_SEATS) }));
}
