import { svg } from "../../../base/dom.js";
import { drawStill, stillNode } from "../../../view/still.js";

const WELL = { viewBox: "-2.4 -0.2 23.8 12.7", outline: "M-2 3h1v7.9q0 1 1 1h19q1 0 1-1V3h1" };
/** Each letter's top row and its columns, in the order that they fall. */
const LETTERS = [
  [6, 0, 7],
  [6, 8, 11],
  [6, 12, 15],
  [6, 16, 19],
  [0, 0, 3],
  [0, 4, 7],
  [0, 8, 11],
  [0, 12, 15],
  [0, 16, 19],
];

const NAME = [
  "ZZZ.LLL..O..SSS.I.I",
  "Z....L..O.O.S...I.I",
  "ZZZ..L..OOO.S...II.",
  "..Z..L..O.O.S...I.I",
  "ZZZ..L..O.O.SSS.I.I",
  "...................",
  "T.....T.JJJ.I...O..",
  "T.....T.J...I...O..",
  "T..T..T.JJ..I...O..",
  "T..T..T.J...I...O..",
  ".TT.TT..JJJ.III.OOO",
];

/** The name, whose letters drop into a well one by one. */
export function logo() {
  const node = svg("svg", { class: "logo", viewBox: WELL.viewBox, role: "img", "aria-label": "Stackwell" });
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  LETTERS.forEach(([top, left, right], index) => {
    const board = NAME.slice(top, top + 5).map((row) => row.slice(left, right));
    const letter = svg("g", {}, ...stillNode(drawStill({ board })).children);
    const landed = { transform: `translate(${left}px,${top}px)`, opacity: 1 };
    letter.setAttribute("transform", `translate(${left} ${top})`);
    node.append(letter);
    if (isStill) return;
    const above = { transform: `translate(${left}px,-7px)`, opacity: 0 };
    letter.animate([above, landed], {
      duration: 260,
      delay: index * 70,
      easing: "ease-in",
      fill: "backwards",
    });
  });
  node.append(svg("path", { class: "frame", d: WELL.outline }));
  return node;
}

/** The same in one colour, as markup, which the build puts in the page to show until the script has come. */
export function logoMarkup() {
  const runs = NAME.flatMap((row, y) =>
    [...row.matchAll(/\w+/g)].map(({ index, 0: { length } }) => `M${index} ${y + 0.5}h${length}`),
  );
  const paths = `<path d="${runs.join("")}"/><path d="${WELL.outline}" stroke-width=".4"/>`;
  return `<svg viewBox="${WELL.viewBox}" role="img" aria-label="Stackwell">${paths}</svg>`;
}
