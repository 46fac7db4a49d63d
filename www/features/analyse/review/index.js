import { fill, focusedNear, h, setText } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { onAbort } from "../../../base/lifetime.js";
import { formatTime } from "../../../base/text.js";
import { Analysis } from "../../../workers/analysis.js";
import { createFrame, readFrame, seek, watchGame } from "../../../engine/index.js";
import { replaysIn } from "../../../engine/pasted.js";
import { noteBlunders } from "../blunders.js";
import { retryOf } from "../moments.js";
import { Screen } from "../../../ui/screen.js";
import { statList, sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link } from "../../../ui/widgets.js";
import { boardOf } from "../../../view/position.js";
import { comparison } from "./comparison.js";
import { Graph } from "./graph.js";
import { Report } from "./report.js";
import "./review.css";
import { REVIEW_TEXT } from "./text.js";

/** @import { Builder } from "../../../ui/screen.js" */
/** @import { Verdict } from "../../../engine/coach.js" */

/** While results come in, the screen is drawn no more often than this. */
const REDRAW_MS = 120;

/** The Review screen. @type {import("../../../ui/types.js").Open} */
export function open(context, params, life) {
  const t = wordsOf(context, REVIEW_TEXT);
  const games = replaysIn(params.replay ?? "").map(watchGame);
  onAbort(life, () => games.forEach((game) => game.free()));
  const side = Number(params.side === "2" && games.length > 1);
  /** @template Each @param {Each[]} pair */
  const ownFirst = (pair) => (side ? [...pair].reverse() : pair);
  const replays = ownFirst(games).map((game) => game.replay());
  /** @returns {string[]} */
  const names = () => params.names ?? [t("leftBoard"), t("rightBoard")];
  const analysis = Analysis.of(replays[0]);
  const { verdicts } = analysis;
  /** @type {"running" | "stopped" | "failed" | "done"} */
  let phase = "running";
  /** The move that the reader picked. Until then, the worst so far is on show. @type {number | undefined} */
  let picked = typeof params.picked === "number" ? params.picked : undefined;
  const chosen = () => Math.min(picked ?? analysis.worst[0] ?? 0, verdicts.length - 1);
  /** @type {(index: number) => void} */
  let reveal;
  const report = new Report({
    context,
    t,
    replays,
    names: () => ownFirst(names()),
    reveal: (index) => reveal(index),
  });
  const screen = new Screen(context, life, build);

  /** @param {number} index */
  function pick(index) {
    context.navigate.update({ picked: (picked = index) });
    return index;
  }

  /** @param {number} index */
  const exercise = (index) => ({ replay: replays[0], index });

  /** @param {number} time */
  function rivalAt(time) {
    const rival = games[1 - side];
    if (!rival) return undefined;
    seek(rival, time);
    return { name: names()[1 - side], board: boardOf(readFrame(rival, createFrame())) };
  }

  function sides() {
    const tab = (/** @type {string} */ name, /** @type {number} */ place) =>
      button(
        name,
        () => context.navigate.replace("review", { ...params, side: String(place + 1), picked: undefined }),
        {
          "aria-pressed": place === side,
        },
      );
    return h("div", { class: "tabs", role: "group", "aria-label": t("whose") }, ...names().map(tab));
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
      phase = phase === "running" ? "stopped" : "running";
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
        link(context, t("tryIt"), "retry", () => retryOf([exercise(pick(chosen()))]), {
          class: "primary",
          part: "button",
        }),
        link(context, t("watchIt"), "replay", () => ({
          replay: params.replay,
          names: params.names,
          time: verdicts[pick(chosen())].time,
        })),
      ),
    );
    const body = h("div", "review-body", h("div", "review-game", totals, graph.node, legend), move, worst);
    const node = sheet(
      context,
      t("review"),
      games.length > 1 && sides(),
      report.node,
      h(
        "div",
        "review-status",
        h("div", {}, report.exists && h("h3", {}, t("moves")), status, progress),
        toggle,
      ),
      body,
    );
    node.classList.add("review");
    node.classList.toggle("alone", !report.exists && games.length === 1);
    reveal = (index) => {
      pick(index);
      draw();
      move.scrollIntoView({ block: "nearest" });
    };

    function drawStatus() {
      const { count } = analysis;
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
    const drill = link(context, t("drillThem"), "retry", () => retryOf(analysis.worst.map(exercise), true), {
      class: "drill-them",
    });
    worst.append(worstTitle, drill || "");
    function drawWorst() {
      const indexes = analysis.worst;
      setText(worstTitle, indexes.length > 0 ? t("worst") : phase === "done" ? t("clean") : "");
      worstTitle.hidden = !worstTitle.textContent;
      if (drill) drill.hidden = indexes.length === 0;
      indexes.forEach((index, place) => {
        entries[place] ??= worst.insertBefore(
          button("", () => reveal(Number(entry.value))),
          worst.lastChild,
        );
        const entry = entries[place];
        const verdict = verdicts[index];
        entry.setAttribute("aria-pressed", String(index === chosen()));
        if (entry.value === String(index)) return;
        Object.assign(entry, { value: index, className: verdict.grade });
        fill(entry, h("b", {}, titleOf(verdict)), h("small", {}, t(verdict.reason ?? "isGood")));
      });
    }

    /** @type {Verdict | undefined} */
    let shown;
    function draw() {
      drawStatus();
      body.hidden = verdicts.length === 0;
      if (body.hidden) return;
      const verdict = verdicts[chosen()];
      const figures = statList([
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
      fill(boards, ...comparison(t, verdict, rivalAt(verdict.time)));
    }

    let drawnAt = 0;
    function onVerdict() {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      draw();
      drawnAt = performance.now();
    }
    /** @param {"done" | "failed"} outcome */
    function finish(outcome) {
      if (signal.aborted) return;
      phase = outcome;
      if (analysis.isDone) noteBlunders(context.database, replays[0], analysis.blunders);
      draw();
      context.announce(`${t("review")}: ${status.textContent}`);
    }
    draw();
    if (phase === "running")
      analysis.run(signal, onVerdict).then(
        () => finish("done"),
        () => finish("failed"),
      );
    // Whatever keeps this from running fails the verdicts too, which say so.
    report.run(signal).catch(() => {});
    return { node, focus: node.querySelector("button") };
  }
  return screen;
}
