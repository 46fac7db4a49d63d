// Learn: the drills, the solver and the puzzles, and each puzzle.
import { h } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { Game, createFrame, readFrame } from "../../engine/index.js";
import { DRILL_PROGRESS, OWN_DRILLS, holdDrills } from "../../store/drills.js";
import { Diagram } from "../../ui/diagram/index.js";
import { wording } from "../../ui/drills/text.js";
import { COUNTDOWN_MS } from "../../ui/game/sitting.js";
import { Screen } from "../../ui/screen.js";
import { sheet } from "../../ui/sheet.js";
import { wordsOf } from "../../ui/text.js";
import { boardOf } from "../../view/still.js";
import { drillSections } from "./drills.js";
import "./learn.css";
import { PUZZLES } from "./puzzles.js";

const LEARN_TEXT = messages({
  puzzles: ["Puzzles", "教学题"],
  intro: ["Ten short puzzles, from a first tuck to a perfect clear.", "十道小题，从第一次塞入到全消。"],
  solved: ["Solved", "已完成"],
});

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
export async function open(context, _, signal) {
  const t = wordsOf(context, LEARN_TEXT);
  const { database } = context;
  await holdDrills(database);
  const hasDrilled = database.held(DRILL_PROGRESS).size > 0;
  for (const collection of [OWN_DRILLS, DRILL_PROGRESS])
    database.watch(collection, signal, () => screen.refresh());
  /** @type {Screen} */
  const screen = new Screen(context, signal, () => {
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
    const puzzles = [h("h3", {}, t("puzzles")), h("p", "about", t("intro")), h("div", "puzzles", ...entries)];
    const drills = drillSections(context, screen);
    // The puzzles teach the moves, so they come first until the player has taken to drills.
    const isBeginner = PUZZLES.some(({ id }) => !solved[id]) && !hasDrilled;
    const node = sheet(
      context,
      t("learn"),
      ...(isBeginner ? [...puzzles, ...drills] : [...drills, ...puzzles]),
    );
    node.classList.add("learn");
    return {
      node,
      focus: isBeginner
        ? entries[PUZZLES.findIndex(({ id }) => !solved[id])]
        : /** @type {HTMLElement | null} */ (node.querySelector(".drills button")),
    };
  });
  return screen;
}
