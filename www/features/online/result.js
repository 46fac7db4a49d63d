// The card at the end of a match.
import { h } from "../../base/dom.js";
import { commandFor } from "../../controls/keyboard.js";
import { createFrame, readFrame } from "../../engine/index.js";
import { roundPicker, roundTable } from "../../game/match.js";
import { detailsButton, lookingBack } from "../../game/results.js";
import { button, card } from "../../ui/widgets.js";
import { readyButton, seatButton, waitingLine } from "./readiness.js";
import { matchNames, reasonOf, verdictOf } from "./status.js";

/** Both boards at a round's end, from left to right. @param {import("./room.js").Round} round @param {number[]} sides */
export function endOf({ referee }, sides) {
  const games = sides.map((side) => referee.showEnd(side, referee.blankGame()));
  const frames = games.map((game) => readFrame(game, createFrame()));
  const replay = games.map((game) => game.replay()).join("~");
  const state = games[0].state();
  for (const game of games) game.free();
  return { frames, replay, state };
}

/** @type {import("./cards.js").Card} */
export function resultCard(screen) {
  const { t, context, sides, client } = screen;
  const match = /** @type {import("./room.js").Match} */ (client.room.match);
  const rounds = match.rounds.map((round) => endOf(round, sides));
  let round = rounds[rounds.length - 1];
  function toLobby() {
    screen.shelved = match;
    screen.update();
  }
  return (signal) => {
    const picker = roundPicker(context, rounds, round, (chosen) => {
      round = chosen;
      screen.table.screen.refresh();
    });
    const score = sides.map((side) => match.wins[side]).join(" – ");
    const reason = reasonOf(screen);
    const node = card(
      verdictOf(screen),
      h(
        "p",
        "headline",
        h("strong", {}, score),
        h("span", reason ? "about" : "label", reason || t("terms", t("online"), match.firstTo)),
      ),
      roundTable(context, matchNames(screen), round.frames),
      h(
        "div",
        "menu",
        waitingLine(screen, signal),
        readyButton(screen, signal, t("rematch")),
        seatButton(screen, signal),
        h(
          "div",
          "tabs",
          picker,
          ...lookingBack(context, round.replay, true, matchNames(screen)),
          detailsButton(screen.table),
        ),
        button(t("toRoom"), toLobby),
      ),
    );
    node.classList.add("results", "versus-card", "online");
    return {
      node,
      focus: node.querySelector("div"),
      back: toLobby,
      isGameKey: (code) => commandFor(screen.player.keys, code),
    };
  };
}
