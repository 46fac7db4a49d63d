import { focusedNear, listen } from "../base/dom.js";
import { onAbort } from "../base/lifetime.js";
import { commandFor, isShortcut } from "../controls/keyboard.js";
import { Autosave } from "../game/autosave.js";
import { SHORT_COUNTDOWN_MS } from "../game/flow.js";
import { askHint } from "../game/hint.js";
import { Player } from "../game/player.js";
import { guardRestart, isLongGame } from "../game/restart.js";
import { Table } from "../game/table.js";
import { COUNTDOWN_MS } from "../play/modes.js";
import { seatOf } from "../play/seat.js";
import { wordsOf } from "../ui/text.js";
import { BUTTONS, choicesOf, wordsFor } from "./caption.js";
import { Exercise } from "./exercise.js";
import { Panel } from "./panel.js";
import { EXERCISE_TEXT } from "./text.js";

/** @import { Task } from "./exercise.js" */
/** @import { Choice } from "./panel.js" */

/**
 * What a source says of its exercise.
 * @typedef {object} Terms
 * @property {string} name of the route that opens it again; none if it is not to be saved
 * @property {import("../ui/types.js").Params} params as Autosave takes them. With a `countdown`, it begins at once
 * @property {Task} task
 * @property {() => import("./caption.js").Words} words
 * @property {() => Partial<Record<"next" | "more" | "sequel", Choice | false>>} [choices] `sequel` is offered after a success
 * @property {() => Omit<Partial<import("../store/saved-games.js").Progress>, "replay">} [progress]
 * @property {() => boolean} [mayFlip]
 * @property {(page: number) => Task | undefined} [taskFrom] another to play, where that page is not this one's answer. It throws if none is found
 * @property {boolean} [isFreePlay] a long game of it is worth guarding
 */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "following", Escape: "back", Enter: "main" };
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

/** An exercise at a table, with its words above the board and its buttons below. */
export class ExerciseScreen {
  /** Until then, it is only a picture. */
  hasBegun = false;
  #panel;
  #autosave;

  /** @param {import("../ui/types.js").Context} context @param {AbortSignal} signal @param {Terms} terms */
  constructor(context, signal, terms) {
    const exercise = (this.exercise = new Exercise(terms.task, () => this.#follow()));
    const table = (this.table = new Table(context, signal));
    const player = (this.player = new Player(table, {
      mayFlip: terms.mayFlip,
      showsButtons: () => table.loop.isLive,
    }));
    const isLong = () => Boolean(terms.isFreePlay) && isLongGame(table);
    this.terms = terms;
    this.t = wordsOf(context, EXERCISE_TEXT);
    this.askToRetry = guardRestart(table, player, { isLong, restart: () => this.retry() });
    this.#panel = new Panel(table, BUTTONS);
    onAbort(signal, () => table.own && exercise.giveUp());
    this.#autosave = new Autosave(table, {
      ...terms,
      progress: () => {
        const { more, ...own } = terms.progress?.() ?? {};
        const isBlank = exercise.placed === 0 || !exercise.canPlay;
        return { kind: "puzzle", isBlank, ...own, more: { ...more, ...exercise.kept } };
      },
      isWorthKeeping: isLong,
      restore: ({ replay, more }) => {
        this.hasBegun = table.hasGame = true;
        exercise.restore(replay, more);
      },
      onReplaced: () => table.setPhase("still"),
    });
    player.commands.undo = (pressed) => pressed && this.undo();
    player.commands.redo = (pressed) => pressed && exercise.redo(table.loop.time);
    player.commands.hint = (pressed) => pressed && this.hint();
    table.hasGame = false;
    table.start = () => this.#playFromPage(0) || this.retry(0);
    table.attach(this);
    listen(table.stage.node, "click", signal, () => table.loop.isLive || (this.canResume && this.play()));
  }

  /** Seats the first game. Other parts are attached before this. */
  open() {
    const { countdown } = this.terms.params;
    const isNew = this.#autosave.open(() => (this.#seat(), this.#autosave.begin()));
    if (isNew && countdown !== undefined) this.table.onFirstShow(() => this.table.run(countdown));
    return this.table;
  }

