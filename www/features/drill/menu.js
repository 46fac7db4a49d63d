// The card of a drill's terms.
import { h } from "../../base/dom.js";
import { dialFields, rulesField } from "../../ui/drills/fields.js";
import { wayOut } from "../../ui/text.js";
import { button, card, labelled, link, primary, select } from "../../ui/widgets.js";

/** @param {import("./session.js").Session} session @returns {import("../../ui/screen.js").Menu} */
export function termsCard(session) {
  const { context, t, drill, round } = session;
  /** @type {import("../../play/drills.js").Drill} */
  const changes = {};
  const levels = ["", ...Array.from({ length: round.topLevel ?? 0 }, (_, index) => String(index + 1))];
  const back = () => session.setPhase("still");
  const board = session.board.join("/");
  const queue = drill.generator ? round.queue : drill.queue;
  const goal = round.goal ?? drill.goal;
  const menu = h(
    "div",
    "menu",
    drill.generator &&
      labelled(
        t("level"),
        select(
          levels,
          (level) => level || t("rising"),
          drill.level ?? "",
          (level) => (changes.level = level),
        ),
      ),
    rulesField(context, drill, (rules) => Object.assign(changes, rules)),
    ...(drill.attack || drill.gravity
      ? dialFields(context, drill, (dial) => Object.assign(changes, dial))
      : []),
    primary(t("play"), () =>
      Object.keys(changes).length > 0 ? session.change(changes) : session.dealAnother(),
    ),
    goal !== "build" && button(t("paint"), () => session.paint()),
    h(
      "div",
      "tabs",
      link(context, t("change"), "maker", {
        ...drill,
        id: undefined,
        generator: undefined,
        level: undefined,
        board,
        queue,
        goal,
      }),
      goal === "perfect-clear" &&
        link(context, t("solver"), "solver", {
          board,
          queue: (drill.hold?.length === 1 ? drill.hold : "") + (queue ?? "*p7"),
        }),
    ),
    context.navigate.from && button(wayOut(context), () => context.navigate.back()),
  );
  return { node: card(session.title, menu), back };
}
