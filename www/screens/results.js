import { h } from "../base/dom.js";
import { formatCount, formatTime, translator } from "../base/text.js";
import { commandFor } from "../controls/keyboard.js";
import { MODES } from "../play/modes.js";
import { VIEW_TEXT } from "../view/text.js";
import { button, card, figureList, primary, withKey } from "./widgets.js";

/** The result takes no input until the player's hands have been still for this long. */
const QUIET_MS = 600;

/** @typedef {import("../engine/types.js").State} State */

/** @param {import("./app.js").App} app @param {State} state @returns {[label: string, value: string][]} */
export function figuresOf(app, state) {
  const t = translator(VIEW_TEXT, app.language);
  return MODES[state.mode].figures.map((name) => [
    t(name),
    name === "time" ? formatTime(state.time) : formatCount(state[name === "speed" ? "level" : name]),
  ]);
}

/** @param {import("./app.js").App} app @param {import("./match.js").Match} match @returns {import("./stack.js").Builder} */
export function results(app, match) {
  const state = match.play.game.state();
  const { eligible, isBest, best } = app.records.submit(match.play.game, Date.now());
  app.reportStorage(app.records.problem);
  const heading = state.end === "goal" ? "finished" : "gameOver";
  app.announce([app.t(heading), ...figuresOf(app, state).map((figure) => figure.join(" "))].join(". "));
  let lastHammered = performance.now();
  const isGuarded = () => performance.now() - lastHammered < QUIET_MS;

  return () => {
    const { t } = app;
    const classic = state.mode === "classic";
    const [[label, value], ...others] = figuresOf(app, state);
    const guarded = (/** @type {() => void} */ action) => () => isGuarded() || action();
    const leave = guarded(() => app.showTitle());
    const verdict = isBest ? t("newBest") : best ? app.describeRecord(state.mode, best) : "";
    const node = card(
      t(heading),
      state.end && h("p", "about", t(state.end)),
      h("p", "headline", h("span", "label", label), h("strong", {}, value)),
      h("p", isBest ? "best new" : "best", eligible ? verdict : t("unranked")),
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
        withKey(button(t("menu"), leave), classic ? t("space") : "Esc"),
      ),
    );
    node.classList.add("results");

    /** @param {KeyboardEvent} event */
    function onKey({ code, repeat }) {
      const command = commandFor(app.keys, code);
      if (command === "restart") {
        if (!repeat) match.restart();
        return true;
      }
      if (isGuarded()) {
        if (command && code !== "Escape") lastHammered = performance.now();
        return Boolean(command) || code.endsWith("Enter");
      }
      if (code !== "Space" || app.screens.focused?.matches("button")) return false;
      // Space is Modern's hard drop, so there it presses only a button that was chosen.
      if (classic && !repeat) leave();
      return true;
    }
    return { node, focus: node.querySelector("div"), back: leave, onKey };
  };
}
