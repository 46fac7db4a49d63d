// Learn: the drills, the solver and the puzzles.
import { h } from "../../../base/dom.js";
import { messages } from "../../../base/text.js";
import { weakestSkill } from "../../../engine/training.js";
import { link, primary } from "../../../ui/widgets.js";
import { CATALOGUE } from "../drills.js";
import { DOCUMENTS, DRILL_PROGRESS } from "../stored.js";
import { attackOf, prepare, skillsIn } from "../today/routine.js";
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
  upNext: ["Up next", "接下来"],
  routine: ["Today's routine", "今日训练"],
  solved: ["Solved", "已完成"],
});

/** The puzzles teach the moves, so they lead until the player has drilled or played versus. @param {import("../../../ui/types.js").Context} context @param {boolean} isNew @param {number} [attack] */
function nextCard(context, isNew, attack) {
  const [{ database, navigate, settings }, t] = [context, wordsOf(context, LEARN_TEXT)];
  const puzzle = isNew && PUZZLES.find(({ id }) => !settings.values.solved[id]);
  const { id } = puzzle || weakestSkill(skillsIn(database), attack);
  const [name, about] = puzzle ? [puzzle.title, puzzle.hint] : [CATALOGUE[id].name, CATALOGUE[id].about];
  return h(
    "section",
    "up-next",
    h(
      "div",
      {},
      h("span", "label", t("upNext")),
      h("h3", {}, wording(context, name)),
      h("p", "about", wording(context, about)),
    ),
    h(
      "div",
      "tabs",
      primary(t("play"), () => navigate.go(puzzle ? "puzzle" : "drill", { id, countdown: COUNTDOWN_MS })),
      link(context, t("routine"), "today"),
    ),
  );
}

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, _, signal) {
  const t = wordsOf(context, LEARN_TEXT);
  const { database } = context;
  const [attack] = await Promise.all([attackOf(database), prepare(database)]);
  const isNew = attack === undefined && database.held(DRILL_PROGRESS).size === 0;
  for (const collection of DOCUMENTS) database.watch(collection, signal, () => screen.refresh());
  /** @type {Screen} */
  const screen = new Screen(context, signal, () => {
    const { solved } = context.settings.values;
    const entries = PUZZLES.map(({ id, title, hint }, index) =>
      h(
        "button",
        {
          type: "button",
          title: wording(context, hint),
          "data-puzzle": id,
          onclick: () => context.navigate.go("puzzle", { id, countdown: COUNTDOWN_MS }),
        },
        h("b", { class: solved[id] && "done", "aria-hidden": true }, solved[id] ? "✓" : String(index + 1)),
        h("span", {}, wording(context, title), solved[id] && h("span", "spoken", t("solved"))),
      ),
    );
    const puzzles = [h("h3", {}, t("puzzles")), h("div", "puzzles", ...entries)];
    const node = sheet(
      context,
      t("learn"),
      nextCard(context, isNew, attack),
      ...(isNew ? puzzles : []),
      ...drillSections(context, screen),
      ...(isNew ? [] : puzzles),
    );
    node.classList.add("learn");
    return { node };
  });
  return screen;
}
