import { fill, h, setText } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { formatTime, translator } from "../../base/text.js";
import { handlingOf } from "../../play/modes.js";
import { button, figureList, primary, sheet } from "../widgets.js";
import { Analysis } from "./analysis.js";
import { comparison } from "./comparison.js";
import { Graph } from "./graph.js";
import { REVIEW_TEXT } from "./text.js";

export { default as styles } from "./review.css";

/** @import { App } from "../app.js" */
/** @import { Builder } from "../stack.js" */
/** @import { Verdict } from "../../engine/coach.js" */

/** While results come in, the screen is drawn no more often than this. */
const REDRAW_MS = 120;

/** The Review screen. What it has found outlives a trip to practice and back. @param {App} app @param {string} replay @returns {Builder} */
export default function review(app, replay) {
  const analysis = new Analysis(replay);
  const { verdicts } = analysis;
  /** The move that the reader picked. Until then, the worst so far is on show. @type {number | undefined} */
  let picked;
  const chosen = () => picked ?? analysis.worst[0] ?? 0;

  function tryFromHere() {
    const { position, time } = verdicts[(picked = chosen())];
    app.enter({
      mode: "practice",
      open: () => app.launchAfresh(),
      newGame: () =>
        new app.engine.Game({ mode: "practice", ...position, handling: handlingOf(app.settings.values) }),
      async leave() {
        await app.watch(replay, time);
        app.screens.push(build);
      },
      dispose() {},
    });
  }

  function back() {
    const { top } = app.screens;
    app.screens.pop();
    // After practice, only the viewer lies behind.
    if (app.screens.top === top) app.screens.show();
  }

  /** @type {Builder} */
  function build(signal) {
    const t = translator(REVIEW_TEXT, app.language);
    const titleOf = (/** @type {Verdict} */ { number, grade }) => `${t("piece", number)} · ${t(grade)}`;
    const choose = (/** @type {number} */ index) => {
      picked = Math.max(0, Math.min(verdicts.length - 1, index));
      draw();
    };
    const step = (/** @type {"previous" | "following"} */ name, /** @type {number} */ by) =>
      button(icon(by < 0 ? "left" : "right"), () => choose(chosen() + by), {
        class: "icon",
        "aria-label": t(name),
        title: t(name),
      });

    const status = h("p", "about");
    const progress = h("progress", { "aria-label": app.t("review") });
    const toggle = button("", () => {
      analysis.phase = analysis.phase === "running" ? "stopped" : "running";
      app.screens.refresh();
    });
    const totals = h("div");
    const graph = new Graph(t("choose"), choose);
    const legend = h(
      "p",
      "review-legend",
      h("span", "skyline", t("height")),
      h("span", "mistake", t("cost")),
    );
    const worst = h("div", "review-worst");
    const words = h("div");
    const boards = h("div");
    const move = h(
      "div",
      "review-move",
      h("div", "heading", words, step("previous", -1), step("following", 1)),
      boards,
      h(
        "div",
        "tabs",
        primary(t("tryIt"), tryFromHere),
        button(t("watch"), () => app.watch(replay, verdicts[chosen()].time)),
      ),
    );
    const body = h("div", "review-body", h("div", "review-game", totals, graph.node, legend), move, worst);
    const node = sheet(
      app,
      app.t("review"),
      h("div", "review-status", h("div", {}, status, progress), toggle),
      body,
    );
    node.classList.add("review");

    function drawStatus() {
      const { phase, count } = analysis;
      const lines = {
        running: count ? t("progress", Math.min(count, verdicts.length + 1), count) : t("starting"),
        stopped: count ? t("stopped", verdicts.length, count) : "",
        failed: t("failed"),
        done: t(verdicts[0]?.aim ?? "empty"),
      };
      node.dataset.review = phase;
      setText(status, lines[phase]);
      setText(toggle, phase === "failed" ? app.t("tryAgain") : t(phase === "running" ? "stop" : "carryOn"));
      if (phase === "done" && app.screens.focused === toggle) app.screens.focus();
      toggle.hidden = phase === "done";
      progress.hidden = phase === "done" || phase === "failed";
      if (count) Object.assign(progress, { max: count, value: verdicts.length });
    }

    // These last, so that they keep the focus while results come in.
    /** @type {HTMLButtonElement[]} */
    const entries = [];
    const worstTitle = h("h3");
    worst.append(worstTitle);
    function drawWorst() {
      const indexes = analysis.worst;
      setText(worstTitle, indexes.length > 0 ? t("worst") : analysis.phase === "done" ? t("clean") : "");
      worstTitle.hidden = !worstTitle.textContent;
      indexes.forEach((index, place) => {
        const entry = (entries[place] ??= worst.appendChild(button("", () => pickWorst(place))));
        const verdict = verdicts[index];
        entry.setAttribute("aria-pressed", String(index === chosen()));
        if (entry.value === String(index)) return;
        Object.assign(entry, { value: index, className: verdict.grade });
        fill(entry, h("b", {}, titleOf(verdict)), h("small", {}, t(verdict.reason ?? "isGood")));
      });
    }
    function pickWorst(/** @type {number} */ place) {
      choose(Number(entries[place].value));
      move.scrollIntoView({ block: "nearest" });
    }

    /** @type {Verdict | undefined} */
    let shown;
    function draw() {
      drawStatus();
      body.hidden = verdicts.length === 0;
      if (body.hidden) return;
      const verdict = verdicts[chosen()];
      const figures = figureList([
        [t("sound"), `${Math.floor((100 * analysis.tally("best", "good")) / verdicts.length)}%`],
        [t("inaccuracies"), String(analysis.tally("inaccuracy"))],
        [t("mistakes"), String(analysis.tally("mistake"))],
        [t("blunders"), String(analysis.tally("blunder"))],
      ]);
      fill(totals, figures);
      graph.draw(verdicts, chosen(), titleOf(verdict));
      drawWorst();
      if (shown === verdict) return;
      shown = verdict;
      words.ariaLive = picked === undefined ? "off" : "polite";
      fill(
        words,
        h("h3", verdict.grade, titleOf(verdict), h("small", "about", formatTime(verdict.time, 0))),
        h("p", {}, t(verdict.reason ?? (verdict.better ? "isGood" : "isBest"))),
      );
      fill(boards, ...comparison(t, verdict));
    }

    let drawnAt = 0;
    function onChange() {
      if (signal.aborted || (analysis.phase === "running" && performance.now() - drawnAt < REDRAW_MS)) return;
      draw();
      drawnAt = performance.now();
      if (analysis.phase !== "running") app.announce(`${app.t("review")}: ${status.textContent}`);
    }
    draw();
    if (analysis.phase === "running") analysis.run(signal, onChange);
    return { node, back, focus: node.querySelector("button") };
  }
  return build;
}
