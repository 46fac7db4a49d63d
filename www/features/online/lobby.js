// The card on which friends meet, and wait for each other between rounds.
import { focusedNear, h } from "../../base/dom.js";
import { rulesFor } from "../../engine/tables.js";
import { isUntaught } from "../../game/teaching.js";
import { copyBox } from "../../ui/copy-box.js";
import { isLocal, siteOf } from "../../ui/site.js";
import { button, card, link, select } from "../../ui/widgets.js";
import { inviteTo } from "./addresses.js";
import { field, nameField } from "./fields.js";
import { memberList } from "./members.js";
import { goButton, keepFresh, readyButton, waitingLine } from "./readiness.js";

/** @import { RoomScreen } from "./screen.js" */

/**
 * A choice that the room holds, and that another page can change.
 * @template {string | number} Value
 * @param {RoomScreen} screen
 * @param {AbortSignal} signal
 * @param {{ label: string, values: readonly Value[], nameOf: (value: Value) => string, read: () => Value, write: (value: Value) => void, isOpen: () => boolean }} terms
 */
function roomChoice(screen, signal, { label, values, nameOf, read, write, isOpen }) {
  let shown = read();
  const node = select(values, nameOf, shown, write);
  keepFresh(screen, signal, () => {
    if (shown !== read()) node.selectedIndex = values.indexOf((shown = read()));
    node.disabled = !isOpen();
  });
  return field(label, node);
}

/** @param {RoomScreen} screen @param {AbortSignal} signal */
function termsOf(screen, signal) {
  const { t, client, context } = screen;
  const isOpen = () => client.isHost && !client.view.isPlaying;
  return [
    roomChoice(screen, signal, {
      label: t("rules"),
      values: /** @type {readonly string[]} */ (rulesFor("versus")),
      nameOf: (name) => t(/** @type {"modern"} */ (name)),
      read: () => client.view.rules,
      write: client.setRules,
      isOpen,
    }),
    roomChoice(screen, signal, {
      label: t("firstTo"),
      values: Array.from({ length: client.terms.mostWins }, (_, index) => index + 1),
      nameOf: String,
      read: () => client.view.firstTo,
      write: (firstTo) => (client.setFirstTo(firstTo), context.settings.change({ firstTo })),
      isOpen,
    }),
  ];
}

/** A choice after the handicaps. */
const WATCH = 4;

/** How the player takes part. @param {RoomScreen} screen @param {AbortSignal} signal */
function partOf(screen, signal) {
  const { t, client } = screen;
  return roomChoice(screen, signal, {
    label: t("part"),
    values: [0, 1, 2, 3, WATCH],
    nameOf: (step) =>
      step === WATCH ? t("justWatch") : step ? t("getsShare", 100 - 25 * step) : t("noHandicap"),
    read: () => (client.me?.isWatching ? WATCH : (client.me?.handicap ?? 0)),
    write(step) {
      if (step !== WATCH && client.me) client.setHandicap(client.me.seat, step);
      if ((step === WATCH) !== client.me?.isWatching) client.setWatching(step === WATCH);
    },
    isOpen: () => true,
  });
}

/** @type {import("./cards.js").Card} */
export const lobbyCard = (screen) => (signal) => {
  const { t, context, client } = screen;
  const { relay, room } = screen.address;
  const invite = inviteTo(siteOf(context.page), relay, room);
  const hasSeat = Boolean(client.me);
  // What grows as friends come is below Ready, which so stays under the finger.
  const node = card(
    t("online"),
    h(
      "div",
      "invite",
      copyBox(context, t("invite"), invite),
      (isLocal(invite) || isLocal(relay)) && h("p", "warning", t("localOnly")),
      hasSeat &&
        h(
          "div",
          "row",
          nameField(context, (name) => (client.name = name)),
          partOf(screen, signal),
        ),
      readyButton(screen, signal, t("ready")),
      waitingLine(screen, signal),
      goButton(screen, signal),
      client.view.isPlaying &&
        client.live?.isOver === false &&
        button(t("backToRound"), () => screen.stepAside(false)),
      hasSeat &&
        isUntaught(context, screen.table.rules) &&
        client.view.matches === 0 &&
        link(context, t("newHere"), "lesson"),
    ),
    h(
      "div",
      "terms",
      memberList(screen, signal),
      h("div", "row", ...termsOf(screen, signal)),
      h(
        "div",
        "tabs",
        link(context, t("help"), "help", () => ({ rules: client.view.rules })),
        link(context, t("settings"), "settings"),
        button(t("leave"), () => screen.leave()),
      ),
    ),
  );
  node.classList.add("online", "lobby");
  /** In the name's box, Enter finishes the name. A second one is Ready. @param {KeyboardEvent} event */
  function onKey({ code }) {
    const isNaming = code.endsWith("Enter") && focusedNear(node)?.matches("[autocomplete=nickname]");
    if (isNaming) /** @type {HTMLElement | null} */ (node.querySelector(".primary"))?.focus();
    return isNaming;
  }
  return { node, back: () => screen.askToLeave(), onKey };
};
