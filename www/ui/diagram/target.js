import { fill, h } from "../../base/dom.js";
import { LETTERS, drawStill, stillNode } from "../../view/still.js";
import "./target.css";

/** What is still to be built, faint behind the board. */
export class Target {
  /** @type {import("../../view/still.js").Position | undefined} */
  wanted;
  #node = h("div", "target");

  /** @param {import("../../view/stage.js").Stage} stage */
  constructor(stage) {
    stage.well.prepend(this.#node);
  }

  get height() {
    return this.wanted?.board.length ?? 0;
  }

  /** @param {number} rows of the board; none hides it @param {number} kind of the falling piece */
  show(rows, kind) {
    fill(this.#node, this.wanted && rows > 0 && stillNode(drawStill(this.wanted, rows)));
    this.stress(kind);
  }

  /** Makes the places for one kind of piece stand out. @param {number} kind */
  stress(kind) {
    for (const { classList } of this.#node.querySelectorAll("path"))
      classList.toggle("due", classList[0] === LETTERS[kind].toLowerCase());
  }
}
