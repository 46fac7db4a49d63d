// The screen that makes a room, or takes an invite to one.
import { h, setText } from "../../base/dom.js";
import { load } from "../../engine/room.js";
import { Screen } from "../../ui/screen.js";
import { wordsOf } from "../../ui/text.js";
import { button, card, primary } from "../../ui/widgets.js";
import { inviteIn } from "./addresses.js";
import { field, nameField } from "./fields.js";
import { lastRoom } from "./identity.js";
import { answers, createRoom } from "./relay.js";
import { ONLINE_TEXT } from "./text.js";

/**
 * @param {import("../../ui/types.js").Context} context
 * @param {AbortSignal} signal
 * @param {{ relay?: string, named?: string, isCutShort: boolean }} way `named` is the relay as someone wrote it
 */
export function entrance(context, signal, { relay, named, isCutShort }) {
  const { navigate, settings } = context;
  const t = wordsOf(context, ONLINE_TEXT);
  /** @type {(() => string) | undefined} */
  let trouble = isCutShort ? () => t("cutShort") : undefined;
  const warning = h("p", { class: "warning", role: "alert" });
  const pasted = h("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  let isCreating = false;

  /** @param {typeof trouble} words */
  const warn = (words) => setText(warning, (trouble = words)?.() ?? "");
  /** @param {false} [answer] where the server spoke, but not as a relay */
  function noRelay(answer) {
    // A phone can believe that it is online while nothing gets through.
    if (!navigator.onLine || (relay && !named && answer === undefined)) return t("offline");
    if (!named) return t("noRelay");
    if (!relay) return t("badRelay", named.slice(0, 60));
    return t(location.protocol === "https:" && relay.startsWith("http:") ? "insecure" : "unreachable", relay);
  }
  /** The address names the relay unless it is the site itself. @param {string} room @param {string | undefined} at @param {object} [more] */
  function enter(room, at, more) {
    const isObvious = !named && at === relay;
    navigate.replace("online", { relay: isObvious ? undefined : at, room, ...more });
  }

  async function create() {
    if (!relay || isCreating) return;
    isCreating = true;
    const { room, refusal } = await createRoom(relay);
    isCreating = false;
    if (!room) {
      const answer = Boolean(refusal) || (await answers(relay));
      return warn(() =>
        refusal
          ? t(
              refusal === "busy" || refusal === "greedy"
                ? refusal
                : refusal === "outdated"
                  ? refusal
                  : "oldRelay",
            )
          : answer
            ? t("noSocket")
            : noRelay(answer),
      );
    }
    enter(room, relay, { firstTo: settings.values.firstTo });
  }

  function join() {
    const invite = inviteIn(pasted.value);
    if (invite) enter(invite.room, invite.relay ?? relay);
    else warn(() => t("notAnInvite"));
  }

  // The room itself loads while the player reads.
  load().catch(() => {});
  if (relay) answers(relay).then((answer) => answer || warn(() => noRelay(answer)));
  else trouble = noRelay;

  return new Screen(context, signal, () => {
    warn(trouble);
    const last = relay && lastRoom(relay);
    const node = card(
      t("online"),
      h("p", "about", t("pitch")),
      nameField(context, () => {}),
      warning,
      primary(t("create"), create),
      last && button(t("lastRoom"), () => enter(last, relay)),
      h("div", "row", field(t("paste"), pasted), button(t("join"), join)),
      button(t("back"), () => navigate.back()),
    );
    node.classList.add("online");
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const joins = event.code.endsWith("Enter") && event.composedPath()[0] === pasted;
      if (joins) join();
      return joins;
    }
    return { node, onKey };
  });
}
