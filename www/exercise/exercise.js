// The one controller under puzzles, diagrams, drills and retries. It knows no DOM.
import { attack, createFrame, editGame, readFrame, redo, resumeGame, undo } from "../engine/index.js";
import { boardOf } from "../view/position.js";

/** @import { Hint, Objective } from "../engine/coach.js" */
/** @import { Game } from "../engine/index.js" */
/** @typedef {import("../view/still.js").Position & { comment: string }} Page */

/**
 * How a try stands. It is saved with the game, so it is plain data.
 * @typedef {object} Verdict
 * @property {"judging" | "failed" | "solved"} [outcome] none while the player is still trying
 * @property {boolean} [playsOn] the outcome does not stop the game
 * @property {string} [reason] for the source to word
 * @property {any} [details] likewise
 */

/**
 * @typedef {Verdict & { change?: string[], wanted?: import("../view/still.js").Position, later?: Promise<Verdict | undefined> }} Judgement
 * `change` is a board to go on from, `wanted` what is still to be built, and `later` a search's better word.
 */

/**
 * What a source deals: a position, a judge and an answer.
 * @typedef {object} Task
 * @property {() => Game} newGame
 * @property {(game: Game, before: Verdict) => Judgement} judge asked whenever the position has changed
 * @property {Page[]} answer empty if none is known
 * @property {(game: Game) => Objective | undefined | Promise<Objective | false>} [objective] what a hint should lead to, or false if nothing can; by default, the game's own goal
 * @property {(isWon: boolean) => void} [record] told once, of the first try
 * @property {(after: number, until: number) => number[]} [attacks] the lines of each that is due
 * @property {number} [endsAt] from this time, it is judged in every frame
 * @property {boolean} [hasNoUndo]
 */

/** Every way to retry, give up or peek goes through here, so that only here are tries counted. */
export class Exercise {
  /** @type {Verdict} */
  verdict = {};
  /** @type {Judgement["wanted"]} */
  wanted;
  /** The answer's page that is on show in place of the game. @type {number | undefined} */
  page;
  /** @type {Hint | { none: "thinking" } | undefined} */
  hint;
  /** Whether the first try is over. */
  isCounted = false;
  /** Whether it was a success. */
  wasWon = false;
  /** Replaced, and freed, by a retry. */
  game;
  #frame = createFrame();
  #firstPiece = 0;
  /** The pieces locked when the position was last judged. */
  #judged = 0;
  /** Stands for the present position, so that an answer about an earlier one is dropped. */
  #position = {};
  /** @type {Promise<Verdict | undefined> | undefined} */
  #awaited;
  /** Outside practice the engine has no undo, so this holds the game as each piece appeared. @type {string[]} */
  #trail = [];
  #attackedUntil = -1;
  #onChange = () => {};

  /** @param {Task} task @param {() => void} [onChange] told of every change but those of time and the falling piece */
  constructor(task, onChange = () => {}) {
    this.task = task;
    this.game = task.newGame();
    this.#begin(this.game);
    this.#onChange = onChange;
  }

  get state() {
    return this.page === undefined ? (this.verdict.outcome ?? "trying") : "answer";
  }

  /** Whether the game can go on from where it is. */
  get canPlay() {
    return !this.#read().over && (!this.verdict.outcome || Boolean(this.verdict.playsOn));
  }

  /** How many pieces this try has placed. */
  get placed() {
    return this.#read().pieces - this.#firstPiece;
  }

  /** What a save needs besides the game's replay. */
  get kept() {
    return { isCounted: this.isCounted, wasWon: this.wasWon, verdict: this.verdict };
  }

  #read() {
    return readFrame(this.game, this.#frame);
  }

