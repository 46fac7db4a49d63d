import { h } from "../../base/dom.js";
import { LANGUAGES, messages, translator } from "../../base/text.js";
import { pageOf } from "../../view/still.js";
import { Diagram } from "../diagram/index.js";
import { sheet } from "../widgets.js";
import { PUZZLES } from "./puzzles.js";

export { default as styles } from "./learn.css";

const LEARN_TEXT = messages({
  intro: ["Ten short puzzles, from a first tuck to a perfect clear.", "十道小题，从第一次塞入到全消。"],
  solved: ["Solved", "已完成"],
});

/** Plays a puzzle's solution, and keeps a page for each piece. @param {import("../app.js").App} app @param {import("./puzzles.js").Puzzle} puzzle */
function solutionPages({ engine }, { board, queue, hold, solution }) {
  const game = new engine.Game({ mode: "practice", board, queue, hold, handling: { softDrop: Infinity } });
  const pages = solution.map((keys) => {
    const page = pageOf(engine.readFrame(game, engine.createFrame()));
    for (const key of [...keys.split(" ").filter(Boolean), "hardDrop"]) {
      const action = /** @type {import("../../engine/types.js").Action} */ (
        key === "sonic" ? "softDrop" : key
      );
      game.input(action, true, 0);
      game.input(action, false, 0);
    }
    return { ...page, piece: game.state().lastLock, comment: "" };
  });
  game.free();
  return pages;
}

/** @param {import("../app.js").App} app @returns {import("../stack.js").Builder} */
export default function learn(app) {
  const wording = () => LANGUAGES.indexOf(app.language);

  /** @param {number} index */
  function open(index) {
    const puzzle = PUZZLES[index];
    const { board, queue, hold, goal } = puzzle;
    const lesson = {
      title: puzzle.title[wording()],
      hint: puzzle.hint[wording()],
      next: index + 1 < PUZZLES.length ? () => open(index + 1) : undefined,
      back() {
        app.showTitle();
        app.screens.push(list);
      },
      onSolved: () => app.settings.change({ solved: { ...app.settings.values.solved, [puzzle.id]: true } }),
    };
    app.enter(
      new Diagram(app, { options: { board, queue, hold, goal }, pages: solutionPages(app, puzzle), lesson }),
    );
    app.launch();
  }

  function list() {
    const t = translator(LEARN_TEXT, app.language);
    const { solved } = app.settings.values;
    const entries = PUZZLES.map(({ id, title, hint }, index) =>
      h(
        "button",
        { type: "button", "data-puzzle": id, onclick: () => open(index) },
        h("b", { class: solved[id] && "done", "aria-hidden": true }, solved[id] ? "✓" : String(index + 1)),
        h(
          "span",
          {},
          title[wording()],
          solved[id] && h("span", "spoken", t("solved")),
          h("small", "about", hint[wording()]),
        ),
      ),
    );
    const node = sheet(app, app.t("learn"), h("p", "about", t("intro")), h("div", "puzzles", ...entries));
    return { node, focus: entries[PUZZLES.findIndex(({ id }) => !solved[id])] };
  }
  return list;
}
