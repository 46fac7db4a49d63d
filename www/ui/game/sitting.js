import { fill, focusedNear } from "../../base/dom.js";
import { later, onAbort, within } from "../../base/lifetime.js";
import { messages } from "../../base/text.js";
import { commandFor } from "../../controls/keyboard.js";
import { redo, undo } from "../../engine/index.js";
import { Hands } from "../../play/hands.js";
import { MODES, figuresOf, handlingOf, modeOf, rulesOf, sceneOf } from "../../play/modes.js";
import { Play } from "../../play/play.js";
import { bindingsOf } from "../../play/rule-sets.js";
import { ask } from "../question.js";
import { QUIET_MS } from "../screen.js";
import { wordsOf } from "../text.js";
import { touchControlsFor, touchModule } from "../touch/on-demand.js";
import { Arena } from "./arena.js";
import { Feedback } from "./feedback.js";
import { Keeper } from "./keeper.js";
import { pauseCard } from "./pause.js";
import { toolsOf } from "./tools.js";

/** @import { GameEvent } from "../../engine/types.js" */
/** @import { Seat } from "../../play/seat.js" */
/** @import { Progress, Saved } from "../../store/saved-games.js" */
/** @import { Context, Params } from "../types.js" */
/** @typedef {Pick<Progress, "replay" | "more">} Position where a sitting stands: all that `deal` needs to carry on */

export const COUNTDOWN_MS = 1350;
const SHORT_COUNTDOWN_MS = 600;
const RESTART_HOLD_MS = 450;
/** From either of these on, a game is worth guarding. A race against the clock is restarted freely. */
const LONG_GAME = { time: 30000, pieces: 15 };

const SITTING_TEXT = messages({
  keepHolding: ["Keep holding to restart", "继续按住以重新开始"],
  restartTitle: ["Restart?", "重新开始？"],
  restartAbout: ["What you have played so far will be lost.", "目前的进度将会丢失。"],
  keep: ["Keep playing", "继续这一局"],
  lose: ["Discard it and restart", "放弃并重新开始"],
  endedElsewhere: ["That game has already been finished.", "这一局已经结束了。"],
});

/** The parameters that say which game is meant. @param {Params} params @returns {[string, string][]} */
const namingParams = (params) =>
  Object.entries(params).filter(([key, value]) => key !== "show" && typeof value === "string");

/**
 * The unfinished game that a route means, if any.
 * @param {Context} context
 * @param {string} name
 * @param {Params} params
 * @param {(saved: Record<string, string>) => boolean} [fits] whether a saved game's parameters name the same game
 */
export function findSaved(
  { games },
  name,
  params,
  fits = (saved) => namingParams(params).every(([key, value]) => saved[key] === value),
) {
  if (params.saved) return games.find(params.saved.id);
  const isSame = (/** @type {Saved} */ { route }) => route.name === name && fits(route.params);
  return params.isNew || params.ended ? undefined : games.list().find(isSame);
}

/**
 * A game as the player meets it: begun, paused, saved, restarted and ended. A feature extends this with
 * `deal` and `showEnd`, and whatever else is not as usual.
 *
 * Its private parameters: `countdown` begins play at once; `isNew` does so even if the same game is
 * unfinished; `saved` names a saved game; `ended` is a finished one.
 */
