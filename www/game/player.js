import { commandFor } from "../controls/keyboard.js";
import { HumanInput } from "../play/human-input.js";
import { COUNTDOWN_MS, MODES, allowsFlips, handlingOf } from "../play/modes.js";
import { bindingsOf } from "../play/rule-sets.js";
import { QUIET_MS } from "../ui/screen.js";
import { withEffects } from "../view/load-effects.js";
import { isInDanger } from "../view/stage.js";
import { isUntaught } from "./teaching.js";
import { touchModule } from "./touch/on-demand.js";

/**
 * @typedef {object} Terms
 * @property {() => import("../store/settings.js").Bindings} [keys] in place of the usual ones
 * @property {() => number} [pad] its index; every pad by default
 * @property {() => boolean} [mayFlip] false where the game forbids 180° turns
 * @property {() => boolean} [showsButtons] for touch
 * @property {boolean} [needsNoLesson]
 * @property {() => boolean} [isWatching] then the first seat is someone else's
 */

/** The person at the first seat: joins their devices to it, and tells them and the page what happens there. */
export class Player {
  /** What the commands that are not for the game itself do. Other parts fill it. @type {Partial<Record<import("../play/human-input.js").Request, (pressed: boolean) => void>>} */
  commands = {};
  input = new HumanInput({
    bind: (input, signal) => {
      const { context, rules } = this.#table;
      const { devices, settings } = context;
      devices.bindKeys(this.keys, input, signal);
      const buttons = bindingsOf(rules, "pad", settings.values);
      devices.withPads(signal, (pads) => pads.bind(buttons, input, signal, this.#terms.pad?.()));
      this.#touch?.bind(input, signal);
    },
    handling: () => ({ ...handlingOf(this.#table.context.settings.values), ...this.#table.rules.handling }),
    hasFlips: () => this.hasFlips,
    onRequest: (request, pressed) => this.commands[request]?.(pressed),
  });
  /** @type {import("../play/loop.js").Loop | undefined} */
  #started;
  #wasInDanger = false;
  #table;
  #terms;
  #touch;

  /** @param {import("./table.js").Table} table @param {Terms} [terms] */
  constructor(table, terms = {}) {
    const touch = touchModule();
    this.#table = table;
    this.#terms = terms;
    this.#touch = touch && new touch.TouchControls(table, () => this.hasFlips);
    table.attach(this);
  }

  get keys() {
    const { rules, context } = this.#table;
    return this.#terms.keys?.() ?? bindingsOf(rules, "keys", context.settings.values);
  }

  get hasFlips() {
    return allowsFlips(this.#table.context) && this.#terms.mayFlip?.() !== false;
  }

  /** Whether a key was still meant for the play that has just stopped. @param {KeyboardEvent} event */
  isLateKey(event) {
    return Boolean(commandFor(this.keys, event.code)) && this.#table.context.gate.ageOf(event) < QUIET_MS;
  }

  /** A newcomer's first game waits for the lesson, whichever way they came to it. */
  delaysStart() {
    const { context, rules, loop } = this.#table;
    if (this.#started || loop.time > 0 || this.#terms.needsNoLesson || !isUntaught(context, rules))
      return false;
    context.navigate.go("lesson", { rules: rules.name, isFirst: true, isNew: true });
    return true;
  }

  /** @param {unknown} [result] */
  onShow(result) {
    if (result === "taught") this.#table.run(COUNTDOWN_MS);
  }

  arrange() {
    this.#touch?.arrange(this.#terms.showsButtons?.() ?? !this.#terms.isWatching?.());
  }

  onRun() {
    const { context, loop, mode, own } = this.#table;
    if (this.#terms.isWatching?.() || own.read().over) return;
    if (loop.time === 0 && !MODES[mode].noCountdown) context.sound.cue("go");
    if (loop !== this.#started) context.emit("start", { mode });
    this.#started = loop;
  }

  /** @param {import("../engine/types.js").GameEvent} event */
  onEvent(event) {
    const { context, own } = this.#table;
    const { sound, emit, announce, look } = context;
    if (this.#terms.isWatching?.()) return sound.handle(event);
    if (event.type === "end" && own.game.state().end === "goal") sound.cue("win");
    else sound.handle(event);
    if (event.type !== "lock" && event.type !== "clear") return;
    // A finger's soft drop belongs to the piece that it pulled.
    if (event.type === "lock") this.input.release("pull", 0);
    const { lines, spin, combo, backToBack, perfectClear, attack, points } = event;
    if (lines > 0) emit("lineclear", { lines, spin, combo, backToBack, perfectClear, attack, points });
    const inDanger = isInDanger(own.read());
    if (inDanger && !this.#wasInDanger) sound.cue("danger");
    this.#wasInDanger = inDanger;
    if (lines === 4 || perfectClear || (lines > 0 && spin !== "none"))
      withEffects(({ describeClear }) => announce(describeClear(event, look.language)));
  }

  onEnd() {
    const { context, own } = this.#table;
    const state = own.game.state();
    if (state.goal && state.end === "goal") context.emit("solved", state);
    context.emit("gameover", state);
  }
}
