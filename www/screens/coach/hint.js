import { h } from "../../base/dom.js";
import { messages, translator } from "../../base/text.js";
import { pageOf } from "../../view/still.js";
import { keyTips } from "../key-tips.js";
import { startCoach } from "./ask.js";
import styles from "./hint.css";

/** @import { App } from "../app.js" */
/** @import { Match } from "../match.js" */
/** @import { Hint, Step } from "../../engine/coach.js" */
/** @typedef {{ node: HTMLElement, cells?: number[][] }} Advice */

const HINT_TEXT = messages({
  thinking: ["Thinking…", "思考中…"],
  impossible: ["It can’t be done from here. Undo, or retry.", "从这里已经无解，请撤销或重试。"],
  notFound: ["No way found from here. Try undoing.", "没有找到解法，试试撤销。"],
});

/** Undo and edits send no event, so a hint looks this often at whether it still applies. */
const CHECK_MS = 80;

/** Takes away the hint that a match has on show. @type {WeakMap<Match, AbortController>} */
const lives = new WeakMap();

/** Changes with the position, but not as the piece moves or is held. @param {Match} match */
function positionOf({ play }) {
  const frame = play.read();
  return `${frame.pieces} ${frame.over} ${pageOf(frame).board}`;
}

/** @param {App} app @param {Step | "hold" | "hardDrop"} step */
function keyOf(app, step) {
  const [key] = keyTips(app, [step === "down" || step === "sonic" ? "softDrop" : step]);
  if (step === "sonic" && !app.controls.usesGestures) key.prepend(`${app.t("holdKey")} `);
  key.dataset.step = step;
  return key;
}

/** @param {App} app @param {Hint} hint @returns {Advice} */
function adviceOf(app, hint) {
  if ("none" in hint) return { node: h("span", "advice", translator(HINT_TEXT, app.language)(hint.none)) };
  const steps = /** @type {const} */ ([...(hint.move.hold ? ["hold"] : []), ...hint.keys, "hardDrop"]);
  const keys = steps.map((step) => keyOf(app, /** @type {Step} */ (step)));
  return { node: h("span", "advice", ...keys), cells: hint.move.cells };
}

/** Shows advice, or takes it away. A diagram has a place of its own for it. @param {App} app @param {Advice} [advice] */
function present({ activity, stage }, advice) {
  const diagram = /** @type {{ showHint?: (advice?: Advice) => void } | undefined} */ (activity);
  if (diagram?.showHint) return diagram.showHint(advice);
  stage.setTip(...(advice ? [advice.node] : []));
  stage.outline(advice?.cells ?? []);
}

/** Outlines the best place for the piece, with the keys that take it there. @param {App} app @param {Match} match */
export async function showHint(app, match) {
  if (app.match !== match || match.play.read().over) return;
  lives.get(match)?.abort();
  const [life, question] = [new AbortController(), new AbortController()];
  lives.set(match, life);
  app.useStyles(styles);

  const { activity } = app;
  const position = positionOf(match);
  const isStale = () => app.match !== match || positionOf(match) !== position;
  /** @type {Advice} */
  let advice = { node: h("span", "advice", translator(HINT_TEXT, app.language)("thinking")) };
  present(app, advice);
  const timer = setInterval(() => isStale() && life.abort(), CHECK_MS);
  life.signal.addEventListener("abort", () => {
    clearInterval(timer);
    question.abort();
    // The finesse trainer may have put its own tip there since.
    if (activity === app.activity && (advice.node.isConnected || (activity && app.match))) present(app);
  });

  try {
    const ask = await startCoach(question.signal);
    if (isStale()) return life.abort();
    const hint = await ask({
      type: "hint",
      replay: match.play.game.replay(),
      slides: !app.controls.usesGestures,
    });
    if (isStale()) return life.abort();
    present(app, (advice = adviceOf(app, hint)));
  } catch {
    if (!life.signal.aborted) app.notify(app.t("cannotOpen"));
    life.abort();
  } finally {
    question.abort();
  }
}
