import { fill, h } from "../base/dom.js";
import { LETTERS, drawStill, stillNode } from "../view/still.js";
import "./target.css";

/** What is still to be built, faint behind the board. */
export class Target {
  #node = h("div", "target");

  /** @param {import("../view/stage.js").Stage} stage */
  constructor(stage) {
    stage.well.prepend(this.#node);
  }

  /** @param {import("../view/still.js").Position | undefined} wanted @param {number} rows of the board @param {number} kind of the falling piece */
  show(wanted, rows, kind) {
    fill(this.#node, wanted && stillNode(drawStill(wanted, rows)));
    this.stress(kind);
  }

  /** Makes the places for one kind of piece stand out. @param {number} kind */
  stress(kind) {
    for (const { classList } of this.#node.querySelectorAll("path"))
      classList.toggle("due", classList[0] === LETTERS[kind].toLowerCase());
  }
}
