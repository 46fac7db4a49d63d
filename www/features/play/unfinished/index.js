// Every saved game, to continue or discard.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { createFrame, readFrame } from "../../../engine/index.js";
import { ask } from "../../../ui/question.js";
import { continueSaved, describeSaved, inspect, kindOf, nameSavedGames } from "../saves.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button } from "../../../ui/widgets.js";
import { drawStill, stillNode } from "../../../view/still.js";
import { boardOf } from "../../../view/position.js";
import "./unfinished.css";

const THUMBNAIL_ROWS = 20;

const UNFINISHED_TEXT = messages({
  none: ["There is no unfinished game.", "没有未完成的对局。"],
  continue: ["Continue", "继续"],
  discard: ["Discard", "放弃"],
  discardTitle: ["Discard this game?", "放弃这一局？"],
  keep: ["Keep it", "保留"],
  lose: ["Discard it", "确定放弃"],
});

/** @type {import("../../../ui/types.js").Open} */
export function open(context, _, signal) {
  const { games, look } = context;
  const t = wordsOf(context, UNFINISHED_TEXT);

  /** @param {import("../../../store/saved-games.js").Saved} saved */
  function row(saved) {
    const board = inspect(context, saved, (game) => boardOf(readFrame(game, createFrame())));
    if (!board) return undefined;
    const [kind, about] = [kindOf(context, saved), describeSaved(context, saved)];
    const when = new Date(saved.savedAt).toLocaleString(look.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const lose = () => {
      games.discard(saved.id);
      screen.refresh();
    };
    const discard = () =>
      ask(screen, {
        title: t("discardTitle"),
        about: `${kind} · ${about}`,
        keep: [t("keep")],
        lose: [t("lose"), lose],
      });
    return h(
      "li",
      {},
      stillNode(drawStill({ board }, THUMBNAIL_ROWS)),
      h("div", {}, h("h3", {}, kind), h("p", {}, about), h("small", "about", when)),
      h(
        "div",
        "tabs",
        button(t("continue"), () => continueSaved(context, saved)),
        button(t("discard"), discard, { class: "risky" }),
      ),
    );
  }

  const screen = new Screen(context, signal, () => {
    nameSavedGames(context);
    const rows = games.list().map(row).filter(Boolean);
    const list = rows.length ? h("ul", "unfinished", ...rows) : h("p", "about", t("none"));
    return { node: sheet(context, t("unfinished"), list) };
  });
  games.watch(signal, () => screen.refresh());
  return screen;
}
