import { h } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { howTo, isUntaught } from "../../game/teaching.js";
import { wordsOf } from "../../ui/text.js";

const MOVES = /** @type {const} */ (["move", "turn", "drop"]);

const PROMPT_TEXT = messages({
  move: ["To move:", "移动："],
  turn: ["To turn:", "旋转："],
  drop: ["To drop:", "落下："],
});

/** Friends should not wait for a lesson, so whoever has had none is asked for each move in the round itself. */
export class Prompts {
  #due = 0;
  #table;

  /** @param {import("../../game/table.js").Table} table */
  constructor(table) {
    this.#table = table;
    table.attach(this);
  }

  arrange() {
    const { context, rules, stage, own, phase } = this.#table;
    const move =
      phase === "playing" && own.input && !own.read().over && isUntaught(context, rules) && MOVES[this.#due];
    stage.advise(
      move ? [h("span", {}, wordsOf(context, PROMPT_TEXT)(move)), howTo(context, rules, move)] : [],
    );
  }

  onRun() {
    this.arrange();
  }

  /** @param {import("../../engine/types.js").GameEvent} event */
  onEvent({ type }) {
    if (type === "end") return this.arrange();
    if (!this.#table.own.input || (type === "hardDrop" ? "drop" : type) !== MOVES[this.#due]) return;
    this.#due++;
    this.arrange();
  }
}
