// The solver's three questions: each one's own fields, and how it is asked.
import { h } from "../../../base/dom.js";
import { textControl } from "../../../exercise/position/form.js";
import { isOn } from "../../../figure/options.js";
import { chanceOf } from "../../../figure/solutions/report.js";
import { wordsOf } from "../../../ui/text.js";
import { labelled, select } from "../../../ui/widgets.js";
import { coverSetups, findSetups, solvePerfectClear } from "../../../workers/research.js";
import { tickField } from "../fields.js";
import { clearResults, coverResults, setupResults } from "./results.js";
import { SOLVER_TEXT } from "./text.js";

/** @import { Child } from "../../../base/dom.js" */
/** @import { Context } from "../../../ui/types.js" */
/** @typedef {Record<"board" | "queue" | "hold" | "lines" | "flips" | "task" | "save" | "mirror" | "margin" | "following" | "pictures", string>} Terms as the address holds them. `pictures` are those of a pasted fumen, split by `;` */

/**
 * @typedef {object} Question
 * @property {(context: Context, terms: Terms, change: (changes: Partial<Terms>) => void) => Child[]} fields
 * @property {(context: Context, terms: Terms, control: import("../../../workers/searcher.js").Control, ask: import("../../../workers/solver.js").Ask) => AsyncGenerator<{ chance?: Node, details?: Child[] }>} ask yields each part as it is found
 */

/** @param {Terms} terms @returns {import("../../../engine/types.js").SearchOptions & { flips: boolean }} */
function searchOf({ queue, hold, flips }) {
  const isHeld = /^[IJLOSTZ]$/i.test(hold);
  return {
    // The solver's hold starts empty, so a held piece comes first.
    queue: isHeld ? queue.replace(/(^|;)(?=\s*[^\s#;])/gm, `$1${hold},`) : queue,
    hold: !hold || isHeld || isOn(hold),
    flips: Boolean(flips) && flips !== "false",
    kicks: flips === "jstris" ? flips : "stackwell",
  };
}

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  clear: {
    fields(context, terms, change) {
      const t = wordsOf(context, SOLVER_TEXT);
      const heights = select(
        ["", ..."123456"],
        (count) => count || t("fewest"),
        terms.lines,
        (lines) => change({ lines }),
      );
      heights.name = "lines";
      const save = textControl(terms.save, (text) => change({ save: text }));
      return [h("div", "pair", labelled(t("lines"), heights), labelled(t("save"), save))];
    },
    async *ask(context, terms, control, solver) {
      const asked = {
        ...searchOf(terms),
        ...control,
        board: terms.board,
        lines: Number(terms.lines) || undefined,
        save: terms.save,
      };
      for (const flips of [false, true]) {
        const report = await solvePerfectClear({ ...asked, flips }, solver);
        // These details stand if the solutions prove too many.
        const details = flips === asked.flips ? clearResults(context, report) : undefined;
        yield { chance: chanceOf(wordsOf(context, SOLVER_TEXT), report.solved, report), details };
      }
      yield {
        details: clearResults(context, await solvePerfectClear({ ...asked, solutions: true }, solver)),
      };
    },
  },
  cover: {
    fields: (context, terms, change) => [
      tickField(wordsOf(context, SOLVER_TEXT)("mirror"), Boolean(terms.mirror), (isOn) =>
        change({ mirror: isOn ? "true" : "" }),
      ),
    ],
    async *ask(context, terms, control, solver) {
      const boards = (terms.pictures || terms.board).split(";");
      const report = await coverSetups(
        { ...searchOf(terms), ...control, boards, mirror: Boolean(terms.mirror) },
        solver,
      );
      yield {
        chance: chanceOf(wordsOf(context, SOLVER_TEXT), report.covered, report),
        details: coverResults(context, report),
      };
    },
  },
  setup: {
    fields(context, terms, change) {
      const t = wordsOf(context, SOLVER_TEXT);
      const margins = select(
        ["", ..."IJLOSTZ"],
        (letter) => letter || t("none"),
        terms.margin,
        (margin) => change({ margin }),
      );
      margins.name = "margin";
      const following = textControl(terms.following, (text) => change({ following: text }), "*p7");
      return [h("div", "pair", labelled(t("margin"), margins), labelled(t("following"), following))];
    },
    async *ask(context, terms, control, solver) {
      const { board, margin, following } = terms;
      const report = await findSetups(
        { ...searchOf(terms), ...control, board, margin, following: following || undefined },
        solver,
      );
      const chance = chanceOf(wordsOf(context, SOLVER_TEXT), report.covered, report);
      yield { chance, details: setupResults(context, report) };
    },
  },
};
