// One match from TETR.IO: its score, and the way into each round.
import { h } from "../../../base/dom.js";
import { formatTime } from "../../../base/text.js";
import { REPLAYS } from "../../../play/history.js";
import { ask } from "../../../ui/question.js";
import { Screen } from "../../../ui/screen.js";
import { sheet } from "../../../ui/sheet.js";
import { wordsOf } from "../../../ui/text.js";
import { button, link } from "../../../ui/widgets.js";
import { drawStill, stillNode } from "../../../view/still.js";
import "./import.css";
import { MATCHES, deleteMatch, ownSide, roundId } from "./stored.js";
import { nameChooser, nameNode, occasionOf, scoreline, sidesOf } from "./summary.js";
import { IMPORT_TEXT } from "./text.js";

/** @import { Context } from "../../../ui/types.js" */
/** @import { Match, Round } from "./stored.js" */
/** @import { Translate } from "./text.js" */

const ROWS = 22;

/** Over one round or many. @param {Translate} t @param {Round["boards"]} boards of one player */
function ratesOf(t, boards) {
  const total = (/** @type {"pieces" | "time" | "attack" | "keys"} */ name) =>
    boards.reduce((sum, { stats }) => sum + stats[name], 0);
  const [pieces, minutes] = [total("pieces"), Math.max(1, total("time")) / 60_000];
  const speed = (pieces / minutes / 60).toFixed(2);
  return boards[0]?.stats.mode === "versus"
    ? t("rates", speed, (total("attack") / minutes).toFixed(0))
    : t("soloRates", pieces, speed, (total("keys") / Math.max(1, pieces)).toFixed(2));
}

/** @param {Translate} t @param {string} name @param {Round["boards"][number]} ending @param {boolean} isWinner */
function boardFigure(t, name, ending, isWinner) {
  const [{ board }, rates] = [ending, ratesOf(t, [ending])];
  return h(
    "figure",
    isWinner ? "winner" : "",
    stillNode(drawStill({ board: board.slice(-ROWS) }, ROWS), { "aria-label": t("finalBoard", name) }),
    h("figcaption", {}, nameNode(name), h("small", "about", rates)),
  );
}

/** @param {Context} context @param {Translate} t @param {Match} match @param {number} index @param {string | undefined} replay */
function roundCard(context, t, match, index, replay) {
  const [{ winner, boards }, sides] = [match.rounds[index], sidesOf(context, match)];
  const names = sides.map((side) => match.names[side]);
  const params = { replay: sides.map((side) => replay?.split("~")[side]).join("~"), names };
  const length = boards.length > 0 && formatTime(Math.max(...boards.map(({ stats }) => stats.time)), 0);
  const facts = [winner !== undefined && t("wonBy", match.names[winner]), length].filter(Boolean).join(" · ");
  const title = t("round", index + 1);
  return h(
    "section",
    { "aria-label": title },
    names.length > 1 && h("h3", {}, title, h("small", "about", facts)),
    boards.length === 0
      ? h("p", "warning", t("unknownRound"))
      : h(
          "div",
          "boards",
          ...sides.map((side) => boardFigure(t, match.names[side], boards[side], side === winner)),
        ),
    replay &&
      h(
        "div",
        "tabs",
        link(context, t("watchIt"), "replay", { ...params, plays: true }),
        link(context, t("review"), "review", params),
      ),
  );
}

/** @type {import("../../../ui/types.js").Open} */
export async function open(context, { id = "" }, life) {
  const { database, navigate } = context;
  const t = wordsOf(context, IMPORT_TEXT);
  const match = await database.get(MATCHES, id);
  const replays = await Promise.all(
    match?.rounds.map((_, round) => database.get(REPLAYS, roundId(id, round))) ?? [],
  );

  /** @param {Match} match */
  function contents(match) {
    const remove = () =>
      ask(screen, {
        title: t("removeTitle"),
        about: t("removeAbout"),
        keep: [t("keepIt")],
        lose: [t("remove"), () => deleteMatch(context, id, match).then(() => navigate.back())],
      });
    const own = match.names.filter((_, side) => side === ownSide(context, match));
    return [
      h("h3", "result", scoreline(context, match)),
      match.rounds.length > 1 &&
        h(
          "p",
          "overall about",
          ...sidesOf(context, match).map((side) =>
            h(
              "span",
              {},
              ratesOf(
                t,
                match.rounds.flatMap(({ boards }) => boards[side] ?? []),
              ),
            ),
          ),
        ),
      nameChooser(context, t, match.names, own, () => screen.refresh()),
      h("div", "rounds", ...replays.map((replay, index) => roundCard(context, t, match, index, replay))),
      h(
        "div",
        "tabs last",
        navigate.from !== "import" && link(context, t("imports"), "import"),
        button(t("remove"), remove, { class: "risky" }),
      ),
    ];
  }

  /** @type {Screen} */
  const screen = new Screen(context, life, () => {
    const node = match
      ? sheet(context, occasionOf(context, t, match), ...contents(match))
      : sheet(context, t("imports"), h("p", {}, t("noMatch")), link(context, t("imports"), "import"));
    node.classList.add("imports", "one-match");
    return { node };
  });
  return screen;
}