export class Sitting extends Arena {
  // Dealt by `open`, before anything else is asked.
  play = /** @type {Play} */ (/** @type {unknown} */ (undefined));
  /** @type {import("../../play/modes.js").Mode} */
  mode = "practice";
  rules = rulesOf("practice");
  /** @type {AbortController | undefined} */
  #turn;
  /** @type {Progress["route"]} */
  #route = { name: "", params: {} };
  /** What to do on first coming on show. @type {(() => void) | undefined} */
  #opening;
  /** @type {AbortController | undefined} */
  #restartHold;
  #t = wordsOf(this.context, SITTING_TEXT);
  #feedback = new Feedback(this.context);
  touch = touchControlsFor(this);
  keeper = new Keeper(this.context, this.signal, {
    progress: () => ({ route: this.#route, ...this.progress, replay: this.seat.game.replay() }),
    isLive: () => this.play.isLive,
    onNews: () => this.isOnShow && this.#catchUp(),
  });
  hands = new Hands({
    bind: (hands, signal) => this.bind(hands, signal),
    handling: () => ({ ...handlingOf(this.context.settings.values), ...this.rules.handling }),
    hasFlips: () => this.hasFlips,
    onRequest: (request, pressed) => {
      if (request === "restart") this.#onRestartKey(pressed);
      else if (pressed && request === "hint") this.hint();
      else if (pressed) this.rewind(/** @type {"undo" | "redo"} */ (request));
    },
  });

  /**
   * Finds the game that the parameters mean, or deals a new one.
   * @param {string} name of the route that opens it again; none if it is not to be saved
   * @param {Params} params
   */
  open(name, params) {
    const { games, navigate } = this.context;
    const { countdown, saved, ended } = params;
    const found = findSaved(this.context, name, params);
    this.#route = found?.route ?? { name, params: Object.fromEntries(namingParams(params)) };
    if (saved && games.hasEnded(saved.id)) this.#leaveEnded();
    else if (ended) this.#seat(ended);
    else if (found) this.#takeUp(found);
    else this.dealNew();
    this.signal.throwIfAborted();
    if (found?.parked) games.amend(found.id, { parked: false });
    navigate.update({ ...this.#route.params, countdown: undefined, isNew: undefined });
    this.#opening = () => (countdown === undefined || found ? this.showStopped() : this.begin(countdown));
    onAbort(this.signal, () => this.#close());
    return this;
  }

  /**
   * The seats of a new game or, given a position, of that one. The player's own comes first.
   * @abstract
   * @type {(position?: Position) => Seat[]}
   */
  deal() {
    return [];
  }

  /** The game has just ended. */
  conclude() {
    this.keeper.finish();
  }

  get isConcluded() {
    return !this.keeper.isHolding;
  }

  /** @abstract */
  showEnd() {}

  showPause() {
    this.setPhase("paused", () => pauseCard(this));
  }

  /** @returns {Omit<Partial<Progress>, "replay">} */
  get progress() {
    const { pieces, canUndo, canRedo } = this.seat.read();
    return { kind: this.mode, isBlank: pieces === 0 && !canUndo && !canRedo };
  }

  /** Whether it takes a question, or a long press, to throw this game away. */
  get isWorthGuarding() {
    const { over, time, pieces } = this.seat.read();
    const isRace = MODES[this.mode].figures[0] === "stopwatch";
    return !over && (time > LONG_GAME.time || (pieces >= LONG_GAME.pieces && !isRace));
  }

  /** Whether the game waits on the title once it has been left. */
  get isWorthKeeping() {
    return !this.progress.isBlank;
  }

  get seat() {
    return this.play.seats[0];
  }

  /** @returns {import("../../engine/index.js").Game | undefined} */
  get game() {
    return this.seat.game;
  }

  get hasFlips() {
    return !this.context.page.lacksFlips && this.context.settings.values.flips;
  }

  get keys() {
    return bindingsOf(this.rules, "keys", this.context.settings.values);
  }

  /** @returns {import("../../play/figures.js").Figure[]} */
  get figures() {
    return figuresOf(this.mode, this.rules, !this.context.devices.usesGestures);
  }

  get scene() {
    return sceneOf(this.context, this.rules, this.seat.read(), this.figures);
  }

  get dismiss() {
    return this.play.isLive ? () => this.pause() : this.screen.dismiss;
  }

  /** Whether a key was still meant for the play that has just stopped. @param {KeyboardEvent} event */
  isLateKey(event) {
    return Boolean(commandFor(this.keys, event.code)) && this.screen.ageOf(event) < QUIET_MS;
  }

  /** Joins the player's devices to their game. @param {Hands} hands @param {AbortSignal} signal @param {() => number} [padIndex] every pad by default */
  bind(hands, signal, padIndex) {
    const { devices, settings } = this.context;
    devices.bindKeys(this.keys, hands, signal);
    const buttons = bindingsOf(this.rules, "pad", settings.values);
    devices.withPads(signal, (pads) => pads.bind(buttons, hands, signal, padIndex?.()));
    this.touch?.bind(hands, signal);
  }

  /** @param {Position} [position] */
  #seat(position) {
    const seats = this.deal(position);
    this.play?.stop();
    for (const { game, stage } of this.play?.seats ?? []) {
      stage.release();
      game.free();
    }
    const state = seats[0].game.state();
    this.mode = modeOf(state);
    this.rules = rulesOf(this.mode, state.rules);
    this.play = new Play(seats, {
      areRivals: this.mode === "versus" && Boolean(seats[1]?.source),
      poll: () => this.context.devices.pads?.poll(),
      onCount: () => this.context.sound.cue("count"),
      onRun: () => this.onRun(),
      onEvent: (event) => this.onEvent(event),
      onFrame: (frame) => this.onFrame(frame),
      onPause: () => (this.keeper.save(), this.showPause()),
      onEnd: () => this.#onEnd(),
    });
    this.#nextTurn();
  }

  dealNew() {
    this.#seat();
    this.keeper.leave(false);
    if (this.#route.name) this.keeper.hold();
  }

  /** @param {Saved} saved */
  #takeUp(saved) {
    try {
      this.#seat(saved);
      this.keeper.hold(saved);
    } catch {
      this.context.games.setAside(saved.id);
      this.context.navigate.back();
    }
  }

  /** Follows what another tab has done with this game. @returns {boolean} whether it had done anything */
  #catchUp() {
    const { news } = this.keeper;
    if (news === "ended") this.#leaveEnded();
    else if (news) this.#takeUp(news);
    if (news) this.play.stop();
    if (news && !this.signal.aborted) this.showStopped();
    return Boolean(news);
  }

  #leaveEnded() {
    this.context.notify(this.#t("endedElsewhere"));
    this.context.navigate.back();
  }

  #close() {
    const wasLive = this.play.isLive;
    this.play.stop();
    if (wasLive) this.keeper.save();
    this.keeper.leave(this.isWorthKeeping);
    for (const { game } of this.play.seats) if (game !== this.game) game.free();
  }

  showStopped() {
    if (!this.seat.read().over) return this.showPause();
    // A tab can be killed between a game's last input and its next frame.
    if (!this.isConcluded) this.conclude();
    this.showEnd();
  }

  resume() {
    const opening = this.#opening;
    this.#opening = undefined;
    this.isOnShow = true;
    if (opening) opening();
    else if (!this.#catchUp()) super.resume();
  }

  suspend() {
    this.pause();
    super.suspend();
  }

  dress(scene = this.scene) {
    if (this.stage.tools.contains(focusedNear(this.node))) this.focus();
    fill(this.stage.tools, ...toolsOf(this, this.#t));
    this.touch?.dress(true);
    this.stage.show(scene, this.seat.read);
  }

  /** Runs a new game. The first time by touch, a short lesson comes first. @param {number} countdown 0 skips both */
  begin(countdown) {
    const { devices, settings } = this.context;
    const lesson = countdown > 0 && devices.isTouch && touchModule()?.lesson;
    const pupil = this.rules.hasCoach ? "modern" : this.rules.name;
    if (!lesson || settings.values.taught[pupil]) return this.run(countdown);
    const done = () => {
      settings.edit("taught", pupil, () => true);
      this.run(countdown);
    };
    this.setPhase("paused", () => lesson(this, done));
  }

  run(countdown = SHORT_COUNTDOWN_MS) {
    if (this.#catchUp()) return;
    this.play.run(MODES[this.mode].noCountdown ? 0 : countdown);
    this.setPhase("playing");
    this.keeper.save();
  }

  pause() {
    this.play.pause();
  }

  onAway() {
    this.play.loseFocus();
  }

  /** A script's new game leaves a long one waiting on the title. */
  start() {
    this.play.pause();
    if (this.isWorthGuarding) this.keeper.leave(true);
    this.restart(0);
  }

  restart(countdown = SHORT_COUNTDOWN_MS) {
    try {
      this.dealNew();
    } catch (error) {
      return this.context.navigate.fail(error);
    }
    this.run(countdown);
  }

  /** Runs the next game of a series, under the same save. @param {number} countdown */
  dealOn(countdown) {
    if (this.#catchUp()) return;
    this.#seat();
    this.run(countdown);
  }

  askToRestart() {
    const t = this.#t;
    if (!this.isWorthGuarding) return this.restart();
    const [title, about] = [t("restartTitle"), t("restartAbout")];
    ask(this.screen, { title, about, keep: [t("keep")], lose: [t("lose"), () => this.restart()] });
  }

  /** @param {boolean} pressed */
  #onRestartKey(pressed) {
    this.#restartHold?.abort();
    if (pressed && !this.isWorthGuarding) return this.restart();
    this.stage.setBanner(pressed ? this.#t("keepHolding") : "");
    if (pressed) this.#restartHold = later(this.signal, RESTART_HOLD_MS, () => this.restart());
  }

  /** Takes a move back, or makes it again. @param {"undo" | "redo"} way */
  rewind(way) {
    const { canUndo, canRedo } = this.seat.read();
    if (way === "undo" ? canUndo : canRedo)
      this.amend(() => (way === "undo" ? undo : redo)(this.seat.game, this.play.time));
  }

  /** Changes the position and plays on, even if the game had ended. @param {() => void} change */
  amend(change) {
    const wasOver = this.seat.read().over && !this.play.isLive;
    change();
    this.#nextTurn();
    if (wasOver && this.#route.name) this.keeper.hold();
    if (this.play.isLive) this.keeper.saveSoon();
    else this.run();
  }

  /** Aborts when the position changes, other than by moving the piece. Most turns never ask for one. */
  get turn() {
    return (this.#turn ??= within(this.signal));
  }

  #nextTurn() {
    this.#turn?.abort();
    this.#turn = undefined;
  }

  async hint() {
    // A piece that has locked since the last frame must not count as the end of this turn.
    this.play.present();
    const { signal } = this.turn;
    if (this.mode !== "practice" || !this.rules.hasCoach) return;
    this.context.notify("");
    try {
      await (await import("./hint.js")).showHint(this, signal);
    } catch {
      if (!signal.aborted) this.context.notify(this.#t("cannotOpen"));
    }
  }

  /** Shows advice on the position, or takes it away. @param {{ node: HTMLElement, cells?: number[][] }} [advice] */
  advise(advice) {
    this.stage.setTip(...(advice ? [advice.node] : []));
    this.stage.outline(advice?.cells ?? []);
  }

  onRun() {
    this.#feedback.onRun(this.play, this.mode);
  }

  /** @param {GameEvent} event */
  onEvent(event) {
    this.#feedback.onEvent(event, this.seat);
    if (event.type !== "lock") return;
    // A finger's soft drop belongs to the piece that it pulled.
    this.hands.release("pull", 0);
    this.#nextTurn();
    this.keeper.saveSoon();
  }

  /** @type {(frame: import("../../engine/frame.js").Frame) => void} */
  onFrame() {}

  #onEnd() {
    this.#feedback.onEnd(this.seat.game.state());
    this.conclude();
    this.showEnd();
  }
}
