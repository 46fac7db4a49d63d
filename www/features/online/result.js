// The card at the end of a match.
import { h } from "../../base/dom.js";
import { commandFor } from "../../controls/keyboard.js";
import { createFrame, readFrame } from "../../engine/index.js";
import { endOf } from "../../engine/room.js";
import { boardPicker } from "../../game/boards.js";
import { comparison, roundPicker, roundTable } from "../../game/match.js";
import { detailsButton, lookingBack } from "../../game/results.js";
import { button, card } from "../../ui/widgets.js";
import { goButton, readyButton, waitingLine } from "./readiness.js";
import { memberOf, nameOf, reasonOf, verdictOf } from "./status.js";

/** @import { Round } from "../../engine/room.js" */
/** @import { RoomScreen } from "./screen.js" */

/** Every board at a round's end: the player's own first, and then the others by their places. @param {RoomScreen} screen @param {Round} round */
export function boardsOf(screen, round) {
  const { client } = screen;
  const own = client.sideIn(round);
  const rank = (/** @type {number} */ side) =>
    side === own ? 0 : round.sides.length > 2 ? (round.sides[side].place ?? 0) : 1;
  return [...round.sides.keys()]
    .sort((one, other) => rank(one) - rank(other))
    .map((side) => {
      const game = endOf(client.room, round.number, side);
      const seen = { frame: readFrame(game, createFrame()), replay: game.replay(), state: game.state() };
      game.free();
      return { ...round.sides[side], ...seen, name: nameOf(screen, round.sides[side]) };
    });
}

/** @type {import("./cards.js").Card} */
export function resultCard(screen) {
  const { t, context, client } = screen;
  const { rounds: played, firstTo } = client.view;
  const rounds = played.map((round) => boardsOf(screen, round));
  const last = rounds[rounds.length - 1];
  const isDuel = last.length === 2;
  const wins = last.map((board) => screen.winsOf(board));
  const [verdict, reason] = [verdictOf(screen), isDuel ? reasonOf(screen, played[played.length - 1]) : ""];
  let boards = last;
  let chosen = 0;

  function standings() {
    const ranked = [...boards].sort(
      (one, other) => screen.winsOf(other) - screen.winsOf(one) || Number(one.place) - Number(other.place),
    );
    /** @type {[string, ...string[]][]} */
    const rows = ranked.map((it) => [
      it.name,
      String(screen.winsOf(it)),
      String(it.place),
      String(it.frame.attack),
    ]);
    const table = comparison("", [t("roundsWon"), t("place"), t("linesSent")], rows);
    table.rows[ranked.findIndex((it) => memberOf(screen, it) === client.me) + 1]?.classList.add("own");
    return h("div", { class: "standings", tabindex: 0 }, table);
  }

  return (signal) => {
    const refresh = () => screen.table.screen.refresh();
    const picker = roundPicker(
      context,
      rounds,
      boards,
      (round) => (([boards, chosen] = [round, 0]), refresh()),
    );
    const names = boards.map(({ name }) => name);
    const whose = boardPicker(
      context,
      boards.map(({ replay }) => replay),
      names,
      chosen,
      (place) => ((chosen = place), refresh()),
    );
    const node = card(
      verdict,
      h(
        "p",
        "headline",
        isDuel && h("strong", {}, wins.join(" – ")),
        h("span", reason ? "about" : "label", reason || t("terms", t("online"), firstTo)),
      ),
      boards.length === 2
        ? roundTable(
            context,
            names,
            boards.map(({ frame }) => frame),
          )
        : standings(),
      h(
        "div",
        "menu",
        waitingLine(screen, signal),
        readyButton(screen, signal, t("rematch")),
        goButton(screen, signal),
        h(
          "div",
          "tabs",
          picker,
          whose.node,
          ...lookingBack(context, whose.replay, true, whose.names),
          isDuel && detailsButton(screen.table),
        ),
        button(t("toRoom"), () => screen.shelveResult()),
      ),
    );
    node.classList.add("results", "versus-card", "online");
    return {
      node,
      focus: node.querySelector("div"),
      back: () => screen.shelveResult(),
      isGameKey: (code) => commandFor(screen.player.keys, code),
    };
  };
}
