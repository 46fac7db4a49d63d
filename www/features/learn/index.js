// The list of puzzles, and each puzzle.
import { h } from "../../base/dom.js";
import { LANGUAGES, messages } from "../../base/text.js";
import { Game, createFrame, readFrame } from "../../engine/index.js";
import { Diagram } from "../../ui/diagram/index.js";
import { COUNTDOWN_MS } from "../../ui/game/sitting.js";
import { Screen } from "../../ui/screen.js";
import { wordsOf } from "../../ui/text.js";
import { sheet } from "../../ui/widgets.js";
import { boardOf } from "../../view/still.js";
import "./learn.css";
import { PUZZLES } from "./puzzles.js";

const LEARN_TEXT = messages({
  intro: ["Ten short puzzles, from a first tuck to a perfect clear.", "十道小题，从第一次塞入到全消。"],
  solved: ["Solved", "已完成"],
});

/** @param {import("../../ui/types.js").Context} context @param {readonly string[]} message */
const wording = ({ look }, message) => message[LANGUAGES.indexOf(look.language)];

/** Plays a puzzle's solution, and keeps a page for each piece. @param {import("./puzzles.js").Puzzle} puzzle */
function solutionPages({ board, queue, hold, solution }) {
  const game = new Game({ mode: "practice", board, queue, hold, handling: { softDrop: Infinity } });
  const pages = solution.map((keys) => {
    const before = boardOf(readFrame(game, createFrame()));
    for (const key of [...keys.split(" ").filter(Boolean), "hardDrop"]) {
      const action = /** @type {import("../../engine/types.js").Action} */ (
        key === "sonic" ? "softDrop" : key
      );
      game.input(action, true, 0);
      game.input(action, false, 0);
    }
    return { board: before, piece: game.state().lastLock, comment: "" };
  });
  game.free();
  return pages;
}

/** @type {import("../../ui/types.js").Open} */
export function openPuzzle(context, params, signal) {
  const index = PUZZLES.findIndex(({ id }) => id === params.id);
  if (index < 0) throw Object.assign(new Error(`#/puzzle?id=${params.id ?? ""}`), { code: "no-screen" });
  const [puzzle, next] = PUZZLES.slice(index);
  const { id, board, queue, hold, goal } = puzzle;
  const lesson = {
    words: () => ({ title: wording(context, puzzle.title), hint: wording(context, puzzle.hint) }),
    next: next && (() => context.navigate.replace("puzzle", { id: next.id, countdown: COUNTDOWN_MS })),
    onSolved: () => context.settings.edit("solved", id, () => true),
  };
  const content = { options: { board, queue, hold, goal }, pages: solutionPages(puzzle), lesson };
  return new Diagram(context, signal, content).open("puzzle", params);
}

/** @type {import("../../ui/types.js").Open} */
export function open(context, _, signal) {
  const t = wordsOf(context, LEARN_TEXT);
  return new Screen(context, signal, () => {
    const { solved } = context.settings.values;
    const entries = PUZZLES.map(({ id, title, hint }, index) =>
      h(
        "button",
        {
          type: "button",
          "data-puzzle": id,
          onclick: () => context.navigate.go("puzzle", { id, countdown: COUNTDOWN_MS }),
        },
        h("b", { class: solved[id] && "done", "aria-hidden": true }, solved[id] ? "✓" : String(index + 1)),
        h(
          "span",
          {},
          wording(context, title),
          solved[id] && h("span", "spoken", t("solved")),
          h("small", "about", wording(context, hint)),
        ),
      ),
    );
    const node = sheet(context, t("learn"), h("p", "about", t("intro")), h("div", "puzzles", ...entries));
    return { node, focus: entries[PUZZLES.findIndex(({ id }) => !solved[id])] };
  });
}
