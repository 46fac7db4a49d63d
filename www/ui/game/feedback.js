import { MODES } from "../../play/modes.js";
import { withEffects } from "../../view/load-effects.js";
import { isInDanger } from "../../view/stage.js";

/** Turns what happens in the player's game into sound, words for screen readers, and the element's events. */
export class Feedback {
  /** @type {import("../../play/play.js").Play | undefined} */
  #started;
  #wasInDanger = false;
  #context;

  /** @param {import("../types.js").Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {import("../../play/play.js").Play} play @param {import("../../play/modes.js").Mode} mode */
  onRun(play, mode) {
    if (play.time === 0 && !MODES[mode].noCountdown) this.#context.sound.cue("go");
    if (play !== this.#started) this.#context.emit("start", { mode });
    this.#started = play;
  }

  /** @param {import("../../engine/types.js").GameEvent} event @param {import("../../play/seat.js").Seat} seat */
  onEvent(event, { game, read }) {
    const { sound, emit, announce, look } = this.#context;
    if (event.type === "end" && game.state().end === "goal") sound.cue("win");
    else sound.handle(event);
    if (event.type !== "lock" && event.type !== "clear") return;
    const { lines, spin, combo, backToBack, perfectClear, attack, points } = event;
    if (lines > 0) emit("lineclear", { lines, spin, combo, backToBack, perfectClear, attack, points });
    const inDanger = isInDanger(read());
    if (inDanger && !this.#wasInDanger) sound.cue("danger");
    this.#wasInDanger = inDanger;
    if (lines === 4 || perfectClear || (lines > 0 && spin !== "none"))
      withEffects(({ describeClear }) => announce(describeClear(event, look.language)));
  }

  /** @param {import("../../engine/types.js").State} state */
  onEnd(state) {
    if (state.goal && state.end === "goal") this.#context.emit("solved", state);
    this.#context.emit("gameover", state);
  }
}
