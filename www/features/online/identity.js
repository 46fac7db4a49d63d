// What a player keeps between pages: a nickname, and the secrets that hold their seats.
import { eitherWhole, isText } from "../../store/documents.js";
import { Store } from "../../store/store.js";
import { newToken } from "./relay.js";
import { tidyName } from "./room.js";

/** @typedef {{ room: string, seat: number, secret: string }} Held */

/** A backup carries the nickname, but no secret. @type {import("../../store/documents.js").Local} */
export const IDENTITY = {
  name: "online",
  version: 1,
  label: ["Nickname", "昵称"],
  carries: (field, value) => field === "name" && isText(value),
  merge: eitherWhole,
};
const MOST_SEATS = 8;

/** A reload keeps the tab's seat, while a second tab is a second person. */
const tab = new Store(
  () => {},
  () => sessionStorage,
);

/** @param {Store} store */
export const nameIn = (store) => tidyName(String(store.read(IDENTITY)?.name ?? ""));

/** @param {Store} store @param {string} name */
export const keepName = (store, name) => store.update(IDENTITY, () => ({ name }));

/** @param {string} room @returns {string} */
export const secretFor = (room) =>
  tab.read({ name: `seat:${room}`, version: 1 })?.secret ?? useSecret(room, newToken());

/** @param {string} room @param {string} secret */
export function useSecret(room, secret) {
  tab.write({ name: `seat:${room}`, version: 1 }, { secret });
  return secret;
}

/** The seats that this browser has held, for a player whose tab was closed. @param {Store} store @returns {Held[]} */
export function heldSeats(store) {
  const seats = store.read(IDENTITY)?.seats;
  return Array.isArray(seats) ? seats.filter((each) => typeof each?.secret === "string") : [];
}

/** @param {Store} store @param {Held} held */
export function keepSeat(store, held) {
  const others = heldSeats(store).filter(({ room, seat }) => room !== held.room || seat !== held.seat);
  store.update(IDENTITY, () => ({ seats: [held, ...others].slice(0, MOST_SEATS) }));
}
