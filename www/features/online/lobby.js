// The card on which two people meet.
import { h, setText } from "../../base/dom.js";
import { rulesFor } from "../../engine/tables.js";
import { copyBox } from "../../ui/copy-box.js";
import { isLocal, siteOf } from "../../ui/site.js";
import { touchModule } from "../../ui/touch/on-demand.js";
import { button, card, link, select } from "../../ui/widgets.js";
import { inviteTo } from "./addresses.js";
import { field, nameField } from "./fields.js";
import { WATCHER } from "./link.js";
import { keepFresh, readyButton, seatButton, waitingLine } from "./readiness.js";
import { MOST_WINS } from "./room.js";
import { isSilent, nameOf, pingOf } from "./status.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table @param {AbortSignal} signal @param {number} seat */
function seatRow(table, signal, seat) {
  const { t, visit } = table;
  const [name, state, ping] = [h("bdi", { translate: "no" }), h("b"), h("small")];
  const row = h("li", {}, name, seat === visit.seat && h("small", {}, t("you")), state, ping);
  keepFresh(table, signal, () => {
    const player = visit.room.players[seat];
    const isHere = player && !isSilent(table, seat);
    setText(name, player || seat === visit.seat ? nameOf(table, seat, player) : t("emptySeat"));
    setText(state, player && !isHere ? t("gone") : player?.isReady ? t("readied") : "");
    setText(ping, isHere ? pingOf(table, seat) : "");
    row.classList.toggle("absent", !isHere);
  });
  return row;
}

/** @param {Table} table @param {AbortSignal} signal */
function winsField(table, signal) {
  const { t, visit } = table;
  const counts = Array.from({ length: MOST_WINS }, (_, index) => index + 1);
  let shown = visit.room.firstTo;
  const node = select(counts, String, shown, (firstTo) => {
    visit.setFirstTo(firstTo);
    table.context.settings.change({ firstTo });
  });
  node.disabled = visit.seat === WATCHER;
  keepFresh(table, signal, () => {
    if (shown !== visit.room.firstTo) node.selectedIndex = (shown = visit.room.firstTo) - 1;
  });
  return field(t("firstTo"), node);
}

/** @param {Table} table @param {AbortSignal} signal */
function rulesField(table, signal) {
  const { t, visit } = table;
  const names = rulesFor("versus");
  let shown = "modern";
  const node = select(names, t, "modern", (name) => visit.setRules(name));
  node.disabled = visit.seat === WATCHER;
  keepFresh(table, signal, () => {
    if (shown !== visit.room.rules) node.selectedIndex = names.findIndex((name) => name === visit.room.rules);
    shown = visit.room.rules;
  });
  return field(t("rules"), node);
}

/** @type {import("./cards.js").Card} */
export const lobbyCard = (table) => (signal) => {
  const { t, context, visit } = table;
  const { devices, settings, navigate } = context;
  const { relay, room } = table.address;
  const invite = inviteTo(siteOf(context.page), relay, room);
  const isPlayer = visit.seat !== WATCHER;
  const isUntaught = isPlayer && devices.isTouch && !settings.values.taught.modern;
  const node = card(
    t("online"),
    h(
      "div",
      "invite",
      copyBox(context, t("invite"), invite),
      (isLocal(invite) || isLocal(relay)) && h("p", "warning", t("localOnly")),
      h("ul", "seats", ...[0, 1].map((seat) => seatRow(table, signal, seat))),
    ),
    h(
      "div",
      "terms",
      h(
        "div",
        "row",
        isPlayer && nameField(context, (name) => (visit.name = name)),
        rulesField(table, signal),
        winsField(table, signal),
      ),
      waitingLine(table, signal),
      readyButton(table, signal, t("ready")),
      seatButton(table, signal),
      h(
        "div",
        "tabs",
        link(context, t("help"), "help", () => ({ rules: visit.room.rules })),
        link(context, t("settings"), "settings"),
        button(t("leave"), () => navigate.back()),
      ),
    ),
    // A friend who has never played comes here first.
    isUntaught && touchModule()?.touchGuide(context, table.rules),
  );
  node.classList.add("online", "lobby");
  return { node };
};
