// The small cards of a room: arriving, being refused, and leaving a match.
import { h, setText } from "../../base/dom.js";
import { later } from "../../base/lifetime.js";
import { commandFor } from "../../controls/keyboard.js";
import { wayOut } from "../../ui/text.js";
import { button, card, primary } from "../../ui/widgets.js";
import { useSecret } from "./identity.js";
import { newToken } from "./relay.js";

/** @typedef {(screen: import("./screen.js").RoomScreen) => import("../../ui/screen.js").Builder} Card */

const SLOW_MS = 5000;
/** Longer than a double tap. */
export const ARMING_MS = 500;
const EXPLAINED = /** @type {const} */ ([
  "closed",
  "full",
  "removed",
  "replaced",
  "crowded",
  "outdated",
  "oldRelay",
  "unreadable",
]);

/** @type {Card} */
export const connectingCard =
  ({ t, context, address }) =>
  (signal) => {
    const warning = h("p", { class: "warning", role: "alert" });
    later(signal, SLOW_MS, () =>
      setText(warning, navigator.onLine ? t("stillTrying", address.relay) : t("offline")),
    );
    const out = button(wayOut(context), () => context.navigate.back());
    const node = card(t("connecting"), h("progress", { "aria-label": t("connecting") }), warning, out);
    node.classList.add("online");
    return { node };
  };

/** @type {Card} */
export const refusalCard =
  ({ t, context, client, address: { room, relay } }) =>
  () => {
    const { navigate } = context;
    const { refusal } = client.link;
    const isGone = refusal === "closed" || refusal === "full" || refusal === "removed";
    const known = EXPLAINED.find((each) => each === refusal);
    const onward = primary(t(isGone ? "newRoom" : refusal === "replaced" ? "playHere" : "tryAgain"), () =>
      navigate.replace("online", isGone ? { relay } : { relay, room }),
    );
    const out = button(wayOut(context), () => navigate.back());
    const about = h("p", "about", known ? t(known) : t("refused", String(refusal).slice(0, 20)));
    const asAnother = () => (
      useSecret({ relay, room }, newToken()),
      navigate.replace("online", { relay, room })
    );
    const other = refusal === "replaced" && button(t("asAnother"), asAnother);
    return { node: card(t("online"), about, h("div", "menu", onward, other, out)) };
  };

/** @type {Card} */
export const leavingCard = (screen) => (signal) => {
  const { t, player } = screen;
  const back = () => screen.askToLeave(false);
  const leave = button(t("forfeit"), () => screen.leave(), { class: "risky", disabled: true });
  later(signal, ARMING_MS, () => (leave.disabled = false));
  /** @param {KeyboardEvent} event */
  function onKey({ code, repeat }) {
    const isPause = commandFor(player.keys, code) === "pause";
    if (isPause && !repeat) back();
    return isPause;
  }
  const menu = h("div", "menu", primary(t("playOn"), back), leave);
  return { node: card(t("leaveTitle"), h("p", "about", t("leaveAbout")), menu), back, onKey };
};
