// The card on which two people meet.
import { h, setText } from "../../base/dom.js";
import { rulesFor } from "../../engine/tables.js";
import { copyBox } from "../../ui/copy-box.js";
import { isLocal, siteOf } from "../../ui/site.js";
import { isUntaught } from "../../game/teaching.js";
import { button, card, link, select } from "../../ui/widgets.js";
import { inviteTo } from "./addresses.js";
import { field, nameField } from "./fields.js";
import { WATCHER } from "./link.js";
import { keepFresh, readyButton, seatButton, waitingLine } from "./readiness.js";
import { MOST_WINS } from "./room.js";
import { isSilent, nameOf, pingOf } from "./status.js";

/** @import { RoomScreen } from "./screen.js" */

/** @param {RoomScreen} screen @param {AbortSignal} signal @param {number} seat */
function seatRow(screen, signal, seat) {
  const { t, client } = screen;
  const [name, state, ping] = [h("bdi", { translate: "no" }), h("b"), h("small")];
  const row = h("li", {}, name, seat === client.seat && h("small", {}, t("you")), state, ping);
  keepFresh(screen, signal, () => {
    const player = client.room.players[seat];
    const isHere = player && !isSilent(screen, seat);
    setText(name, player || seat === client.seat ? nameOf(screen, seat, player) : t("emptySeat"));
    setText(state, player && !isHere ? t("gone") : player?.isReady ? t("readied") : "");
    setText(ping, isHere ? pingOf(screen, seat) : "");
    row.classList.toggle("absent", !isHere);
  });
  return row;
}

/** @param {RoomScreen} screen @param {AbortSignal} signal */
function winsField(screen, signal) {
  const { t, client } = screen;
  const counts = Array.from({ length: MOST_WINS }, (_, index) => index + 1);
  let shown = client.room.firstTo;
  const node = select(counts, String, shown, (firstTo) => {
    client.setFirstTo(firstTo);
    screen.context.settings.change({ firstTo });
  });
  node.disabled = client.seat === WATCHER;
  keepFresh(screen, signal, () => {
    if (shown !== client.room.firstTo) node.selectedIndex = (shown = client.room.firstTo) - 1;
  });
  return field(t("firstTo"), node);
}

/** @param {RoomScreen} screen @param {AbortSignal} signal */
function rulesField(screen, signal) {
  const { t, client } = screen;
  const names = rulesFor("versus");
  let shown = "modern";
  const node = select(names, t, "modern", (name) => client.setRules(name));
  node.disabled = client.seat === WATCHER;
  keepFresh(screen, signal, () => {
    if (shown !== client.room.rules)
      node.selectedIndex = names.findIndex((name) => name === client.room.rules);
    shown = client.room.rules;
  });
  return field(t("rules"), node);
}

/** @type {import("./cards.js").Card} */
export const lobbyCard = (screen) => (signal) => {
  const { t, context, client } = screen;
  const { navigate } = context;
  const { relay, room } = screen.address;
  const invite = inviteTo(siteOf(context.page), relay, room);
  const isPlayer = client.seat !== WATCHER;
  const node = card(
    t("online"),
    h(
      "div",
      "invite",
      copyBox(context, t("invite"), invite),
      (isLocal(invite) || isLocal(relay)) && h("p", "warning", t("localOnly")),
      h("ul", "seats", ...[0, 1].map((seat) => seatRow(screen, signal, seat))),
    ),
    h(
      "div",
      "terms",
      h(
        "div",
        "row",
        isPlayer && nameField(context, (name) => (client.name = name)),
        rulesField(screen, signal),
        winsField(screen, signal),
      ),
      isPlayer && isUntaught(context, screen.table.rules) && link(context, t("newHere"), "lesson"),
      waitingLine(screen, signal),
      readyButton(screen, signal, t("ready")),
      seatButton(screen, signal),
      h(
        "div",
        "tabs",
        link(context, t("help"), "help", () => ({ rules: client.room.rules })),
        link(context, t("settings"), "settings"),
        button(t("leave"), () => navigate.back()),
      ),
    ),
  );
  node.classList.add("online", "lobby");
  return { node };
};
