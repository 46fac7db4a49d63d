// Beside the board: the best moves, how the whole game went, and the report on its mode.
import { fill, h } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { statList } from "../../../ui/sheet.js";
import { button } from "../../../ui/widgets.js";
import { gradeOf } from "./words.js";

export class Pane {
  #progress = h("progress");
  #totals = h("div");
  #worstTitle = h("h3");
  /** They last, so that they keep the focus while verdicts come in. @type {HTMLButtonElement[]} */
  #entries = [];
  #worst = h("div", "worst");
  #turning;
  #learn;
  #overview;
  #coaching;
  node;

  /** @param {import("./coaching.js").Coaching} coaching @param {Node} choices @param {Node} report */
  constructor(coaching, choices, report) {
    const { t } = (this.#coaching = coaching);
    const label = [h("span", "long", t("learnThem")), h("span", "short", t("learnShort"))];
    this.#learn = button(h("span", {}, ...label), () => coaching.learn(), { class: "learn" });
    this.#turning = button("", () => coaching.reveal(coaching.turningPoint?.index ?? 0), {
      class: "turning",
    });
    this.#progress.setAttribute("aria-label", t("thinking"));
    const close = button(icon("close"), () => this.expand(false), {
      class: "icon close",
      "aria-label": t("closeReport"),
    });
    const moves = h("section", {}, this.#totals, this.#worstTitle, this.#worst);
    this.#overview = h(
      "div",
      { class: "overview", tabindex: 0, role: "region", "aria-label": t("review") },
      h("div", "heading", close, h("h3", {}, coaching.board.summary)),
      h(
        "div",
        {},
        this.#turning,
        ...(coaching.board.table.mode === "versus" ? [moves, report] : [report, moves]),
      ),
    );
    this.node = h(
      "div",
      "pane-of-coach",
      h("div", "near", choices, this.#learn),
      this.#progress,
      this.#overview,
    );
  }

  get isExpanded() {
    return this.node.classList.contains("expanded");
  }

  /** Where there is no room beside the board, the overview lies over it. @param {boolean} isExpanded */
  expand(isExpanded) {
    this.node.classList.toggle("expanded", isExpanded);
    if (isExpanded) this.#overview.focus();
    else this.#coaching.board.table.focus();
  }

  draw() {
    const { t, analysis, turningPoint } = this.#coaching;
    const { verdicts, worst, isDone } = analysis;
    const judged = analysis.tally("best", "good", "inaccuracy", "mistake", "blunder");
    this.#progress.value = analysis.progress;
    this.#progress.style.visibility = isDone ? "hidden" : "";
    this.#learn.disabled = !isDone || worst.length === 0;
    this.#turning.hidden = !turningPoint;
    fill(
      this.#turning,
      turningPoint && t("turningPoint", verdicts[turningPoint.index]?.number ?? turningPoint.index + 1),
    );
    const figures = statList([
      [t("sound"), `${Math.floor((100 * analysis.tally("best", "good")) / judged)}%`],
      [t("inaccuracies"), String(analysis.tally("inaccuracy"))],
      [t("mistakes"), String(analysis.tally("mistake"))],
      [t("blunders"), String(analysis.tally("blunder"))],
    ]);
    fill(this.#totals, judged > 0 && figures);
    fill(this.#worstTitle, worst.length > 0 ? t("worst") : isDone && judged > 0 && t("clean"));
    this.#worstTitle.hidden = !this.#worstTitle.textContent;
    this.#entries.forEach((entry, place) => (entry.hidden = place >= worst.length));
    worst.forEach((index, place) => {
      this.#entries[place] ??= this.#worst.appendChild(
        button("", () => this.#coaching.reveal(Number(entry.value))),
      );
      const [entry, verdict] = [this.#entries[place], verdicts[index]];
      const title = `${t("piece", verdict.number)} · ${gradeOf(t, verdict)}`;
      if (entry.textContent === title + t(verdict.reason ?? "isGood")) return;
      Object.assign(entry, { value: index, className: `${verdict.grade}-mark` });
      fill(entry, h("b", {}, title), h("small", {}, t(verdict.reason ?? "isGood")));
    });
  }
}
