// Learn: the drills, the solver and the puzzles.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { DOCUMENTS, DRILL_PROGRESS, holdDrills } from "../stored.js";
import { wording } from "../text.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { drillSections } from "./drills.js";
import "./learn.css";
import { PUZZLES } from "./puzzles.js";

const LEARN_TEXT = messages({
  puzzles: ["Puzzles", "教学题"],
  intro: ["Ten short puzzles, from a first tuck to a perfect clear.", "十道小题，从第一次塞入到全消。"],
  solved: ["Solved", "已完成"],
});

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, _, signal) {
  const t = wordsOf(context, LEARN_TEXT);
  const { database } = context;
  await holdDrills(database);
  const hasDrilled = database.held(DRILL_PROGRESS).size > 0;
  for (const collection of DOCUMENTS) database.watch(collection, signal, () => screen.refresh());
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
