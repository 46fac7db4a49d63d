// The coach's part of the analysis board: verdicts, the best moves, and the way into a branch and back.
import { h, listen } from "../../../base/dom.js";
import { later, within } from "../../../base/lifetime.js";
import { commandFor } from "../../../controls/keyboard.js";
import { Player } from "../../../game/player.js";
import { wordsOf } from "../../../ui/text.js";
import { Analysis } from "../../../workers/analysis.js";
import { startCoach } from "../../../workers/coach.js";
import { noteBlunders } from "../../../game/blunders.js";
import { Report } from "../report/index.js";
import { Choices } from "./choices.js";
import { COACHING_TEXT } from "./coaching-text.js";
import "./coaching.css";
import { Pane } from "./pane.js";
import { freePlay, mistakeDrill } from "./trial.js";
import { commentOn, gradeOf, whatWentWrong } from "./words.js";

/** @import { Showing } from "./index.js" */
/** @import { Trial } from "./trial.js" */

/** While verdicts come in, the graph and the totals are drawn no more often than this. */
const REDRAW_MS = 150;
/** The viewer has no use for these keys, so each takes the piece in hand. */
const TAKING = ["cw", "ccw", "flip", "hold", "softDrop"];

export class Coaching {
  /** @type {import("../../../engine/coach.js").TurningPoint | undefined} */
  turningPoint;
  /** @type {Trial | undefined} */
  #trial;
  /** When each piece appeared, and when the last locked. @type {number[]} */
  #starts = [];
  /** Lives while the board is on show. @type {AbortController | undefined} */
  #work;
  /** The time from which the board is waiting to go to what went wrong. @type {number | undefined} */
  #seeksFrom;
  /** @type {"running" | "failed" | "done"} */
  #phase = "running";
  #knowsTurningPoint = false;
  #isEntering = false;
  #isDrawDue = false;
  #choices;
  #report;
  #pane;