  #seat() {
    const { exercise, table } = this;
    const seat = seatOf(exercise.game, table.stage, this.player.input);
    table.seat([{ ...seat, advance: (time) => (exercise.sendAttacks(time), seat.advance(time)) }]);
  }

  /** Brings the table up to the exercise. */
  #follow() {
    const { exercise, table } = this;
    if (table.signal.aborted) return;
    if (exercise.game !== table.own?.game) this.#seat();
    if (!exercise.canPlay || exercise.state === "answer") table.pause();
    if (table.loop.isLive) this.#autosave.saveSoon();
    else this.#autosave.save();
    if (table.isOnShow) table.arrange();
  }

  /** Whether Play would go on, or start afresh from the page on show. */
  get canResume() {
    const { page, canPlay } = this.exercise;
    return canPlay || (page !== undefined && Boolean(this.terms.taskFrom));
  }

  play() {
    if (this.#playFromPage(COUNTDOWN_MS)) return;
    if (!this.exercise.canPlay) this.retry();
    else this.table.run(this.hasBegun ? SHORT_COUNTDOWN_MS : COUNTDOWN_MS);
  }

  /** @param {number} countdown @returns {boolean} whether the page on show is another place to start from */
  #playFromPage(countdown) {
    const { page } = this.exercise;
    try {
      const task = page !== undefined && this.terms.taskFrom?.(page);
      if (!task) return false;
      this.exercise.next(task);
      this.table.run(countdown);
    } catch {
      this.table.context.notify(this.t("unplayable"));
    }
    return true;
  }

  /** @param {number} [countdown] @param {Task} [task] another way to play the same position */
  retry(countdown = SHORT_COUNTDOWN_MS, task) {
    this.exercise.retry(task);
    this.table.run(countdown);
  }

  /** @param {Task} task */
  next(task) {
    this.exercise.next(task);
    this.table.run(SHORT_COUNTDOWN_MS);
  }

  undo() {
    const { exercise, table } = this;
    exercise.undo(table.loop.time);
    table.nextTurn();
    if (exercise.canPlay && !table.loop.isLive) table.run(0);
  }

  hint() {
    const { exercise, table, player } = this;
    // A piece that has locked since the last frame must not count as the end of this turn.
    table.loop.present();
    if (!table.rules.hasCoach) return;
    const { turn } = table;
    table.context.notify("");
    exercise
      .askHint((replay, objective) => askHint(table, player, replay, objective))
      .catch(() => turn.aborted || table.context.notify(this.t("cannotOpen")));
  }

  onRun() {
    this.hasBegun = this.table.hasGame = true;
    if (this.exercise.state === "answer") this.exercise.showAnswer();
  }

  onFrame() {
    this.exercise.notice();
  }

  onPause() {
    this.table.setPhase("still");
  }

  onEnd() {
    this.table.setPhase("still");
  }

  arrange() {
    const { hint, page, task } = this.exercise;
    this.#panel.show(wordsFor(this), choicesOf(this));
    const piece = page === undefined ? hint && "move" in hint && hint.move : task.answer[page].piece;
    this.table.stage.advise([], piece ? piece.cells : []);
  }

  /** @param {import("../ui/types.js").PadCommand} command */
  onPad(command) {
    this.#panel.press(PAD[command] ?? "");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { table, player } = this;
    const { code } = event;
    if (event.defaultPrevented || isShortcut(event)) return false;
    const command = commandFor(player.keys, code);
    const isFresh = !event.repeat;
    // The player's own bindings come first.
    const extra = !command && this.#extraFor(code);
    if (extra) event.preventDefault();
    if (extra && isFresh) extra();
    // This key is for the position that the last piece has led to, even within one frame.
    else if (table.loop.isLive) table.loop.present();
    else if (!extra && !this.#leavesAlone(code)) {
      const resumes = command === "pause" && this.hasBegun && this.exercise.canPlay;
      if (isFresh && command === "restart") this.askToRetry();
      const name = resumes ? "main" : (KEYS[code] ?? command ?? "");
      // Keys still being pressed as a puzzle ends must not scroll the article, but later ones must.
      if (player.isLateKey(event) || command === "restart") event.preventDefault();
      if (isFresh && this.#panel.press(name)) event.preventDefault();
    }
    return Boolean(extra);
  }

  /** @param {string} code */
  #extraFor(code) {
    const next = this.terms.choices?.().next;
    if (code === "KeyN" && next) return next.action;
    return code === "KeyV" && this.exercise.task.record && (() => this.showAnswer());
  }

  /** @param {string} code */
  #leavesAlone(code) {
    const { node } = this.table;
    // In a figure, the second Escape goes back to the picture.
    if (code === "Escape") return Object(node.getRootNode()).host.closest("stackwell-figure");
    return focusedNear(node)?.matches("button,.words") && /^(Space|Enter|ArrowUp|ArrowDown)$/.test(code);
  }

  /** @param {number} [page] */
  showAnswer(page = this.terms.words().firstPage ?? 0) {
    if (this.exercise.task.answer.length > 0) this.exercise.showAnswer(page);
    else this.hint();
  }
}