  /** @param {Game} game as it is dealt */
  #begin(game) {
    this.#firstPiece = game.state().pieces;
    this.#trail = [];
    this.#attackedUntil = -1;
    this.#take(game);
  }

  /** @param {Game} game @param {Verdict} [verdict] */
  #take(game, verdict = {}) {
    const before = this.game;
    this.game = game;
    this.page = undefined;
    this.verdict = verdict;
    this.#judge(game.state().time);
    if (before !== game) before.free();
  }

  /** Carries on from a save. @param {string} replay @param {Partial<Exercise["kept"]>} [kept] */
  restore(replay, { isCounted = false, wasWon = false, verdict } = {}) {
    const game = resumeGame(replay);
    this.isCounted ||= isCounted;
    this.wasWon ||= wasWon;
    this.#trail = [];
    this.#take(game, verdict?.outcome === "judging" ? {} : verdict);
    this.#attackedUntil = game.state().time;
  }

  /** Call it before each tick. @param {number} time */
  sendAttacks(time) {
    for (const lines of this.task.attacks?.(this.#attackedUntil, time) ?? []) attack(this.game, lines, time);
    this.#attackedUntil = time;
  }

  /** Call it whenever the game may have moved on. */
  notice() {
    const { pieces, time, over } = this.#read();
    const isDue = (over || time >= (this.task.endsAt ?? Infinity)) && !this.verdict.outcome;
    if (pieces === this.#judged && !isDue) return;
    if (pieces > this.#judged && !this.#read().canUndo) this.#trail.push(this.game.replay());
    this.#judge(time);
  }

  /** @param {number} time */
  #judge(time) {
    const position = (this.#position = {});
    const { change, wanted, later, ...verdict } = this.task.judge(this.game, this.verdict);
    this.#judged = this.#read().pieces;
    this.wanted = wanted;
    this.hint = undefined;
    if (change && String(change) !== String(boardOf(this.#read())))
      editGame(this.game, { board: change }, time);
    const found = later?.catch(() => undefined);
    if (found && verdict.outcome === "judging") this.#awaited = found;
    found?.then((better) => {
      const isAwaited = found === this.#awaited && this.verdict.outcome === "judging";
      if (isAwaited || position === this.#position) this.#settle(better ?? (isAwaited ? {} : verdict));
    });
    this.#settle(verdict);
  }

  /** @param {Verdict} verdict */
  #settle(verdict) {
    this.verdict = verdict;
    if (verdict.outcome === "solved" || verdict.outcome === "failed")
      this.#count(verdict.outcome === "solved");
    this.#onChange();
  }

  /** @param {boolean} isWon */
  #count(isWon) {
    if (this.isCounted) return;
    [this.isCounted, this.wasWon] = [true, isWon];
    this.task.record?.(isWon);
  }

  /** A try that has begun, and is left, has failed. But one that is still being judged stands. */
  giveUp() {
    this.notice();
    if (this.isCounted || this.placed === 0) return;
    if (this.verdict.outcome !== "judging") return this.#count(false);
    const { record } = this.task;
    this.#awaited?.then((verdict) => verdict && record?.(verdict.outcome === "solved"));
    this.isCounted = true;
  }

  /** The same position again, or another way to play it. */
  retry(task = this.task) {
    const game = task.newGame();
    this.giveUp();
    this.task = task;
    this.#begin(game);
  }

  /** Another position, with a first try of its own. @param {Task} task */
  next(task) {
    const game = task.newGame();
    this.giveUp();
    [this.task, this.isCounted, this.wasWon] = [task, false, false];
    this.#begin(game);
  }

  /** Takes a piece back, with any change of board that it brought. @param {number} time */
  undo(time) {
    this.notice();
    const { placed } = this;
    if (this.task.hasNoUndo || placed === 0) return;
    this.giveUp();
    if (!this.#read().canUndo) {
      this.#trail.pop();
      const replay = this.#trail.at(-1);
      return replay ? this.#take(resumeGame(replay), this.verdict) : this.#begin(this.task.newGame());
    }
    while (this.placed === placed && this.#read().canUndo) undo(this.game, time);
    this.page = undefined;
    this.#judge(time);
  }

  /** @param {number} time */
  redo(time) {
    if (!this.#read().canRedo) return;
    redo(this.game, time);
    this.#judge(time);
  }

  /** Only a hint that shows a move costs the first try. @param {(replay: string, objective?: Objective) => Promise<Hint>} ask */
  async askHint(ask) {
    this.notice();
    if (!this.canPlay) return;
    const position = this.#position;
    const thinking = (this.hint = { none: /** @type {const} */ ("thinking") });
    /** @param {Hint} [hint] */
    const show = (hint) => {
      if (position !== this.#position || thinking !== this.hint) return;
      if (hint && "move" in hint) this.#count(false);
      this.hint = hint;
      this.#onChange();
    };
    this.#onChange();
    try {
      const [replay, wanted] = [this.game.replay(), this.task.objective?.(this.game)];
      const objective = wanted instanceof Promise ? await wanted : wanted;
      show(objective === false ? { none: "impossible" } : await ask(replay, objective));
    } catch (error) {
      const isWanted = thinking === this.hint;
      show();
      if (isWanted) throw error;
    }
  }

  /** Shows a page of the answer, if there is one; with no page, the game again. @param {number} [page] */
  showAnswer(page) {
    const { length } = this.task.answer;
    if (page !== undefined && length > 0) {
      this.giveUp();
      this.#count(false);
    }
    this.page = page === undefined || length === 0 ? undefined : (page + length) % length;
    this.#onChange();
  }
}
