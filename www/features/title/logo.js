import { svg } from "../../base/dom.js";
import { drawStill, stillNode } from "../../view/still.js";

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

/** The name, stacked in a well. */
export function logo() {
  const attributes = { class: "logo", viewBox: "-2.4 -0.2 23.8 12.7", "aria-label": "Stackwell" };
  const node = stillNode(drawStill({ board: NAME }), attributes);
  node.append(svg("path", { class: "frame", d: "M-2 3h1v7.9q0 1 1 1h19q1 0 1-1V3h1" }));
  return node;
}
