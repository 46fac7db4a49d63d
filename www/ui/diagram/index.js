import { focusedNear, listen } from "../../base/dom.js";
import { commandFor, isShortcut } from "../../controls/keyboard.js";
import { Game, createFrame, editGame, readFrame, resumeGame, undo } from "../../engine/index.js";
import { optionsOf, sceneOf } from "../../play/modes.js";
import { Seat } from "../../play/seat.js";
import { boardOf } from "../../view/still.js";
import { COUNTDOWN_MS, Sitting } from "../game/sitting.js";
import { Panel } from "../panel/index.js";
import { wordsOf } from "../text.js";
import { frameOf } from "./frame.js";
import { describeGoal, describeKeys } from "./instructions.js";
import { Target } from "./target.js";
import { DIAGRAM_TEXT } from "./text.js";

/** @typedef {import("../../engine/frame.js").Frame} Frame */
/** @typedef {import("../../view/still.js").Position & { comment: string }} Page */

/**
 * @typedef {object} Content
 * @property {import("../../engine/types.js").Options} options
 * @property {Page[]} pages
 * @property {boolean} [hidesPages] they are an answer, though there is no goal
 * @property {number} [page] the one that play starts from
 * @property {(page: number) => Content} [from] the same from another page, if play can start there
 * @property {(replay: string) => Partial<import("../../engine/fumen.js").Progress>} [follow]
 * @property {number} [rows] the fewest to show
 * @property {boolean} [isGuided] more than the last outline decides it, so the coach cannot help
 * @property {{ words: () => { title: string, hint: string }, next?: () => void, onSolved: () => void }} [lesson]
 */

/** Room above the stack for a piece on its end. */
const HEADROOM = 4;
const FEWEST_ROWS = 7;
const BUTTONS = [
  "back",
  "previous",
  "following",
  "undo",
  "retry",
  "main",
  "hint",
  "solution",
  "next",
  "more",
];
/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "following", Escape: "back" };
/** @type {Record<string, string | undefined>} */
const PAD = {
  accept: "main",
  start: "main",
  back: "back",
  left: "previous",
  right: "following",
  up: "solution",
  down: "next",
};

/** A position, cropped to the rows that matter, to step through or to play. */
export class Diagram extends Sitting {
  #t = wordsOf(this.context, DIAGRAM_TEXT);
  #panel = new Panel(this, BUTTONS);
  #content;
  /** The page on show instead of the game. @type {number | undefined} */
  #page;
  /** Until this, it is only a picture. */
  #hasBegun = false;
  #rows = 0;
  /** @type {string | null | undefined} */
  #goal;
  /** The position before any play. */
  #opening = createFrame();
  #target = new Target(this.stage);
  /** @type {Target["wanted"]} */
  #firstWanted;
  /** How many pieces had locked when the target was last brought up to date. */
  #followed = 0;
  /** A piece has been put where the picture has none. */
  #isAstray = false;
  /** @type {Frame[]} */
  #pictures = [];
  /** @type {Parameters<Sitting["advise"]>[0]} */
  #advice;

  /** @param {import("../types.js").Context} context @param {AbortSignal} signal @param {Content} content */
  constructor(context, signal, content) {
    super(context, signal);
    this.#content = content;
    this.#adopt(content);
    const { pages, page = 0, options } = content;
    // A picture to build is shown whole, but a puzzle's pages are its answer.
    const isPicture =
      this.#goal === "match" && !this.#hasPieces && String(pages[page]?.board) !== String(options.board);
    if (pages.length > 0 && !content.hidesPages && (!this.#goal || isPicture)) this.#page = page;
    listen(
      this.stage.node,
      "click",
      signal,
      () => this.play.isLive || (this.#isStopped && !this.#isElsewhere) || this.#playOn(),
    );
  }

  /** @param {Content} content */
  #adopt(content) {
    this.#content = content;
    this.#pictures = content.pages.map((page) => frameOf(createFrame(), page));
    this.#isAstray = false;
    const game = this.#newGame();
    const frame = readFrame(game, createFrame());
    const dealt = Boolean(content.options.queue);
    // Without a queue, the pieces are not part of the picture.
    const cells = frame.cells.map((cell) => (dealt || !(cell & 0x30) ? cell : 0));
    this.#opening = { ...frame, cells, nextCount: dealt ? frame.nextCount : 0 };
    this.#goal = game.state().goal;
    this.#firstWanted = this.#target.wanted = content.follow?.(game.replay()).wanted;
    game.free();
  }

  /** Plays something else. @param {Content} content */
  load(content) {
    this.#adopt(content);
    this.restart();
  }

  showSolution() {
    this.pause();
    if (this.#hasSteps) this.#turnTo(this.#content.page ?? 0);
  }

  get #hasPieces() {
    return this.#content.pages.some(({ piece }) => piece);
  }

  get #hasSteps() {
    return this.#content.pages.length > 1 || this.#hasPieces;
  }

  /** Whether Play would start afresh, from the page on show. */
  get #isElsewhere() {
    const { from, page } = this.#content;
    return (
      Boolean(from) && this.#page !== undefined && this.#page !== page && !(this.#hasPieces && this.#isPaused)
    );
  }

