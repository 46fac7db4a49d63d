// The perfect-clear solver's screen. See docs/solver.md.
import { fill, h, setText } from "../../../base/dom.js";
import { within } from "../../../base/lifetime.js";
import { startSolver } from "../../../workers/solver.js";
import { explainField } from "../../../ui/error-text.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, labelled, link, primary, select } from "../../../ui/widgets.js";
import "../../../figure/solutions/report.css";
import { QUESTIONS } from "./questions.js";
import "./solver.css";
import { SOLVER_TEXT } from "./text.js";
import { positionForm } from "../../../exercise/position/form.js";

const NAMES = [
  "board",
  "queue",
  "hold",
  "lines",
  "flips",
  "task",
  "save",
  "mirror",
  "margin",
  "following",
  "pictures",
];
/** The perfect-clear opener, with its I in hold. */
const EXAMPLE = { board: "###.....##/###....###/###...####/###....###", queue: "I,*p4" };

/** @type {import("../../../ui/types.js").Open} */
export function open(context, params, life) {
  const t = wordsOf(context, SOLVER_TEXT);
  const given = params.queue === undefined && params.board === undefined ? { ...params, ...EXAMPLE } : params;
  const terms = /** @type {import("./questions.js").Terms} */ (
    Object.fromEntries(NAMES.map((name) => [name, String(given[name] ?? "")]))
  );
  const solver = startSolver(life);
  /** What was found stays while another screen is on top. */
  const [chances, details] = [h("div", { class: "chances", role: "status" }), h("div", "terms-column")];

  /** @type {Screen} */
  const screen = new Screen(context, life, (signal) => {
    const task = /** @type {"clear"} */ (Object.hasOwn(QUESTIONS, terms.task) ? terms.task : "clear");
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
      // The board on show is not the one that was pasted.
      const unread = form.querySelector(".fault:not(:empty)");
      if (unread) return unread.scrollIntoView({ block: "nearest" });
      const own = (search = within(signal));
      const control = {
        signal: own.signal,
        onProgress: (/** @type {number} */ share) => (progress.value = share),
      };
      setText(go, t("stop"));
      progress.hidden = false;
      progress.value = 0;
      try {
        for await (const part of QUESTIONS[task].ask(context, terms, control, solver)) {
          own.signal.throwIfAborted();
          if (part.chance) chances.append(part.chance);
          if (part.details) fill(details, ...part.details);
          chances.scrollIntoView({ block: "nearest" });
        }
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
    const turns = select(
      ["", "true", "jstris"],
      (value) => t(value === "jstris" ? value : value ? "stackwell" : "without"),
      terms.flips,
      (flips) => change({ flips }),
    );
    const tasks = Object.keys(QUESTIONS).map((name) =>
      button(
        t(/** @type {"clear"} */ (name)),
        () => (
          change({
            task: name,
            queue: terms.queue === EXAMPLE.queue && name !== "clear" ? "*p7" : terms.queue,
          }),
          screen.refresh()
        ),
        {
          "aria-pressed": name === task,
        },
      ),
    );

    /** @param {import("../../../engine/field-file.js").FieldFile} file */
    function onPaste(file) {
      const { lines, queue = terms.queue, hold, margin = terms.margin } = file.terms();
      const margins = /** @type {HTMLSelectElement | null} */ (form.querySelector("[name=margin]"));
      if (margins) margins.selectedIndex = margin ? 1 + "IJLOSTZ".indexOf(margin) : 0;
      const heights = /** @type {HTMLSelectElement | null} */ (form.querySelector("[name=lines]"));
      if (heights) heights.selectedIndex = lines ?? 0;
      change({
        lines: String(lines ?? ""),
        queue,
        margin,
        hold: hold === false ? "false" : terms.hold,
        pictures: file.pictures.join(";"),
      });
      return terms;
    }
    const drill = () => ({
      board: terms.board,
      queue: terms.queue,
      hold: terms.hold,
      goal: task === "clear" ? "perfect-clear" : "build",
      flips: terms.flips ? "" : "false",
      countdown: COUNTDOWN_MS,
    });
    const form = positionForm(
      context,
      {
        position: terms,
        onChange: (changes) => change(changes.board === undefined ? changes : { ...changes, pictures: "" }),
        onPaste,
        toBuild: () => task !== "clear",
        rows: task === "clear" ? 4 : 6,
        queue: { label: t("pattern") },
      },
      h("p", "about", t("patternAbout")),
      ...QUESTIONS[task].fields(context, terms, change),
      labelled(t("flips"), turns),
      h("div", "pair", go, terms.task !== "setup" && link(context, t("drillIt"), "drill", drill)),
      progress,
      fault,
      chances,
    );
    const node = sheet(
      context,
      t("solver"),
      h("div", { class: "tabs", role: "group", "aria-label": t("task") }, ...tasks),
      h("p", "about", t(`${task}About`)),
      form,
      details,
    );
    node.classList.add("solver");
    return { node };
  });
  return screen;
}
