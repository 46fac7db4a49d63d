// The list of who is in a room, which is also its scoreboard.
import { fill, h, setText } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { ask } from "../../ui/question.js";
import { button } from "../../ui/widgets.js";
import { keepFresh } from "./readiness.js";
import { nameOf, pingOf } from "./status.js";

/** @import { Member } from "../../engine/room.js" */
/** @import { RoomScreen } from "./screen.js" */

/** @param {RoomScreen} screen @param {Member} member */
function stateOf({ t, client }, { isOutdated, isPresent, isWatching, isExpected, isReady }) {
  if (isOutdated) return t("otherVersion");
  if (!isPresent) return t("gone");
  if (isWatching || !isExpected) return t("watches");
  return isReady && !client.view.isPlaying ? t("readied") : "";
}

/** @param {RoomScreen} screen @param {Member} first as they were when the row was made */
function rowOf(screen, first) {
  const { t, client, table } = screen;
  let member = first;
  const [name, about, state, score] = [h("bdi", { translate: "no" }), h("small"), h("b"), h("span", "wins")];
  const askToRemove = () =>
    ask(table.screen, {
      title: t("removeTitle", nameOf(screen, member)),
      about: t("removeAbout"),
      keep: [t("cancel")],
      lose: [t("remove"), () => client.remove(member.seat)],
    });
  const remove = button(icon("close"), askToRemove, { class: "icon" });
  const node = h("li", {}, h("span", "who", name, about), state, score, remove);
  /** @param {Member} latest */
  function update(latest) {
    member = latest;
    const { view, me, isHost } = client;
    const { handicap, titles, wins, isPresent } = member;
    const facts = [
      member === me && t("you"),
      member.seat === view.host && t("host"),
      handicap > 0 && t("getsShare", 100 - 25 * handicap),
      isPresent && pingOf(member),
    ];
    setText(name, nameOf(screen, member));
    setText(about, facts.filter(Boolean).join(" · "));
    setText(state, stateOf(screen, member));
    setText(score, view.isPlaying ? `${wins} / ${view.firstTo}` : titles > 0 ? t("titles", titles) : "");
    remove.hidden = !isHost || member === me;
    remove.setAttribute("aria-label", t("removeOne", nameOf(screen, member)));
    node.classList.toggle("absent", !isPresent);
  }
  return { node, update };
}

/** Rows last, so that a button keeps the focus. @param {RoomScreen} screen @param {AbortSignal} signal */
export function memberList(screen, signal) {
  const node = h("ul", "seats");
  /** @type {Map<number, ReturnType<typeof rowOf>>} */
  let rows = new Map();
  /** @type {import("../../engine/room.js").View | undefined} */
  let shown;
  keepFresh(screen, signal, () => {
    if (shown === screen.client.view) return;
    shown = screen.client.view;
    // Someone who has gone for good is listed only for what they have won.
    const members = shown.members.filter(
      (it) => !it.isRemoved && (it.isPresent || it.isExpected || it.titles > 0),
    );
    const before = String([...rows.keys()]);
    rows = new Map(
      members.map((member) => [member.arrival, rows.get(member.arrival) ?? rowOf(screen, member)]),
    );
    for (const member of members) rows.get(member.arrival)?.update(member);
    if (before !== String([...rows.keys()])) fill(node, ...[...rows.values()].map((row) => row.node));
  });
  return node;
}
