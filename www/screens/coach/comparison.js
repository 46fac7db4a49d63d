import { h, svg } from "../../base/dom.js";
import { blocksOf } from "../../view/still.js";

/** @import { Move, Verdict } from "../../engine/coach.js" */
/** @import { Translate } from "./text.js" */

const FEWEST_ROWS = 8;
/** Each piece as it appears: its upper row, then its lower. @type {Record<string, string[]>} */
const SHAPES = {
  I: ["IIII"],
  J: ["J..", "JJJ"],
  L: ["..L", "LLL"],
  O: ["OO", "OO"],
  S: [".SS", "SS."],
  T: [".T.", "TTT"],
  Z: ["ZZ.", ".ZZ"],
};

/** @param {number} x @param {number} y from the top @param {string} name */
const block = (x, y, name) =>
  svg("rect", { class: name, x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.14 });

/** @param {readonly string[]} board @param {number} rows */
const blocks = (board, rows) =>
  blocksOf(board).map(([x, y, kind]) => block(x, rows - 1 - y, "ijlostz"[kind - 1] ?? "rubble"));

/** @param {Translate} t @param {string} title @param {Move} move @param {string[]} board @param {number} rows */
function figure(t, title, { kind, cells, hold }, board, rows) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis] + 1));
  const label = t("picture", kind, Math.min(...xs), Math.max(...xs), Math.min(...ys));
  const picture = svg(
    "svg",
    { viewBox: `0 0 10 ${rows}`, role: "img", "aria-label": label },
    svg("g", { class: "settled" }, ...blocks(board, rows)),
    svg("g", { class: "placed" }, ...cells.map(([x, y]) => block(x, rows - 1 - y, kind.toLowerCase()))),
  );
  return h("figure", {}, h("figcaption", "label", hold ? t("withHold", title) : title), picture);
}

/** @param {string} label @param {string} letters */
function pieces(label, letters) {
  const pictures = [...letters].map((letter) => {
    const shape = SHAPES[letter];
    const viewBox = `0 ${shape.length / 2 - 1} ${shape[0].length} 2`;
    return svg("svg", { viewBox, role: "img", "aria-label": letter }, ...blocks(shape, shape.length));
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