  /** @param {import("./index.js").ReplayBoard} board */
  constructor(board) {
    const { table, playback } = (this.board = board);
    const { context, signal } = table;
    const t = (this.t = wordsOf(context, COACHING_TEXT));
    this.analysis = Analysis.of(playback.replays[0]);
    this.ask = startCoach(signal);
    this.player = new Player(table, { needsNoLesson: true, showsButtons: () => table.loop.isLive });
    table.detach(this.player);
    this.#choices = new Choices(t, table.stage);
    this.#report = new Report({
      context,
      replays: playback.replays,
      names: board.names,
      reveal: (index) => this.reveal(index),
    });
    this.#pane = new Pane(this, this.#choices.node, this.#report.node);
    board.panel.bottom.before(this.#pane.node);
    table.area.classList.add("analysing");
    if (playback.replays.length > 1) table.stage.well.append(h("bdi", "label whose", board.names[0]));
    table.attach(this);
    listen(table.stage.well, "click", signal, () => {
      if (!table.loop.isLive) this.#trial ? this.#trial.branch.resume() : this.tryIt();
    });
    // The board has yet to be told that it has a coach.
    queueMicrotask(() => table.isOnShow && (table.arrange(), this.onShow()));
  }

  get widthTaken() {
    const { offsetWidth } = this.#pane.node;
    return offsetWidth < this.board.table.node.offsetWidth / 2 ? offsetWidth : 0;
  }

  /** What Back and Escape do, while there is something nearer than the screen to leave. */
  get wayBack() {
    if (this.#trial) return () => this.leaveBranch();
    return this.#pane.isExpanded ? () => this.#pane.expand(false) : undefined;
  }

  get isPlaying() {
    return Boolean(this.#trial) && this.board.table.loop.isLive;
  }

  /** The placement on show. After the last, it is their count. */
  get #index() {
    const { time } = this.board.playback;
    return Math.max(
      0,
      this.#starts.findLastIndex((start) => start <= time),
    );
  }

  async onShow() {
    if (this.#work) return;
    const { table } = this.board;
    const [{ signal }, { replay }] = [(this.#work = within(table.signal)), this.analysis];
    this.#setPhase("running");
    try {
      const { turns } = await this.ask("account", { replay });
      this.#starts = [...turns.map(({ start }) => start), ...turns.slice(-1).map(({ time }) => time)];
      this.board.refresh();
      this.#report.run(signal, this.ask).catch(() => {});
      await Promise.all([this.analysis.run(signal, (index) => this.#hear(index)), this.#findTurningPoint()]);
      noteBlunders(table.context.database, replay, this.analysis.blunders);
      this.#goToFault(true);
      this.#setPhase("done");
    } catch {
      if (!signal.aborted) this.fail();
    }
  }

  onHide() {
    this.#work?.abort();
    this.#work = undefined;
  }

  fail() {
    if (this.board.table.signal.aborted) return;
    this.onHide();
    this.#setPhase("failed");
  }

  /** @param {"running" | "failed" | "done"} phase */
  #setPhase(phase) {
    this.board.table.node.dataset.review = this.#phase = phase;
    this.#draw();
    this.board.refresh();
  }

  async #findTurningPoint() {
    if (!this.#knowsTurningPoint)
      this.turningPoint = await this.ask("turningPoint", { replay: this.analysis.replay });
    this.#knowsTurningPoint = true;
    this.#goToFault(false);
  }

  /** Goes to the turning point or, failing that, the worst move; unless the player has moved by the time that is known. */
  seekFault() {
    this.#seeksFrom = this.board.playback.time;
    this.#goToFault(this.#phase === "done");
  }

  /** @param {boolean} knowsWorst */
  #goToFault(knowsWorst) {
    const { playback, table } = this.board;
    const index = this.turningPoint?.index ?? (knowsWorst ? this.analysis.worst[0] : undefined);
    if (index === undefined || this.#seeksFrom !== playback.time || table.loop.isLive || this.#trial) return;
    this.#seeksFrom = undefined;
    this.reveal(index);
  }

  /** @param {number} index */
  #hear(index) {
    if (index === this.#index && !this.#trial) this.board.refresh();
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    later(this.board.table.signal, REDRAW_MS, () => this.#draw());
  }

  #draw() {
    this.#isDrawDue = false;
    this.board.playback.graph.drawVerdicts(this.analysis.verdicts);
    this.#pane.draw();
  }

  /** Goes to a placement. @param {number} index */
  reveal(index) {
    const { table, playback } = this.board;
    this.leaveBranch();
    if (this.#pane.isExpanded) this.#pane.expand(false);
    table.pause();
    playback.goTo(this.#starts[index] ?? 0);
  }

  showReport() {
    this.#pane.expand(true);
  }

  /** @param {Promise<(() => Trial) | undefined>} dealing @param {(trial: Trial) => void} [prepare] */
  async #enter(dealing, prepare) {
    const { table } = this.board;
    this.#isEntering = true;
    const begin = await dealing.catch(() => this.fail());
    this.#isEntering = false;
    if (!begin || !table.isOnShow || table.signal.aborted) return;
    this.#trial?.branch.close();
    this.#trial = begin();
    this.#pane.expand(false);
    this.#trial.branch.follow();
    prepare?.(this.#trial);
  }

  /** @param {import("../../../engine/types.js").Action} [first] the key that asked for it */
  tryIt(first) {
    const { table } = this.board;
    if (this.#isEntering || this.#index >= this.#starts.length - 1) return;
    table.pause();
    this.#enter(freePlay(this, this.#index), ({ branch: { exercise } }) => {
      for (const pressed of first ? [true, false] : [])
        exercise.game.input(first ?? "cw", pressed, table.loop.time);
    });
  }

  /** @param {{ index: number, replay: string }} tried */
  restoreBranch({ index, replay }) {
    this.#enter(freePlay(this, index), ({ branch }) => branch.exercise.restore(replay));
  }

  /** Steps through the worst moves, in the order of the game. */
  learn(place = 0, wins = 0) {
    const { blunders, worst } = this.analysis;
    const indexes = (blunders.length > 0 ? blunders : worst).sort((one, other) => one - other);
    if (!this.#isEntering) this.#enter(mistakeDrill(this, indexes, place, wins));
  }

  leaveBranch() {
    const [trial, { table, playback }] = [this.#trial, this.board];
    if (!trial) return;
    trial.branch.close();
    this.#trial = undefined;
    this.player.commands = {};
    table.context.navigate.update({ tried: undefined });
    playback.seat();
    playback.goTo(this.#starts[trial.index] ?? 0);
    table.arrange();
  }

  /** @param {import("../../../game/table.js").Layout} layout */
  arrange(layout) {
    // A ghost would read as one more piece of advice.
    if (!this.#trial) layout.scene.ghost = false;
  }

  /** Adds the coach's words and buttons to the viewer's, or puts a branch's in their place. @param {Showing} usual @returns {Showing} */
  dress([words, buttons]) {
    const { t, analysis, turningPoint } = this;
    const { area, loop } = this.board.table;
    area.classList.toggle("branching", Boolean(this.#trial));
    if (this.#trial) {
      const [own, choices] = this.#trial.showing();
      this.#choices.show(...this.#trial.advice());
      return [
        own,
        { ...choices, back: { label: t("back"), picture: "left", action: () => this.leaveBranch() } },
      ];
    }
    const index = (analysis.focus = this.#index);
    const hasMove = index < this.#starts.length - 1;
    const verdict = loop.isLive ? undefined : analysis.verdicts[index];
    this.#choices.show(verdict, verdict && { cells: verdict.played.cells, grade: verdict.grade });
    const tryIt = (hasMove || loop.isLive) && {
      label: t("tryIt"),
      short: t("tryShort"),
      action: () => this.tryIt(),
    };
    if (this.#phase === "failed")
      return [
        { ...words, comment: t("failed") },
        { ...buttons, try: { label: t("again"), action: () => this.onShow() } },
      ];
    if (!verdict)
      return [
        loop.isLive || (!hasMove && this.#starts.length > 0)
          ? words
          : { ...words, comment: t(this.#phase === "done" ? "theEnd" : "thinking") },
        { ...buttons, try: tryIt },
      ];
    const isTurning = index === turningPoint?.index;
    const heading = isTurning
      ? t(turningPoint.isSavable ? "lastChance" : "outpaced", verdict.number)
      : `${t("piece", verdict.number)} · ${gradeOf(t, verdict)}`;
    const comment = isTurning ? whatWentWrong(t, turningPoint, verdict) : commentOn(t, verdict);
    return [
      { ...words, heading, comment, tone: `${verdict.grade}-mark` },
      { ...buttons, try: tryIt },
    ];
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the viewer must leave it alone */
  takesKey(event) {
    const [{ code, repeat }, { wayBack }, { panel }] = [event, this, this.board];
    const command = commandFor(this.player.keys, code);
    /** @type {(() => unknown) | undefined | false} */
    let action = code === "Escape" && wayBack;
    if (!command && /^Digit[1-3]$/.test(code)) action = () => this.#choices.choose(Number(code[5]) - 1);
    if (!this.#trial) {
      const first = /** @type {"cw"} */ (command === "softDrop" ? undefined : command);
      if (code === "Enter" || TAKING.includes(command ?? "")) action ||= () => this.tryIt(first);
    } else if (!this.isPlaying) {
      const name = code === "Enter" ? "main" : command === "undo" ? "undo" : undefined;
      action ||= name
        ? () => panel.press(name)
        : command === "restart" && (() => this.#trial?.branch.retry());
    }
    if (action || (this.#trial && command && !this.isPlaying)) event.preventDefault();
    if (action && !repeat) action();
    return Boolean(action || this.#trial);
  }
}
