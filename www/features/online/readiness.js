// What the lobby and a result both offer: to play, or to take a seat.
import { h, setText } from "../../base/dom.js";
import { button, primary } from "../../ui/widgets.js";
import { heldSeats, useSecret } from "./identity.js";
import { WATCHER } from "./link.js";
import { isSilent, nameOf } from "./status.js";
import { BUILD } from "./client.js";

/** @import { RoomScreen } from "./screen.js" */

/** Runs now, and at each step while the card is on show. @param {RoomScreen} screen @param {AbortSignal} signal @param {() => void} update */
export function keepFresh(screen, signal, update) {
  screen.listeners.add(signal, update);
  update();
}

/** What the player is waiting for, if anything. @param {RoomScreen} screen */
function waitingFor(screen) {
  const { t, client } = screen;
  const { link, room, seat } = client;
  const other = room.players[1 - seat];
  if (!link.isOnline) return t("reconnecting");
  if (room.players.some((player) => player && player.build !== BUILD)) return t("builds");
  if (seat === WATCHER) return t("watching");
  if (!other) return t(room.match ? "seatEmpty" : "waitingForFriend");
  const name = nameOf(screen, 1 - seat, other);
  if (isSilent(screen, 1 - seat)) return t("isAway", name);
  return other.isReady ? t("isReady", name) : room.players[seat]?.isReady ? t("waitingFor", name) : "";
}

/** @param {RoomScreen} screen @param {AbortSignal} signal */
export function waitingLine(screen, signal) {
  const node = h("p", { class: "waiting", role: "status" });
  keepFresh(screen, signal, () => setText(node, waitingFor(screen)));
  return node;
}

/** Nothing for a watcher. @param {RoomScreen} screen @param {AbortSignal} signal @param {string} label */
export function readyButton(screen, signal, label) {
  const { client, t } = screen;
  const isReady = () => Boolean(client.room.players[client.seat]?.isReady);
  const node = primary(label, () => client.setReady(!isReady()));
  keepFresh(screen, signal, () => {
    setText(node, isReady() ? t("notYet") : label);
    node.classList.toggle("pressed", isReady());
  });
  return client.seat !== WATCHER && node;
}

/** Shown while there is a seat to take: an empty one, or one that this browser held in a tab that has gone. @param {RoomScreen} screen @param {AbortSignal} signal */
export function seatButton(screen, signal) {
  const { context, client, t } = screen;
  const { relay, room } = screen.address;
  const held = heldSeats(context.store, screen.address);
  const lost = () => held.find(({ seat }) => client.room.players[seat] && isSilent(screen, seat));
  const node = button(
    "",
    () => {
      useSecret(screen.address, lost()?.secret ?? screen.secret);
      context.navigate.replace("online", { relay, room });
    },
    { class: "seat" },
  );
  keepFresh(screen, signal, () => {
    const isFree =
      client.seat === WATCHER && !client.room.isPlaying && [0, 1].some((seat) => isSilent(screen, seat));
    node.hidden = !lost() && !isFree;
    setText(node, t(lost() ? "takeBack" : "takeSeat"));
  });
  return node;
}
