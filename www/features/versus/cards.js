// The cards before a two-player match, and after each round.
import { h } from "../../base/dom.js";
import { formatTime } from "../../base/text.js";
import { commandFor } from "../../controls/keyboard.js";
import { FIGURES } from "../../play/figures.js";
import { sharedKeys } from "../../play/shared-keys.js";
import { commandName, keyFor } from "../../ui/command-text.js";
import { lookingBack } from "../../ui/game/results.js";
import { wayOut, wordsOf } from "../../ui/text.js";
import { button, card, link, primary, select, withKey } from "../../ui/widgets.js";
import { VIEW_TEXT } from "../../view/text.js";

/** @import { Builder, Menu } from "../../ui/screen.js" */
/** @import { Versus } from "./index.js" */

const ACTIONS = /** @type {const} */ (["left", "right", "softDrop", "hardDrop", "ccw", "cw", "hold"]);

/** @param {string} corner @param {string[]} names @param {[label: string, ...cells: (Node | string)[]][]} rows */
function comparison(corner, names, rows) {
  const head = h("tr", {}, h("th", {}, corner), ...names.map((name) => h("th", { scope: "col" }, name)));
  const body = rows.map(([label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h("table", {}, head, ...body);
}

/** @param {Versus} versus @param {() => void} begin @returns {Menu} */
export function keysCard({ context, t, names }, begin) {
  const node = card(
    t("person"),
    comparison(
      t("key"),
      names,
      ACTIONS.map((action) => [
        commandName(context, action),
        ...sharedKeys(context.settings.values).map((keys) =>
          h("kbd", {}, keyFor(context, action, keys) ?? "–"),
        ),
      ]),
    ),
    h("p", "about", t(context.devices.isTouch ? "touch" : "pads")),
    h(
      "div",
      "menu",
      withKey(primary(t("play"), begin), "Enter"),
      h(
        "div",
        "tabs",
        link(context, t("changeKeys"), "settings", { tab: "keys", bindings: "player1" }),
        button(t("back"), () => context.navigate.back()),
      ),
    ),
  );
  node.classList.add("versus-card");
  return { node };
}

/** @param {Versus} versus */
export function verdictOf({ t, names, rounds, isDecided, terms }) {
  const winner = rounds.at(-1)?.winner;
  if (winner === undefined) return t("draw");
  if (winner === 0 && terms.opponent !== "person") return t(isDecided ? "wonMatch" : "wonRound");
  return t(isDecided ? "takesMatch" : "takesRound", names[winner]);
}

/** @param {Versus} versus @returns {Builder} */
export function resultCard(versus) {
  const { context, t, rounds, isDecided, wins } = versus;
  const { opponent, firstTo } = versus.terms;
  const label = wordsOf(context, VIEW_TEXT);
  let round = rounds[isDecided ? (versus.chosenRound ?? -1) : -1] ?? rounds[rounds.length - 1];
  const isGameKey = (/** @type {string} */ code) =>
    [versus.keys, opponent === "person" ? sharedKeys(context.settings.values)[1] : {}].some((keys) =>
      commandFor(keys, code),
    );

  return () => {
    const { frames, replays } = round;
    const rate = (/** @type {"pps" | "apm"} */ name) =>
      frames.map((frame) => FIGURES[name].format(FIGURES[name].read(frame)));
    const picker = select(
      rounds,
      (each) => t("round", rounds.indexOf(each) + 1),
      round,
      (chosen) => {
        round = chosen;
        context.navigate.update({ round: rounds.indexOf(round) });
        versus.screen.refresh();
      },
    );
    picker.setAttribute("aria-label", t("whichRound"));
    const onward = primary(t(isDecided ? "again" : "nextRound"), () => versus.goOn());
    const terms = t("terms", opponent === "person" ? t("person") : t("botLevel", opponent), firstTo);
    const node = card(
      verdictOf(versus),
      h("p", "headline", h("strong", {}, wins.join(" – ")), h("span", "label", terms)),
      comparison(formatTime(frames[0].time, 0), versus.names, [
        [label("attack"), ...frames.map(({ attack }) => String(attack))],
        [label("pps"), ...rate("pps")],
        [label("apm"), ...rate("apm")],
      ]),
      h(
        "div",
        "menu",
        withKey(onward, "Enter"),
        isDecided &&
          h("div", "tabs", rounds.length > 1 && picker, ...lookingBack(context, replays.join("~"), true)),
        withKey(
          button(wayOut(context), () => context.navigate.back()),
          "Esc",
        ),
      ),
    );
    node.classList.add("results", "versus-card");
    /** @param {KeyboardEvent} event */
    function onKey({ code, repeat }) {
      // A decided match's rounds would go with it, so that takes the button.
      if (commandFor(versus.keys, code) === "restart" && !repeat && !isDecided) onward.click();
    }
    return { node, focus: node.querySelector("div"), onKey, isGameKey };
  };
}
