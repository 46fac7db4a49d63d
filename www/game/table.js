import { fill, focusedNear, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { onAbort, within } from "../base/lifetime.js";
import { Loop } from "../play/loop.js";
import { MODES, modeOf, rulesOf, sceneOf, statsOf } from "../play/modes.js";
import { Screen } from "../ui/screen.js";
import { button } from "../ui/widgets.js";
import { Stage } from "../view/stage.js";

/** @import { Frame } from "../engine/frame.js" */
/** @import { Seat } from "../play/seat.js" */
/** @import { Context, PadCommand, Phase } from "../ui/types.js" */

/**
 * What the table is about to show. Each part can change it, in the order that they were attached.
 * @typedef {object} Layout
 * @property {() => Frame} read the first stage's frame
 * @property {import("../play/stats.js").Stat[]} stats
 * @property {Partial<import("../view/stage.js").Scene>} scene in place of the usual
 * @property {{ name: import("../base/icons.js").IconName, label: string, action: () => void, isMinor?: boolean }[]} tools the buttons beside the well
 */

/**
 * One job that is done at a table. Events and frames are those of the first seat.
 * @typedef {object} Part
 * @property {(result?: any) => void} [onShow] the table has come on show, with the result of the screen that covered it
 * @property {() => void} [onHide]
 * @property {() => boolean} [delaysStart] true if it has opened another screen first
 * @property {() => void} [onRun] the countdown is over
 * @property {(event: import("../engine/types.js").GameEvent) => void} [onEvent]
 * @property {(frame: Frame) => void} [onFrame] one that has something new in it
 * @property {() => void} [onPause]
 * @property {() => void} [onEnd]
 * @property {(layout: Layout) => void} [arrange]
 * @property {(event: KeyboardEvent) => unknown} [onKey] while no card is up; something true keeps it from later parts
 * @property {(command: PadCommand) => void} [onPad] likewise
 */

/** Any number of seats on one clock, and a card that can lie over them. All else is done by its parts. */
export class Table {
  /** The first seat's. */
  stage = new Stage();
  area = h("div", "table", this.stage.node);
  // A table is seated before it is shown.
  loop = /** @type {Loop} */ (/** @type {unknown} */ (undefined));
  /** @type {import("../play/modes.js").Mode} */
  mode = "practice";
  rules = rulesOf("practice");
  /** @type {Phase} */
  phase = "still";
  isOnShow = false;
  /** Whether the element's `game` is the first seat's yet. */
  hasGame = true;
  hasCountdown = true;
  /** Whether a reload comes back to it even in an embed. */
  outlivesReload = false;
  /** What the element's `start()` does here, if anything. @type {(() => void) | undefined} */
  start;
  /** What the browser's Back does just now, in place of leaving. @type {() => (() => void) | undefined} */
  onBack = () => (this.loop.isLive ? () => this.pause() : this.screen.dismiss);
  /** @type {Part[]} */
  #parts = [];
  /** @type {AbortController | undefined} */
  #turn;
  /** @type {(() => void) | undefined} */
  #opening;

  /** @param {Context} context @param {AbortSignal} signal */
  constructor(context, signal) {
    this.context = context;
    this.signal = signal;
    this.screen = new Screen(context, signal);
    this.screen.behind = { node: this.area, focus: this.stage.node };
    this.node = h("div", "view", this.area, this.screen.node);
    onAbort(signal, () => {
      this.loop?.stop();
      this.stage.dispose();
      // After the parts have had their last look. The shell frees the game that the page can still read.
      queueMicrotask(() => this.seats.forEach(({ game }) => game !== this.game && game.free()));
    });
  }

  /** @template {Part} Attached @param {Attached} part */
  attach(part) {
    this.#parts = [...this.#parts, part];
    return part;
  }

  /** @param {Part} part */
  detach(part) {
    this.#parts = this.#parts.filter((each) => each !== part);
  }

  /** @template {Exclude<keyof Part, "onKey">} Name @param {Name} name @param {Parameters<Required<Part>[Name]>[0]} [news] */
  #tell(name, news) {
    for (const part of this.#parts) part[name]?.(/** @type {never} */ (news));
  }

  /** Replaces the seats, and frees their games. @param {Seat[]} seats @param {import("../play/loop.js").Terms} [terms] */
  seat(seats, terms) {
    this.loop?.stop();
    for (const { game, stage } of this.seats) {
      stage.release();
      game.free();
    }
    const state = seats[0].game.state();
    this.mode = modeOf(state);
    this.rules = rulesOf(this.mode, state.rules);
    this.loop = new Loop(seats, {
      ...terms,
      poll: () => this.context.devices.pads?.poll(),
      onCount: () => this.context.sound.cue("count"),
      onRun: () => this.#tell("onRun"),
      onEvent: (event) => {
        if (event.type === "lock") this.nextTurn();
        this.#tell("onEvent", event);
      },
      onFrame: (frame) => this.#tell("onFrame", frame),
      onPause: () => this.#tell("onPause"),
      onEnd: () => this.#tell("onEnd"),
    });
    this.nextTurn();
  }

  get seats() {
    return this.loop?.seats ?? [];
  }

  /** The first seat: the player's own, if they have one. */
  get own() {
    return this.seats[0];
  }

  get game() {
    return this.hasGame ? this.own?.game : undefined;
  }

  /** Aborts when the position changes, other than by moving the piece. Most turns never ask for one. */
  get turn() {
    return (this.#turn ??= within(this.signal)).signal;
  }

  nextTurn() {
    this.#turn?.abort();
    this.#turn = undefined;
  }

  /** @param {number} countdown in ms; with 0, nothing may delay it */
  run(countdown) {
    if (countdown > 0 && this.#parts.some((part) => part.delaysStart?.())) return;
    // Starting the audio takes several frames of a slow phone, so it must not wait for the first move.
    if (navigator.userActivation?.hasBeenActive) this.context.sound.wake();
    this.loop.run(this.hasCountdown && !MODES[this.mode].noCountdown ? countdown : 0);
    this.setPhase("playing");
  }

  pause() {
    this.loop?.pause();
  }

  /** @param {Phase} phase @param {import("../ui/screen.js").Builder} [card] */
  setPhase(phase, card) {
    this.phase = phase;
    this.context.navigate.update();
    this.screen.show(card);
    this.arrange();
  }

  /** Lays the boards out afresh, by the settings and the parts. */
  arrange() {
    const { context, stage, rules, own } = this;
    if (!own) return;
    /** @type {Layout} */
    const layout = {
      read: own.read,
      stats: statsOf(context, this.mode, rules),
      scene: {},
      tools: [],
    };
    this.#tell("arrange", layout);
    if (stage.tools.contains(focusedNear(this.node))) this.focus();
    // Each has a key, so Tab passes them by and leaves the game.
    const tools = layout.tools.map(({ name, label, action, isMinor }) =>
      button(icon(name), action, {
        class: isMinor ? "icon minor" : "icon",
        tabindex: -1,
        "aria-label": label,
        title: label,
      }),
    );
    fill(stage.tools, ...tools);
    stage.show({ ...sceneOf(context, rules, layout.read(), layout.stats), ...layout.scene }, layout.read);
  }

  /** @param {() => void} opening must set the phase */
  onFirstShow(opening) {
    this.#opening = opening;
  }

  // The rest makes it a view, for the router.

  /** @param {unknown} [result] */
  resume(result) {
    const opening = this.#opening;
    this.#opening = undefined;
    this.isOnShow = true;
    if (opening) opening();
    else (this.arrange(), this.screen.resume());
    if (!this.signal.aborted) this.#tell("onShow", result);
  }

  suspend() {
    this.#tell("onHide");
    this.pause();
    this.isOnShow = false;
    this.screen.suspend();
  }

  refresh() {
    this.arrange();
    this.screen.refresh();
  }

  focus() {
    this.screen.focus();
  }

  onAway() {
    this.loop?.loseFocus();
  }

  get dismiss() {
    return this.onBack();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (this.screen.menu) this.screen.onKey(event);
    else this.#parts.some((part) => part.onKey?.(event));
  }

  /** @param {PadCommand} command */
  onPad(command) {
    if (this.screen.menu) this.screen.onPad(command);
    else this.#tell("onPad", command);
  }
}
