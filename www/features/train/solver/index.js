// The perfect-clear solver's screen. See docs/solver.md.
import { fill, h, setText } from "../../../base/dom.js";
import { within } from "../../../base/lifetime.js";
import { solvePerfectClear, startSolver } from "../../../workers/solver.js";
import { explainField } from "../../../ui/error-text.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { labelled, link, primary, select } from "../../../ui/widgets.js";
import { chanceOf, detailsOf } from "./report.js";
import "./solver.css";
import { SOLVER_TEXT } from "./text.js";
import { positionForm } from "../../../exercise/position/form.js";
import { tickField } from "../fields.js";

/** The perfect-clear opener, with its I in hold. */
const EXAMPLE = { board: "###.....##/###....###/###...####/###....###", queue: "I,*p4" };

/** @type {import("../../../ui/types.js").Open} */
export function open(context, params, life) {
  const t = wordsOf(context, SOLVER_TEXT);
  const {
    board = "",
    queue = "",
    lines = "",
    hold = "",
    flips = "",
  } = params.queue === undefined && params.board === undefined ? EXAMPLE : /** @type {any} */ (params);
  const terms = { board, queue, lines, hold, flips };
  const solver = startSolver(life);
  /** What was found stays while another screen is on top. */
  const [chances, details] = [h("div", { class: "chances", role: "status" }), h("div", "terms-column")];

  return new Screen(context, life, (signal) => {
    const fault = h("p", { class: "fault", role: "alert" });
    const progress = h("progress", { hidden: true, "aria-label": t("searching") });
    /** @type {AbortController | undefined} */
    let search;

    /** @param {Partial<Record<keyof typeof terms, string>>} changes */
    function change(changes) {
      context.navigate.update({ ...Object.assign(terms, changes) });
      search?.abort();
      for (const node of [chances, details, fault]) fill(node);
    }

    async function solve() {
      change({});
      const own = (search = within(signal));
      const control = {
        signal: own.signal,
        onProgress: (/** @type {number} */ share) => (progress.value = share),
      };
      const asked = {
        board: terms.board,
        // The solver's hold starts empty, so a held piece comes first.
        queue: terms.hold.length === 1 ? terms.queue.replace(/(^|;)(?=.)/g, `$1${terms.hold},`) : terms.queue,
        lines: Number(terms.lines) || undefined,
        hold: terms.hold !== "false",
        ...control,
      };
      setText(go, t("stop"));
      progress.hidden = false;
      progress.value = 0;
      try {
        for (const flips of [false, true]) {
          const report = await solvePerfectClear({ ...asked, flips }, solver);
          chances.append(chanceOf(t, report, flips));
          // These stand if the solutions prove too many.
          if (flips === Boolean(terms.flips)) fill(details, ...detailsOf(context, t, report));
        }
        chances.scrollIntoView({ block: "nearest" });
        const report = await solvePerfectClear(
          { ...asked, flips: Boolean(terms.flips), solutions: true },
          solver,
        );
        if (!own.signal.aborted) fill(details, ...detailsOf(context, t, report));
      } catch (error) {
        if (!own.signal.aborted) setText(fault, explainField(context, error));
      }
      own.abort();
      if (search !== own) return;
      search = undefined;
      setText(go, t("solve"));
      progress.hidden = true;
    }

    function stop() {
      search?.abort();
      setText(fault, t("stopped"));
    }

    const go = primary(t("solve"), () => (search ? stop() : solve()));
    const heights = select(
      ["", ..."123456"],
      (count) => count || t("fewest"),
      terms.lines,
      (count) => change({ lines: count }),
    );
    const drill = () => ({
      board: terms.board,
      queue: terms.queue,
      hold: terms.hold,
      goal: "perfect-clear",
      flips: terms.flips ? "" : "false",
      countdown: COUNTDOWN_MS,
    });
    const form = positionForm(
      context,
      { position: terms, onChange: change, rows: 4, queue: { label: t("pattern") } },
      h("p", "about", t("patternAbout")),
      labelled(t("lines"), heights),
      tickField(t("flips"), Boolean(terms.flips), (isOn) => change({ flips: isOn ? "true" : "" })),
      h("div", "pair", go, link(context, t("drillIt"), "drill", drill)),
      progress,
      fault,
      chances,
    );
    const node = sheet(context, t("solver"), form, details);
    node.classList.add("solver");
    return { node };
  });
}
