import { fill, focusedNear, h, setText } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { formatTime } from "../../base/text.js";
import { Game, replaysIn } from "../../engine/index.js";
import { COUNTDOWN_MS } from "../../ui/game/sitting.js";
import { Screen } from "../../ui/screen.js";
import { wordsOf } from "../../ui/text.js";
import { button, figureList, link, sheet } from "../../ui/widgets.js";
import { Analysis } from "./analysis.js";
import { comparison } from "./comparison.js";
import { Graph } from "./graph.js";
import "./review.css";
import { REVIEW_TEXT } from "./text.js";

/** @import { Builder } from "../../ui/screen.js" */
/** @import { Verdict } from "../../engine/coach.js" */

/** While results come in, the screen is drawn no more often than this. */
const REDRAW_MS = 120;

/** The Review screen. Of a versus round, it reviews the first board. @type {import("../../ui/types.js").Open} */
export function open(context, params, life) {
  const t = wordsOf(context, REVIEW_TEXT);
  const game = Game.fromReplay(replaysIn(params.replay ?? "")[0]);
  const analysis = new Analysis(game.replay());
  game.free();
  const { verdicts } = analysis;
  /** The move that the reader picked. Until then, the worst so far is on show. @type {number | undefined} */
  let picked = typeof params.picked === "number" ? params.picked : undefined;
  const chosen = () => Math.min(picked ?? analysis.worst[0] ?? 0, verdicts.length - 1);
  const screen = new Screen(context, life, build);

  /** @param {number} index */
  function pick(index) {
    context.navigate.update({ picked: (picked = index) });
    return verdicts[index];
  }

  function practice() {
    const position = new Game({ mode: "practice", ...pick(chosen()).position });
    const from = position.replay();
    position.free();
    return { from, countdown: COUNTDOWN_MS };
  }

  /** @type {Builder} */
  function build(signal) {
    const titleOf = (/** @type {Verdict} */ { number, grade }) =>
      `${t("piece", number)} · ${t(`${grade}Grade`)}`;
    const choose = (/** @type {number} */ index) => {
      pick(Math.max(0, Math.min(verdicts.length - 1, index)));
      draw();
    };
    const step = (/** @type {"previous" | "following"} */ name, /** @type {number} */ by) =>
      button(icon(by < 0 ? "left" : "right"), () => choose(chosen() + by), {
        class: "icon",
        "aria-label": t(name),
        title: t(name),
      });

    const status = h("p", "about");
    const progress = h("progress", { "aria-label": t("review") });
    const toggle = button("", () => {
      analysis.phase = analysis.phase === "running" ? "stopped" : "running";
      screen.refresh();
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
        link(context, t("tryIt"), "play", practice, { class: "primary", part: "button" }),
        link(context, t("watchIt"), "replay", () => ({ replay: params.replay, time: pick(chosen()).time })),
      ),
    );
    const body = h("div", "review-body", h("div", "review-game", totals, graph.node, legend), move, worst);
    const node = sheet(
      context,
      t("review"),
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
        done: t(verdicts[0] ? `${verdicts[0].aim}Aim` : "empty"),
      };
      node.dataset.review = phase;
      setText(status, lines[phase]);
      setText(toggle, phase === "failed" ? t("tryAgain") : t(phase === "running" ? "stop" : "carryOn"));
      if (phase === "done" && focusedNear(toggle) === toggle) screen.focus();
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
      if (analysis.phase !== "running") context.announce(`${t("review")}: ${status.textContent}`);
    }
    draw();
    if (analysis.phase === "running") analysis.run(signal, onChange);
    return { node, focus: node.querySelector("button") };
  }
  return screen;
}
