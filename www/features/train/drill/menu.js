// The cards over a drill: its terms, and its board to paint.
import { h } from "../../../base/dom.js";
import { painterOf } from "../../../exercise/position/form.js";
import { button, card, labelled, link, primary, select } from "../../../ui/widgets.js";
import { branchList } from "./branches.js";
import { dialFields, rulesField } from "../fields.js";

/** @import { Builder } from "../../../ui/screen.js" */
/** @import { Drill } from "../drills.js" */
/** @import { DrillScreen } from "./screen.js" */

/** The drill as terms of the player's own, on the board that was dealt. @param {DrillScreen} screen @returns {Drill} */
const ownTerms = ({ dealt: { drill, round }, board }) => ({
  ...drill,
  id: undefined,
  generator: undefined,
  level: undefined,
  board: board.join("/"),
  queue: drill.generator ? round.queue : drill.queue,
  hold: round.mined?.hold ?? drill.hold,
  goal: round.goal ?? drill.goal,
});

/** @param {DrillScreen} screen @returns {Builder} */
function paintingCard(screen) {
  const { context, t, table, dealt } = screen;
  const terms = { ...ownTerms(screen), queue: dealt.drill.queue, name: screen.title };
  const back = () => table.screen.ask();
  return () => {
    const painter = painterOf(context, terms.board ?? "", 6, (board) => (terms.board = board));
    const done = primary(t("done"), () => (back(), screen.dealAnother(terms)));
    const node = card(t("paint"), painter.node, h("div", "tabs", done, button(t("cancel"), back)));
    node.classList.add("painting");
    return { node, back };
  };
}

/** @param {DrillScreen} screen @returns {Builder} */
export const termsCard = (screen) => () => {
  const { context, t, table, original } = screen;
  const { drill, round } = screen.dealt;
  const own = ownTerms(screen);
  const back = () => table.screen.ask();
  /** @type {Drill} */
  const changes = {};
  // The round stays until its terms have changed.
  const main = primary(
    t("close"),
    () => (back(), Object.keys(changes).length > 0 && screen.dealAnother(changes)),
  );
  const cancel = button(t("cancel"), back, { hidden: true });
  /** @param {Drill} changed */
  function change(changed) {
    Object.assign(changes, changed);
    main.textContent = t("play");
    cancel.hidden = false;
  }
  const levels = ["", ...Array.from({ length: round.topLevel ?? 0 }, (_, index) => String(index + 1))];
  const menu = h(
    "div",
    "menu drill-terms",
    round.branches && branchList(context, round.branches[screen.dealt.index].opener),
    drill.generator &&
      labelled(
        t("level"),
        select(
          levels,
          (level) => level || t("rising"),
          drill.level ?? "",
          (level) => change({ level }),
        ),
      ),
    rulesField(context, drill, change),
    ...(drill.attack || drill.gravity ? dialFields(context, drill, change) : []),
    h("div", "tabs", main, cancel),
    own.goal !== "build" && button(t("paint"), () => table.screen.ask(paintingCard(screen))),
    h(
      "div",
      "tabs",
      link(context, t("change"), "maker", { ...own, original }),
      own.goal === "perfect-clear" &&
        link(context, t("solver"), "solver", {
          board: own.board,
          queue: own.queue ?? "*p7",
          hold: drill.hold,
        }),
    ),
    context.navigate.from && button(t("leave"), () => context.navigate.back()),
  );
  return { node: card(screen.title, menu), back };
};
