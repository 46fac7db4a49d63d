import { h } from "../../../base/dom.js";
import { shapeOf } from "../../../engine/index.js";
import { LETTERS, drawStill, stillNode } from "../../../view/still.js";
import { rowsOfShape } from "../../../view/position.js";

/** @import { Move, Verdict } from "../../../engine/coach.js" */
/** @import { Translate } from "./text.js" */

const FEWEST_ROWS = 8;

/** @param {Translate} t @param {string} title @param {Move} move @param {string[]} board @param {number} rows */
function figure(t, title, { kind, cells, hold }, board, rows) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis] + 1));
  const label = t("picture", kind, Math.min(...xs), Math.max(...xs), Math.min(...ys));
  const picture = stillNode(drawStill({ board, piece: { kind, cells } }, rows), { "aria-label": label });
  return h("figure", {}, h("figcaption", "label", hold ? t("withHold", title) : title), picture);
}

/** @param {string} label @param {string} letters */
function pieces(label, letters) {
  const pictures = [...letters].map((letter) => {
    const still = drawStill({ board: rowsOfShape(letter, shapeOf(LETTERS.indexOf(letter), false)) });
    return stillNode(still, { viewBox: `0 ${still.height / 2 - 1} ${still.width} 2`, "aria-label": letter });
  });
  return letters && h("span", {}, h("span", "label", label), ...pictures);
}

/** The pieces after the better move, which show what it was for. @param {Translate} t @param {Verdict["line"]} line */
function sequel(t, line) {
  const steps = line.slice(1);
  const rows = rowsFor(
    steps.map(({ board }) => board),
    steps.map(({ move }) => move),
    4,
  );
  const pictures = steps.map(({ move, board, lines, isSpin }, index) => {
    const title = `${index + 2}${lines ? ` · ${t(isSpin ? "spins" : "clears", lines)}` : ""}`;
    return figure(t, title, { ...move, hold: false }, board, rows);
  });
  return h("div", "sequel", h("p", "about", t("then")), h("div", "review-boards", ...pictures));
}

/** @param {string[][]} boards @param {Move[]} moves */
const rowsFor = (boards, moves, fewest = FEWEST_ROWS) =>
  Math.max(
    fewest,
    ...boards.map(({ length }) => length + 1),
    ...moves.flatMap(({ cells }) => cells.map(([, y]) => y + 2)),
  );

/**
 * The move played beside the bot's, and the pieces that were on show.
 * @param {Translate} t
 * @param {Verdict} verdict
 * @param {{ name: string, board: string[] }} [rival] the other board at that moment
 */
export function comparison(t, { played, better, reason, position, line }, rival) {
  const { board, hold, queue, previews } = position;
  const rows = rowsFor([board, rival?.board ?? []], better ? [played, better] : [played]);
  return [
    h(
      "div",
      "review-boards",
      figure(t, t("yours"), played, board, rows),
      better && figure(t, t(reason ? "better" : "alternative"), better, board, rows),
      rival && h("figure", {}, h("figcaption", "label", rival.name), stillNode(drawStill(rival, rows))),
    ),
    reason && line.length > 1 && sequel(t, line),
    h(
      "p",
      "review-pieces",
      typeof hold === "string" && pieces(t("hold"), hold),
      pieces(t("next"), queue.slice(1, 1 + previews)),
    ),
  ];
}