  get #isStopped() {
    return this.#isAstray || this.seat.read().over;
  }

  /** Holds the pieces placed against the picture. @param {string} replay @returns the board, where the picture changes it */
  #compare(replay) {
    const { wanted, stray, change } = this.#content.follow?.(replay) ?? {};
    this.#target.wanted = wanted;
    this.#isAstray = stray !== undefined;
    return change;
  }

  /** Brings the target, and the board too where the fumen changes it, up to the pieces placed. */
  #follow() {
    const { game, read } = this.seat;
    this.#followed = read().pieces;
    if (!this.#content.follow) return;
    const change = this.#compare(game.replay());
    if (change && String(change) !== String(boardOf(read())))
      editGame(game, { board: change }, this.play.time);
    if (this.#isAstray) this.pause();
    this.dress();
  }

  /** A change of board goes back with the piece that brought it. @param {"undo" | "redo"} way */
  rewind(way) {
    const { game } = this.seat;
    const isChanged = this.#content.follow?.(game.replay()).change;
    if (way === "undo" && isChanged) undo(game, this.play.time);
    super.rewind(way);
  }

  async hint() {
    if (!this.#content.isGuided) await super.hint();
  }

  #newGame() {
    // The author's diagram must not depend on the reader's rules.
    const rules = { ...optionsOf("practice", this.context.settings.values), previews: 5, kicks: "srs" };
    return new Game({ ...rules, ...this.#content.options });
  }

  /** @param {import("../game/sitting.js").Position} [position] */
  deal(position) {
    const game = position ? resumeGame(position.replay) : this.#newGame();
    if (position) {
      [this.#hasBegun, this.#page] = [true, undefined];
      this.#compare(position.replay);
    }
    return [new Seat(game, this.stage, this.hands)];
  }

  get game() {
    return this.#hasBegun ? super.game : undefined;
  }

  get progress() {
    return { ...super.progress, kind: "puzzle" };
  }

  /** A puzzle is a few pieces long, and made to be tried again. */
  get isWorthGuarding() {
    return !this.#goal && super.isWorthGuarding;
  }

  get isWorthKeeping() {
    return this.isWorthGuarding;
  }

  #playOn() {
    if (this.#isElsewhere && !this.#moveToPage()) return;
    if (this.#isStopped) this.restart();
    else if (this.#hasBegun) this.run();
    else this.begin(COUNTDOWN_MS);
  }

  /** @returns {boolean} whether the page on show can be played */
  #moveToPage() {
    try {
      this.#adopt(this.#content.from?.(this.#page ?? 0) ?? this.#content);
    } catch {
      this.context.notify(this.#t("unplayable"));
      return false;
    }
    this.dealNew();
    return true;
  }

  start() {
    if (this.#isElsewhere) this.#moveToPage();
    super.start();
  }

  /** @param {number} page */
  #turnTo(page) {
    const { length } = this.#content.pages;
    this.#page = (page + length) % length;
    this.dress();
  }

  onRun() {
    super.onRun();
    this.#hasBegun = true;
    this.#page = undefined;
    this.#rows = 0;
    this.#follow();
  }

  showPause() {
    this.setPhase("still");
  }

  showEnd() {
    this.setPhase("still");
  }

  conclude() {
    super.conclude();
    if (this.seat.game.state().end === "goal") this.#content.lesson?.onSolved();
  }

  /** @param {Frame} frame */
  onFrame(frame) {
    this.#target.stress(frame.current);
    if (frame.pieces !== this.#followed) return this.#follow();
    if (frame.stackHeight + HEADROOM > this.#rows && this.#rows < 22) this.dress();
  }

  /** A cropped well has no room for a hint's words, so they take the comment's place. @param {Parameters<Sitting["advise"]>[0]} [advice] */
  advise(advice) {
    this.#advice = advice;
    this.dress();
  }

  /** @param {import("../types.js").PadCommand} command */
  onPad(command) {
    if (this.screen.menu) super.onPad(command);
    else this.#panel.press(PAD[command] ?? "");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (this.screen.menu) return super.onKey(event);
    // This key is for the position that the last piece has led to, even within one frame.
    if (this.play.isLive && this.#content.isGuided) return this.play.present();
    if (this.play.isLive || event.defaultPrevented || isShortcut(event)) return;
    const { code } = event;
    const onControl = focusedNear(this.node)?.matches("button,.words");
    if (onControl && (code === "Space" || code === "Enter" || code === "ArrowUp" || code === "ArrowDown"))
      return;
    const command = commandFor(this.keys, code);
    // In a figure, the second Escape goes back to the picture.
    if (
      code === "Escape" &&
      /** @type {ShadowRoot} */ (this.node.getRootNode()).host.closest("stackwell-figure")
    )
      return;
    const resumes = code === "Enter" || (command === "pause" && this.#isPaused);
    const name = resumes ? "main" : KEYS[code];
    const isLate = this.isLateKey(event);
    const isFresh = this.screen.ageOf(event) >= 0 && !event.repeat;
    if (isFresh && command === "restart") this.askToRestart();
    const isUsed = command === "restart" || (isFresh && this.#panel.press(name ?? command ?? ""));
    // Keys still being pressed as a puzzle ends must not scroll the article, but later ones must.
    if (isUsed || isLate) event.preventDefault();
  }

  get #isPaused() {
    return this.#hasBegun && !this.play.isLive && !this.#isStopped;
  }

  dress() {
    const { options, pages } = this.#content;
    const picture = this.#page === undefined ? undefined : this.#pictures[this.#page];
    const source = picture ? () => picture : this.#hasBegun ? this.seat.read : () => this.#opening;
    const heights = [this.#opening, source(), ...(picture ? this.#pictures : [])].map(
      (frame) => frame.stackHeight,
    );
    const rows = Math.max(
      this.#rows,
      this.#content.rows ?? FEWEST_ROWS,
      Math.max(...heights, this.#target.height) + HEADROOM,
    );
    this.#rows = rows < 20 ? rows : 22;

    this.#showPanel();
    this.touch?.dress(this.play.isLive);
    const scene = sceneOf(this.context, this.rules, picture ? this.#opening : source());
    const hasPanels = options.queue
      ? this.#opening.nextCount > 0 || this.#opening.holdEnabled
      : this.#hasBegun;
    this.stage.show({ ...scene, rows: this.#rows, bare: Boolean(picture) || !hasPanels }, source);
    const placed = this.#page === undefined ? undefined : pages[this.#page].piece?.cells;
    this.stage.outline(picture ? (placed ?? []) : (this.#advice?.cells ?? []));
    this.#target.show(picture ? 0 : this.#rows, source().current);
  }

  #showPanel() {
    const t = this.#t;
    const { navigate, devices } = this.context;
    const { pages, lesson } = this.#content;
    const page = this.#page;
    const playing = this.play.isLive;
    const midGame = page === undefined && this.#hasBegun;
    const end = midGame && (this.#isAstray ? "astray" : this.seat.game.state().end);
    const solved = end === "goal";
    const paging = page !== undefined && pages.length > 1;
    const retry = { label: t("retry"), action: () => (this.pause(), this.askToRestart()) };
    const play = {
      label: t(this.#isPaused && !this.#isElsewhere ? "resume" : "play"),
      action: () => this.#playOn(),
    };
    const next = solved && lesson?.next && { label: t("nextPuzzle"), action: lesson.next };
    const hasAlternatives = Boolean(this.#content.from) && !this.#hasPieces;
    const goal = describeGoal(this.context, this.#goal ?? "free");
    const { title = "", hint } = lesson?.words() ?? {};
    const aim = goal.toLowerCase().includes(title.toLowerCase()) ? goal : `${title} · ${goal}`;

    this.showPanel(
      {
        heading: end ? t(solved ? "solved" : end === "astray" ? end : "failed") : aim,
        tone: end ? (solved ? "won" : "lost") : "",
        comment: end
          ? ""
          : (midGame && this.#advice?.node) ||
            (hint ?? pages[page ?? this.#content.page ?? 0]?.comment ?? ""),
        note: paging
          ? `${page + 1} / ${pages.length}`
          : playing && !devices.isTouch
            ? describeKeys(this.context, this.#opening.holdEnabled)
            : playing && devices.usesGestures
              ? t("gestures")
              : "",
        playing,
      },
      {
        back: Boolean(navigate.from) && { label: t("back"), picture: "left", action: () => navigate.back() },
        previous: paging && { label: t("previous"), picture: "left", action: () => this.#turnTo(page - 1) },
        following: paging && {
          label: t("following"),
          picture: "right",
          action: () => this.#turnTo(page + 1),
        },
        undo: midGame && { label: t("undo"), picture: "undo", action: () => this.rewind("undo") },
        retry: midGame && (!end || Boolean(next)) && { ...retry, picture: "again" },
        main: playing
          ? { label: t("pause"), picture: "pause", action: () => this.pause() }
          : end
            ? next || retry
            : play,
        hint: playing &&
          this.rules.hasCoach &&
          !this.#content.isGuided && { label: t("hint"), picture: "hint", action: () => this.hint() },
        more: !playing &&
          !lesson &&
          !paging &&
          navigate.has("maker") &&
          this.#hasBegun && {
            label: t("makeDrill"),
            picture: "list",
            action: () => navigate.go("maker", { position: this.#position }),
          },
        solution: !playing &&
          (!solved || hasAlternatives) &&
          page === undefined &&
          this.#hasSteps && {
            label: t(hasAlternatives ? "pages" : "solution"),
            action: () => this.showSolution(),
          },
      },
      end || undefined,
    );
  }

  /** As the maker of drills takes it. */
  get #position() {
    const { board, queue, hold, goal } = this.#content.options;
    return { board, queue, hold, goal, wanted: this.#firstWanted?.board };
  }

  /**
   * A subclass can change the words and the buttons on their way.
   * @type {(words: Parameters<Panel["show"]>[0], choices: Parameters<Panel["show"]>[1], end?: string) => void}
   */
  showPanel(words, choices) {
    this.#panel.show(words, choices);
  }
}
