import { fill, h, setText } from "../base/dom.js";
import { messages } from "../base/text.js";
import { statsOf } from "../play/modes.js";
import { wordsOf } from "../ui/text.js";
import { Attacks } from "./attacks.js";
import { Rivals } from "./rivals.js";
import "./scoreboard.css";

/** @typedef {{ names: string[], wins: number[], firstTo: number }} Score in the order of the seats */

const SCORE_TEXT = messages({ firstTo: ["First to {0}", "先胜 {0} 局"] });

/** Shows a match: its rivals, the score between the boards, and their attacks. */
export class Scoreboard {
  #names = [0, 1].map(() => h("bdi", { translate: "no" }));
  #notes = [0, 1].map(() => h("small"));
  #tally = h("p", "tally");
  #board = h(
    "div",
    "score",
    ...[0, 1].map((side) => h("p", "side", this.#names[side], this.#notes[side])),
    this.#tally,
  );
  #table;
  #score;

  /**
   * @param {import("./table.js").Table} table
   * @param {{ score: () => Score, isShared?: boolean, isWatched?: () => boolean }} terms shared, both players look at this screen; watched, neither does
   */
  constructor(table, { score, isShared = false, isWatched }) {
    this.#table = table;
    this.#score = score;
    this.rivals = new Rivals(table, {
      nameOf: (place) => score().names[place],
      statsOf: () => statsOf(table.context, "versus", table.rules, false),
      // An opponent clears while the player is steering, when a burst would draw the eye and can make a frame late.
      hasEffects: () => isShared || Boolean(isWatched?.()),
      isAlwaysEqual: isShared,
    });
    table.attach(this);
    table.attach(new Attacks(table));
  }

  /** @param {import("./table.js").Layout} layout */
  arrange(layout) {
    const { context, area, stage, rules, seats } = this.#table;
    area.classList.add("match");
    // An online round of many has only the player's own board at the table.
    if (seats.length < 2) return this.#board.remove();
    const [{ names, wins, firstTo }, { isWide, node }] = [this.#score(), this.rivals];
    this.#names.forEach((name, side) => setText(name, names[side]));
    const terms = wordsOf(context, SCORE_TEXT)("firstTo", firstTo);
    fill(this.#tally, h("strong", {}, wins.join(" – ")), h("small", {}, terms));
    area.classList.toggle("paired", isWide);
    // Where two boards do not fit, the rival takes the place of the stats, and the player's board stays large.
    (isWide ? stage.node : stage.well).after(node);
    (isWide ? area : node).prepend(this.#board);
    layout.stats = isWide ? statsOf(context, "versus", rules, false) : [];
  }

  /** A few words under a name. @param {number} side @param {string} text @param {boolean} isUrgent */
  note(side, text, isUrgent) {
    setText(this.#notes[side], text);
    this.#notes[side].classList.toggle("urgent", isUrgent);
  }
}
