// The cards before a two-player match, and after each round.
import { h } from "../../base/dom.js";
import { formatTime, translator } from "../../base/text.js";
import { commandFor } from "../../controls/keyboard.js";
import { FIGURES } from "../../play/figures.js";
import { VIEW_TEXT } from "../../view/text.js";
import { commandName, keyName } from "../command-text.js";
import { HammerGuard } from "../hammer-guard.js";
import { button, card, primary, select, withKey } from "../widgets.js";
import { SHARED_KEYS } from "./second-player.js";

/** @import { App } from "../app.js" */
/** @import { Builder } from "../stack.js" */
/** @import { Versus } from "./index.js" */

const PUNCTUATION = { Comma: ",", Period: ".", Slash: "/" };
const ACTIONS = /** @type {const} */ (["left", "right", "softDrop", "hardDrop", "ccw", "cw", "hold"]);

/** @param {string} corner @param {string[]} names @param {[label: string, ...cells: (Node | string)[]][]} rows */
function comparison(corner, names, rows) {
  const head = h("tr", {}, h("th", {}, corner), ...names.map((name) => h("th", { scope: "col" }, name)));
  const body = rows.map(([label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h("table", {}, head, ...body);
}

/** @param {App} app @param {Versus} versus @param {Record<string, string>} layout @param {() => void} begin @returns {Builder} */
export function keysCard(app, versus, layout, begin) {
  const back = () => app.showTitle();
  const cap = (code = "") => h("kbd", {}, keyName(app, code, { ...PUNCTUATION, ...layout }));
  return () => {
    const { t, names } = versus;
    const node = card(
      app.t("person"),
      comparison(
        t("key"),
        names,
        ACTIONS.map((action) => [
          commandName(app, action, false),
          ...SHARED_KEYS.map((keys) => cap(keys[action]?.[0])),
        ]),
      ),
      h("p", "about", t("pads")),
      h("div", "menu", withKey(primary(app.t("play"), begin), "Enter"), button(app.t("back"), back)),
    );
    node.classList.add("versus-card");
    return { node, back };
  };
}

/** @param {Versus} versus */
export function verdictOf({ t, names, rounds, isDecided, isAgainstBot }) {
  const winner = rounds.at(-1)?.winner;
  if (winner === undefined) return t("draw");
  if (winner === 0 && isAgainstBot) return t(isDecided ? "wonMatch" : "wonRound");
  return t(isDecided ? "takesMatch" : "takesRound", names[winner]);
}

/** @param {App} app @param {Versus} versus @returns {Builder} */
export function resultCard(app, versus) {
  const { rounds, isDecided } = versus;
  let round = rounds[rounds.length - 1];
  const guard = new HammerGuard();
  const guarded = (/** @type {() => unknown} */ action) => () => guard.isUp || action();
  const leave = guarded(() => app.showTitle());
  const onward = guarded(() => app.begin());

  /** @param {KeyboardEvent} event */
  function onKey({ code }) {
    const command = versus.keys.map((keys) => commandFor(keys, code)).find(Boolean);
    if (guard.isUp) return guard.absorb(code, command);
    if (command === "restart") onward();
    // Space is the hard drop, so it presses only a button that was chosen.
    return command === "restart" || (code === "Space" && !app.screens.focused?.matches("button"));
  }

  return () => {
    const { t, names, wins, firstTo, opponent } = versus;
    const label = translator(VIEW_TEXT, app.language);
    const { frames, replays, state } = round;
    const both = replays.join("~");
    const rate = (/** @type {"pps" | "apm"} */ name) =>
      frames.map((frame) => FIGURES[name].format(FIGURES[name].read(frame)));
    const picker = select(
      rounds,
      (each) => t("round", rounds.indexOf(each) + 1),
      round,
      (chosen) => {
        round = chosen;
        app.screens.refresh();
      },
    );
    picker.setAttribute("aria-label", t("whichRound"));
    const review = () => app.open(import("../coach/index.js"), replays[0]);
    const share = () => app.open(import("../share.js"), { replay: both, state });
    const node = card(
      verdictOf(versus),
      h(
        "p",
        "headline",
        h("strong", {}, wins.join(" – ")),
        h(
          "span",
          "label",
          t("terms", opponent === "person" ? app.t("person") : app.t("botLevel", opponent), firstTo),
        ),
      ),
      comparison(formatTime(state.time, 0), names, [
        [label("attack"), ...frames.map(({ attack }) => String(attack))],
        [label("pps"), ...rate("pps")],
        [label("apm"), ...rate("apm")],
      ]),
      h(
        "div",
        "menu",
        withKey(primary(isDecided ? app.t("again") : t("nextRound"), onward), "Enter"),
        isDecided &&
          h(
            "div",
            "tabs",
            rounds.length > 1 && picker,
            button(
              app.t("watch"),
              guarded(() => app.watch(both)),
            ),
            button(app.t("review"), guarded(review)),
            button(app.t("share"), guarded(share)),
          ),
        withKey(button(app.t("menu"), leave), "Esc"),
      ),
    );
    node.classList.add("results", "versus-card");
    return { node, focus: node.querySelector("div"), back: leave, onKey };
  };
}
