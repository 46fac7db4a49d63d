// A diagram on paper is a still picture, whether or not the reader has scrolled to it.
import { fill, h } from "../../base/dom.js";
import { drawFigure, nodeOf } from "../../view/figure.js";
import "./print.css";

const SIZE = 18;

/** A board is drawn with no download, so this keeps only what looks like its rows. @param {string} board */
function drawBoard(board) {
  const cells = board.toUpperCase().replaceAll("_", ".").replace(/[XG]/g, "#");
  const rows = cells.match(/[.#IJLOSTZ]{10}/g) ?? [];
  return drawFigure([{ board: rows }], { size: SIZE, rows: Math.max(1, rows.length), alt: "" });
}

/** Printing waits for nothing, so the picture is made beforehand. @param {HTMLElement} host */
export async function prepareForPaper(host) {
  const root = /** @type {ShadowRoot} */ (host.shadowRoot);
  const [board, fumen, page, queue, goal, mode = "practice"] = [
    "board",
    "fumen",
    "page",
    "queue",
    "goal",
    "mode",
  ].map((name) => host.getAttribute(name)?.trim() || undefined);
  root.querySelector(".paper")?.remove();
  if (!(board || fumen) || mode.toLowerCase() !== "practice") return;
  const paper = h("div", "paper");
  root.prepend(paper);
  const options = { fumen, page, goal, size: SIZE };
  try {
    const shape = board ? drawBoard(board) : await (await import("../../figure/render.js")).drawFile(options);
    fill(paper, nodeOf(shape), queue);
    // Those names mean other things in the game's style sheets.
    for (const part of paper.querySelectorAll("[class]")) part.removeAttribute("class");
  } catch {
    // The element itself says what is wrong.
    paper.remove();
  }
}
