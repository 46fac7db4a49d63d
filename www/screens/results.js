import { h } from "../base/dom.js";
import { formatCount, formatTime, translator } from "../base/text.js";
import { commandFor } from "../controls/keyboard.js";
import { FIGURES } from "../play/figures.js";
import { VIEW_TEXT } from "../view/text.js";
import { HammerGuard } from "./hammer-guard.js";
import { describeResult } from "./result-text.js";
import { button, card, figureList, primary, withKey } from "./widgets.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./match.js").Match} Match */

/** @param {App} app @param {Match} match @returns {[label: string, value: string][]} */
function finalFigures(app, match) {
  const t = translator(VIEW_TEXT, app.language);
  const frame = match.play.read();
  const names = match.figures.filter((name) => name !== "riseIn" && name !== "timeLeft");
  // The time of an unfinished race says little.
  if (names[0] === "stopwatch" && frame.linesLeft > 0) names.splice(0, 2, "lines", "stopwatch");
  return names.map((name) => {
    /** @type {import("../play/figures.js").Figure} */
    const { read, format = formatCount } = FIGURES[name];
    if (name === "linesLeft" && frame.linesLeft === 0) return [t("lines"), String(frame.lines)];
    return [t(name), name === "time" || name === "stopwatch" ? formatTime(frame.time) : format(read(frame))];
  });
}

/** @param {App} app @param {Match} match @returns {import("./stack.js").Builder} */
export function results(app, match) {
  const { game } = match.play;
  const state = game.state();
  const { activity } = app;
  const former = !activity && app.records.best(app.modeOptions);
  const { eligible, best, ...standing } = app.records.submit(game, Date.now());
  const isBest = standing.isBest && (match.mode !== "survival" || state.lines > 0);
  app.reportStorage(app.records.problem);
  const heading = () => activity?.heading?.() ?? app.t(state.end === "goal" ? "finished" : "gameOver");
  app.announce([heading(), ...finalFigures(app, match).map((figure) => figure.join(" "))].join(". "));
  const guard = new HammerGuard();

  return () => {
    const { t } = app;
    const classic = state.mode === "classic";
    const [[label, value], ...others] = finalFigures(app, match);
    // A mouse is never what was being hammered.
    const guarded = (/** @type {() => unknown} */ action) => (/** @type {PointerEvent | void} */ click) =>
      (Object(click).pointerType !== "mouse" && guard.isUp) || action();
    const leave = guarded(() => app.leave());
    const describe = (/** @type {NonNullable<typeof best>} */ result) =>
      describeResult(app, match.mode, result);
    const praise = former ? t("beat", describe(former)) : t("newBest");
    const verdict = isBest
      ? praise
      : !eligible
        ? t("unranked")
        : best
          ? t("best", describe(best))
          : t("noBest");
    const share = () => app.open(import("./share.js"), { replay: game.replay(), state });
    const node = card(
      heading(),
      state.end && state.end !== "goal" && h("p", "about", t(state.end)),
      h("p", "headline", h("span", "label", label), h("strong", {}, value)),
      h("p", isBest ? "best new" : "best", activity?.verdict?.() ?? verdict),
      figureList(others),
      h(
        "div",
        "menu",
        withKey(
          primary(
            t("again"),
            guarded(() => match.restart()),
          ),
          app.keyFor("restart"),
        ),
        h(
          "div",
          "tabs",
          match.play.read().canUndo &&
            button(
              t("undo"),
              guarded(() => match.rewind("undo")),
            ),
          button(
            t("watch"),
            guarded(() => app.watch(game.replay())),
          ),
          !classic &&
            button(
              t("review"),
              guarded(() => app.open(import("./coach/index.js"), game.replay())),
            ),
          button(t("share"), guarded(share)),
        ),
        withKey(button(t(activity?.leave ? "back" : "menu"), leave), classic ? t("space") : "Esc"),
      ),
    );
    node.classList.add("results", "solo");

    /** @param {KeyboardEvent} event */
    function onKey({ code, repeat }) {
      const command = commandFor(app.keys, code);
      if (command === "restart" || command === "undo") {
        if (command === "undo") match.rewind(command);
        else if (!repeat) match.restart();
        return true;
      }
      if (guard.isUp) return guard.absorb(code, command);
      if (code !== "Space" || app.screens.focused?.matches("button")) return false;
      // Space is Modern's hard drop, so there it presses only a button that was chosen.
      if (classic && !repeat) leave();
      return true;
    }
    return { node, focus: node.querySelector("div"), back: leave, onKey };
  };
}
