import { focusedNear } from "../../base/dom.js";
import { formatTime } from "../../base/text.js";
import { commandFor, isShortcut } from "../../controls/keyboard.js";
import { resumeGame } from "../../engine/index.js";
import { noteTry } from "../../play/blunders.js";
import { retryOf } from "../../ui/exercises.js";
import { showHint } from "../../ui/game/hint.js";
import { Sitting } from "../../ui/game/sitting.js";
import { Panel } from "../../ui/panel/index.js";
import { wordsOf } from "../../ui/text.js";
import { AttackedSeat } from "./attacked.js";
import { judge, seconds, targetOf } from "./outcome.js";
import { RETRY_TEXT } from "./text.js";

/** @import { Moment, Outcome } from "./outcome.js" */

/** A clock cannot stop while it takes input, but at this speed nothing falls. */
const CREEPING = 1e-6;
/** @type {Record<string, string | undefined>} */
const PAD = { accept: "main", start: "main", back: "back", up: "retry", down: "next" };

/** The recorded game itself carries on from a cut, so its combo, back-to-back and garbage are all as they were. */
export class Retry extends Sitting {
  #t = wordsOf(this.context, RETRY_TEXT);
  #panel = new Panel(this, ["back", "undo", "retry", "main", "hint", "next"]);
  /** The game as each piece since the first appeared. @type {string[]} */
  #trail = [];
  /** @type {Outcome | "awaited" | undefined} */
  #outcome;
  /** @type {Parameters<Sitting["advise"]>[0]} */
  #advice;
  /** The counts as this position was dealt. */
  #dealt = { pieces: 0, keys: 0, faults: 0 };
  #isWaiting = false;
  /** Only the first try counts. */
  #isCounted = false;
  #ask;
  #moment;
  #rest;
  #isDrill;

  /**
   * @param {import("../../ui/types.js").Context} context
   * @param {AbortSignal} signal
   * @param {import("../../workers/coach.js").Ask} ask
   * @param {Moment} moment
   * @param {{ rest?: import("../../ui/exercises.js").Exercise[], isDrill?: boolean }} series
   */
  constructor(context, signal, ask, moment, { rest = [], isDrill = false }) {
    super(context, signal);
    this.#ask = ask;
    this.#moment = moment;
    this.#rest = rest;
    this.#isDrill = isDrill;
    this.node.classList.add("retry", "tall");
  }

