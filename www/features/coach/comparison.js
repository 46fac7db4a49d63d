import { h } from "../../base/dom.js";
import { shapeOf } from "../../engine/index.js";
import { LETTERS, drawStill, rowsOfShape, stillNode } from "../../view/still.js";

/** @import { Move, Verdict } from "../../engine/coach.js" */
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

/** The move played beside the bot's, and the pieces that were on show. @param {Translate} t @param {Verdict} verdict */
export function comparison(t, { played, better, reason, position }) {
  const { board, hold, queue, previews } = position;
  const tops = [...played.cells, ...(better?.cells ?? [])].map(([, y]) => y + 1);
  const rows = Math.max(FEWEST_ROWS, board.length + 1, Math.max(...tops) + 1);
  return [
    h(
      "div",
      "review-boards",
      figure(t, t("yours"), played, board, rows),
      better && figure(t, t(reason ? "better" : "alternative"), better, board, rows),
    ),
    h(
      "p",
      "review-pieces",
      typeof hold === "string" && pieces(t("hold"), hold),
      pieces(t("next"), queue.slice(1, 1 + previews)),
    ),
  ];
}
