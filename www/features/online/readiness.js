// What the lobby and a result both offer: to play, or to take a seat.
import { h, setText } from "../../base/dom.js";
import { button, primary } from "../../ui/widgets.js";
import { heldSeats, useSecret } from "./identity.js";
import { WATCHER } from "./link.js";
import { isSilent, nameOf } from "./status.js";
import { BUILD } from "./visit.js";

/** @import { Table } from "./table.js" */

/** Runs now, and at each step while the card is on show. @param {Table} table @param {AbortSignal} signal @param {() => void} update */
export function keepFresh(table, signal, update) {
  table.listeners.add(signal, update);
  update();
}

/** What the player is waiting for, if anything. @param {Table} table */
function waitingFor(table) {
  const { t, visit } = table;
  const { link, room, seat } = visit;
  const other = room.players[1 - seat];
  if (!link.isOnline) return t("reconnecting");
  if (room.players.some((player) => player && player.build !== BUILD)) return t("builds");
  if (seat === WATCHER) return t("watching");
  if (!other) return t(room.match ? "seatEmpty" : "waitingForFriend");
  const name = nameOf(table, 1 - seat, other);
  if (isSilent(table, 1 - seat)) return t("isAway", name);
  return other.isReady ? t("isReady", name) : room.players[seat]?.isReady ? t("waitingFor", name) : "";
}

/** @param {Table} table @param {AbortSignal} signal */
export function waitingLine(table, signal) {
  const node = h("p", { class: "waiting", role: "status" });
  keepFresh(table, signal, () => setText(node, waitingFor(table)));
  return node;
}

/** Nothing for a watcher. @param {Table} table @param {AbortSignal} signal @param {string} label */
export function readyButton(table, signal, label) {
  const { visit, t } = table;
  const isReady = () => Boolean(visit.room.players[visit.seat]?.isReady);
  const node = primary(label, () => visit.setReady(!isReady()));
  keepFresh(table, signal, () => {
    setText(node, isReady() ? t("notYet") : label);
    node.classList.toggle("pressed", isReady());
  });
  return visit.seat !== WATCHER && node;
}

/** Shown while there is a seat to take: an empty one, or one that this browser held in a tab that has gone. @param {Table} table @param {AbortSignal} signal */
export function seatButton(table, signal) {
  const { context, visit, t } = table;
  const { relay, room } = table.address;
  const held = heldSeats(context.store, table.address);
  const lost = () => held.find(({ seat }) => visit.room.players[seat] && isSilent(table, seat));
  const node = button(
    "",
    () => {
      useSecret(table.address, lost()?.secret ?? table.secret);
      context.navigate.replace("online", { relay, room });
    },
    { class: "seat" },
  );
  keepFresh(table, signal, () => {
    const isFree =
      visit.seat === WATCHER && !visit.room.isPlaying && [0, 1].some((seat) => isSilent(table, seat));
    node.hidden = !lost() && !isFree;
    setText(node, t(lost() ? "takeBack" : "takeSeat"));
  });
  return node;
}
