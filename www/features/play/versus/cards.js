// The cards before a two-player match, and after each round.
import { h } from "../../../base/dom.js";
import { commandFor } from "../../../controls/keyboard.js";
import { sharedKeys } from "../../../play/shared-keys.js";
import { commandName, keyFor } from "../../../ui/command-text.js";
import { comparison, roundPicker, roundTable } from "../../../game/match.js";
import { detailsButton, lookingBack } from "../../../game/results.js";
import { wayOut } from "../../../ui/text.js";
import { button, card, link, primary, withKey } from "../../../ui/widgets.js";

/** @import { Builder, Menu } from "../../../ui/screen.js" */
/** @import { Match } from "./index.js" */

const ACTIONS = /** @type {const} */ (["left", "right", "softDrop", "hardDrop", "ccw", "cw", "hold"]);

/** @param {Match} match @param {() => void} begin @returns {Menu} */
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
  node.classList.add("versus-card", "keys-card");
  return { node };
}

/** @param {Match} match */
export function verdictOf({ t, names, rounds, isDecided, terms }) {
  const winner = rounds.at(-1)?.winner;
  if (winner === undefined) return t("draw");
  if (winner === 0 && terms.opponent !== "person") return t(isDecided ? "wonMatch" : "wonRound");
  return t(isDecided ? "takesMatch" : "takesRound", names[winner]);
}

/** @param {Match} match @returns {Builder} */
export function resultCard(match) {
  const { context, t, rounds, isDecided, wins } = match;
  const { opponent, firstTo } = match.terms;
  let round = rounds[isDecided ? (match.chosenRound ?? -1) : -1] ?? rounds[rounds.length - 1];
  const isGameKey = (/** @type {string} */ code) =>
    [match.player.keys, opponent === "person" ? sharedKeys(context.settings.values)[1] : {}].some((keys) =>
      commandFor(keys, code),
    );

  return () => {
    const { frames, replays } = round;
    const picker = roundPicker(context, rounds, round, (chosen) => {
      round = chosen;
      context.navigate.update({ round: rounds.indexOf(round) });
      match.table.screen.refresh();
    });
    const onward =
      isDecided && context.navigate.from === "today"
        ? primary(t("done"), () => context.navigate.back())
        : primary(t(isDecided ? "again" : "nextRound"), () => match.goOn());
    const terms = t("terms", match.opponentName, firstTo);
    const node = card(
      verdictOf(match),
      h("p", "headline", h("strong", {}, wins.join(" – ")), h("span", "label", terms)),
      roundTable(context, match.names, frames),
      h(
        "div",
        "menu",
        withKey(onward, "Enter"),
        isDecided &&
          h(
            "div",
            "tabs",
            picker,
            ...lookingBack(context, replays.join("~"), true, match.names),
            detailsButton(match.table),
          ),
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
      if (commandFor(match.player.keys, code) === "restart" && !repeat && !isDecided) onward.click();
    }
    return { node, focus: node.querySelector("div"), onKey, isGameKey };
  };
}
