import { fill, h, setText } from "../../base/dom.js";
import { messages } from "../../base/text.js";
import { figuresOf, sceneOf } from "../../play/modes.js";
import { wordsOf } from "../text.js";
import { Attacks } from "./attacks.js";
import "./fight.css";
import { Rival } from "./rival.js";

/** @typedef {{ names: string[], wins: number[], firstTo: number }} Score the left board's comes first */

const FIGHT_TEXT = messages({ firstTo: ["First to {0}", "先胜 {0} 局"] });

/** Two boards that attack each other, with the score between them. */
export class Fight {
  #names = [0, 1].map(() => h("bdi", { translate: "no" }));
  #notes = [0, 1].map(() => h("small"));
  #tally = h("p", "tally");
  #board = h(
    "div",
    "score",
    ...[0, 1].map((side) => h("p", "side", this.#names[side], this.#notes[side])),
    this.#tally,
  );
  #arena;
  #rival;
  #attacks;
  #isShared;

  /** @param {import("./arena.js").Arena & { rules: import("../../play/rule-sets.js").RuleSet }} arena @param {boolean} [isShared] both players look at this screen */
  constructor(arena, isShared = false) {
    this.#arena = arena;
    this.#isShared = isShared;
    this.#rival = new Rival(arena, isShared);
    this.#attacks = new Attacks(arena);
    this.stage = this.#rival.stage;
  }

  /**
   * Shows the rival and the score.
   * @param {import("../../play/seat.js").Seat[]} seats
   * @param {Score} score
   * @param {boolean} [isWatched] neither board is played here
   * @returns the scene for the arena's own stage, which must be fitted after this
   */
  dress(seats, { names, wins, firstTo }, isWatched = false) {
    const { context, area, stage, rules } = this.#arena;
    const [own, theirs] = seats.map(({ read }) =>
      sceneOf(context, rules, read(), figuresOf("versus", rules)),
    );
    this.#names.forEach((node, side) => setText(node, names[side]));
    const terms = wordsOf(context, FIGHT_TEXT)("firstTo", firstTo);
    fill(this.#tally, h("strong", {}, wins.join(" – ")), h("small", {}, terms));
    // An opponent clears while the player is steering, when a burst would draw the eye and can make a frame late.
    const effects = theirs.effects && (this.#isShared || isWatched);
    this.#rival.show(seats[1], { ...theirs, effects }, names[1]);
    const { isWide, node } = this.#rival;
    area.classList.add("fight");
    area.classList.toggle("paired", isWide);
    // Where two boards do not fit, the rival takes the place of the figures, and the player's board stays large.
    (isWide ? stage.node : stage.well).after(node);
    (isWide ? area : node).prepend(this.#board);
    this.#attacks.follow(seats);
    return isWide ? own : { ...own, stats: [] };
  }

  /** A few words under a name. @param {number} side @param {string} text @param {boolean} isUrgent */
  note(side, text, isUrgent) {
    setText(this.#notes[side], text);
    this.#notes[side].classList.toggle("urgent", isUrgent);
  }

  /** Call it whenever the boards have been drawn. */
  draw() {
    this.#attacks.draw();
  }
}