  /** @param {import("../../ui/game/sitting.js").Position} [position] */
  deal(position) {
    const { opening, attacks, start } = this.#moment;
    const seat = new AttackedSeat(
      resumeGame(position?.replay ?? this.#trail.at(-1) ?? opening),
      this.stage,
      this.hands,
    );
    const { pieces, keys, faults, time } = seat.read();
    seat.toCome = attacks.filter((attack) => time <= start || attack.time > time);
    this.#dealt = { pieces, keys, faults };
    this.#outcome = undefined;
    return [seat];
  }

  get progress() {
    return { kind: "puzzle", isBlank: this.#isAtStart, isScratch: true };
  }

  get isWorthGuarding() {
    return false;
  }

  get isWorthKeeping() {
    return false;
  }

  get figures() {
    return this.#moment.task === "survive" ? super.figures.slice(0, 2) : [];
  }

  get #isAtStart() {
    return this.seat.read().pieces < this.#moment.verdict.number;
  }

  /** @param {number} [countdown] */
  restart(countdown) {
    this.#trail = [];
    super.restart(countdown);
  }

  /** @param {number} [countdown] */
  run(countdown) {
    super.run(this.#moment.task === "better" ? 0 : countdown);
  }

  onRun() {
    super.onRun();
    const { task } = this.#moment;
    this.#isWaiting = task === "better" && this.seat.read().keys === this.#dealt.keys;
    if (this.#isWaiting) this.play.clock.run(performance.now(), CREEPING);
    if (task === "better" && this.#isAtStart && !this.#isDrill) this.hint();
  }

  /** @param {"undo" | "redo"} way */
  rewind(way) {
    if (way === "redo" || this.#isAtStart || this.#moment.task === "survive") return;
    this.#trail.pop();
    this.dealOn(0);
  }

  async hint() {
    if (this.#isAtStart) this.#count(false);
    this.play.present();
    const { signal } = this.turn;
    await showHint(this, signal).catch(() => signal.aborted || this.context.notify(this.#t("cannotOpen")));
  }

  /** @param {Parameters<Sitting["advise"]>[0]} [advice] */
  advise(advice) {
    this.#advice = advice;
    this.dress();
  }

  /** @param {boolean} isRight */
  #count(isRight) {
    const { replay, index, task } = this.#moment;
    if (this.#isDrill && !this.#isCounted && task === "better")
      noteTry(this.context.database, replay, index, isRight);
    this.#isCounted = true;
  }

  /** @param {import("../../engine/types.js").GameEvent} event */
  onEvent(event) {
    super.onEvent(event);
    if (event.type !== "lock") return;
    const { task, verdict } = this.#moment;
    this.#trail.push(this.seat.game.replay());
    if (task === "survive") return;
    if (!this.#outcome && this.#dealt.pieces < verdict.number) this.#judge(event.cells);
    this.dress();
  }

  /** @param {number[][]} cells */
  async #judge(cells) {
    const { play, seat } = this;
    const { time, keys, faults } = seat.read();
    const attempt = {
      replay: seat.game.replay(),
      cells,
      time: time - this.#moment.start,
      presses: keys - this.#dealt.keys,
      isWasteful: faults > this.#dealt.faults && !this.context.devices.usesGestures,
    };
    this.#outcome = "awaited";
    if (this.#isDrill || this.#moment.task === "quicker") queueMicrotask(() => play.pause());
    const outcome = await judge(this.#ask, this.#moment, attempt).catch(() => undefined);
    if (outcome) this.#count(outcome.isRight);
    if (play === this.play && !this.signal.aborted) this.#settle(outcome);
  }

  /** @param {Outcome} [outcome] */
  #settle(outcome) {
    this.#outcome = outcome;
    if (outcome) this.context.sound.cue(outcome.isRight ? "win" : "fault");
    this.dress();
  }

  /** @param {import("../../engine/frame.js").Frame} frame */
  onFrame({ keys, time, waiting, over }) {
    const { task, end } = this.#moment;
    if (this.#isWaiting && keys !== this.#dealt.keys) {
      this.#isWaiting = false;
      this.play.clock.run(performance.now(), 1);
    }
    if (task !== "survive" || this.#outcome || over || time < end || waiting > 0) return;
    this.#settle({ isRight: true, words: (t) => [t("survived"), ""] });
    queueMicrotask(() => this.pause());
  }

  showPause() {
    this.setPhase("still");
  }

  showEnd() {
    this.setPhase("still");
  }

  /** @param {import("../../ui/types.js").PadCommand} command */
  onPad(command) {
    if (this.screen.menu) super.onPad(command);
    else this.#panel.press(PAD[command] ?? "");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (this.screen.menu) return super.onKey(event);
    const { code } = event;
    if (this.play.isLive || event.defaultPrevented || isShortcut(event)) return;
    if (focusedNear(this.node)?.matches("button,.words") && (code === "Space" || code === "Enter")) return;
    const command = commandFor(this.keys, code);
    const name = { Enter: "main", Escape: "back" }[code] ?? (command === "restart" ? "retry" : command);
    const isFresh = this.screen.ageOf(event) >= 0 && !event.repeat;
    if ((isFresh && this.#panel.press(name ?? "")) || command) event.preventDefault();
  }

  dress() {
    this.#panel.show(this.#words(), this.#choices());
    this.touch?.dress(this.play.isLive);
    this.stage.show(this.scene, this.seat.read);
    const target = this.#isAtStart ? targetOf(this.#moment) : undefined;
    this.stage.outline(target?.cells ?? this.#advice?.cells ?? []);
  }

  #words() {
    const [t, outcome] = [this.#t, this.#outcome];
    const { task, verdict, end, start, time, presses } = this.#moment;
    const { over, combo, backToBack, waiting, end: ending } = this.seat.game.state();
    const aims = {
      better: [
        t(this.#isDrill ? "betterTask" : "shownTask", verdict.number),
        this.#isAtStart ? t("waits") : "",
      ],
      quicker: [t("quickerTask", verdict.number), t("took", seconds(time - start), presses)],
      survive: [t("surviveTask"), t("until", formatTime(end, 0))],
    };
    const result = outcome === "awaited" ? [t("judging"), ""] : outcome?.words(t);
    const [heading, comment] = over
      ? [t(ending === "goal" ? "finished" : "over"), ""]
      : (result ?? aims[task]);
    const facts = [
      combo > 0 && t("combo", combo),
      backToBack && t("backToBack"),
      waiting > 0 && task !== "survive" && t("waiting", waiting),
      this.#rest.length > 0 && t("toGo", this.#rest.length),
    ];
    return {
      heading,
      comment: this.#advice?.node ?? comment,
      tone: typeof outcome === "object" && !over ? (outcome.isRight ? "won" : "lost") : "",
      note: facts.filter(Boolean).join(" · "),
      playing: this.play.isLive,
    };
  }

  /** @returns {Parameters<Panel["show"]>[1]} */
  #choices() {
    const [t, outcome, { navigate }] = [this.#t, this.#outcome, this.context];
    const { isLive } = this.play;
    const retry = { label: t("retry"), action: () => this.restart() };
    const next =
      this.#rest.length > 0
        ? { label: t("onward"), action: () => navigate.replace("retry", retryOf(this.#rest, true)) }
        : { label: t("done"), action: () => navigate.back() };
    const isSettled = Boolean(outcome) && (this.#isDrill || this.#moment.task !== "better");
    const isRight = typeof outcome === "object" && outcome.isRight;
    const resume = { label: t(this.#isAtStart ? "play" : "playOn"), action: () => this.run() };
    const stopped = isSettled && isRight ? next : isSettled || this.seat.read().over ? retry : resume;
    return {
      back: { label: t("back"), picture: "left", action: () => navigate.back() },
      undo: this.#moment.task === "better" &&
        !this.#isDrill && { label: t("undo"), picture: "undo", action: () => this.rewind("undo") },
      retry: (isLive || stopped !== retry) && { ...retry, picture: "again" },
      main: isLive ? { label: t("pause"), picture: "pause", action: () => this.pause() } : stopped,
      hint: isLive && { label: t("hint"), picture: "hint", action: () => this.hint() },
      next: this.#rest.length > 0 && (isLive || stopped !== next) && { ...next, picture: "onward" },
    };
  }
}
