import { translator } from "../base/text.js";
import { MODES, figuresOf, handlingOf, modeOf, optionsOf, sceneOf } from "../play/modes.js";
import { paceAgainst } from "../play/pace.js";
import { Play } from "../play/play.js";
import { describeClear } from "../view/effects.js";
import { isInDanger } from "../view/stage.js";
import { VIEW_TEXT } from "../view/text.js";
import { Autosave } from "./autosave.js";
import { pause } from "./pause.js";
import { results } from "./results.js";

export const COUNTDOWN_MS = 1350;
const SHORT_COUNTDOWN_MS = 600;
/** From here on a game is worth guarding against a slip onto the restart key. */
const LONG_GAME_MS = 30000;
const RESTART_HOLD_MS = 450;

/** One game as the player meets it: running, paused, and then its result. */
export class Match {
  #app;
  #restartTimer = 0;
  /** The handling that the game has, as JSON; unknown for a game that was saved. */
  #handling = "";
  #autosave;
  #pace;
  /** @type {typeof import("./trainer.js").train | undefined} */
  #train;
  #hasStarted = false;
  #inDanger = false;

  /** @param {import("./app.js").App} app @param {import("../engine/index.js").Game} game */
  constructor(app, game) {
    this.#app = app;
    this.mode = modeOf(game.state());
    const isNew = game.state().time === 0 && !app.activity;
    if (isNew) this.#handling = JSON.stringify(handlingOf(app.settings.values));
    const best =
      !app.activity &&
      MODES[this.mode].rank === "time" &&
      app.records.bestReplay(optionsOf(this.mode, app.settings.values));
    this.#pace = best ? paceAgainst(best) : undefined;
    this.play = new Play(game, app.stage, {
      bindControls: (play, signal) =>
        app.activity?.bindControls
          ? app.activity.bindControls(play, signal)
          : app.controls.bind(play, signal),
      poll: () => app.pads.poll(),
      onCount: () => app.sound.cue("count"),
      onRun: () => this.#onRun(),
      onTime: app.activity?.onTime?.bind(app.activity),
      onEvent: (event) => this.#onEvent(event),
      onFrame: app.activity?.onFrame?.bind(app.activity),
      onPause: () => this.showPause(),
      onEnd: () => this.#showResults(),
      onHintKey: () => this.hint(),
      onRestartKey: (pressed) => this.#onRestartKey(pressed),
    });
    this.#autosave = app.savedGame && !app.activity ? new Autosave(app.savedGame, this.play) : undefined;
  }

  get isLong() {
    return this.play.time > LONG_GAME_MS && !this.play.game.state().goal;
  }

  get figures() {
    return figuresOf(this.mode, !this.#app.controls.usesGestures);
  }

  dress() {
    const { settings, appearance, controls, stage } = this.#app;
    controls.dress(this.mode === "classic" ? "classic" : "modern");
    const scene = sceneOf(this.figures, this.play.read(), settings.values, appearance);
    const label = translator(VIEW_TEXT, appearance.language)("pace");
    if (this.#pace) scene.stats.splice(1, 0, { name: "pace", label, ...this.#pace });
    stage.show(scene, this.play.read);
  }

  /** @param {number} [countdown] */
  resume(countdown = SHORT_COUNTDOWN_MS) {
    const app = this.#app;
    const handling = handlingOf(app.settings.values);
    if (JSON.stringify(handling) !== this.#handling)
      app.engine.changeHandling(this.play.game, handling, this.play.time);
    this.#handling = JSON.stringify(handling);
    if (this.mode === "practice" && !app.activity && app.settings.values.trainer !== "off") {
      import("./trainer.js").then(
        ({ train }) => (this.#train = train),
        () => app.notify(app.t("cannotOpen")),
      );
    }
    app.setPhase("playing");
    app.screens.show();
    app.screens.focus();
    this.play.run(MODES[this.mode].noCountdown ? 0 : countdown);
  }

  restart() {
    this.#app.begin(SHORT_COUNTDOWN_MS);
  }

  /** @param {"undo" | "redo"} way */
  rewind(way) {
    this.play.rewind(way);
    if (this.play.phase !== "over") this.resume();
  }

  hint() {
    const app = this.#app;
    if (this.mode !== "practice") return;
    import("./coach/hint.js").then(
      ({ showHint }) => showHint(app, this),
      () => app.notify(app.t("cannotOpen")),
    );
  }

  #onRun() {
    const app = this.#app;
    app.activity?.onRun?.();
    if (this.play.time === 0 && !MODES[this.mode].noCountdown) app.sound.cue("go");
    this.#autosave?.saveSoon();
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    app.emit("start", { mode: this.mode });
  }

  /** @param {import("../engine/types.js").GameEvent} event */
  #onEvent(event) {
    const app = this.#app;
    if (event.type === "end" && this.play.game.state().end === "goal") app.sound.cue("win");
    else app.sound.handle(event);
    if (event.type === "lock") app.stage.setTip();
    if (event.type === "lock" && !app.activity?.dress) app.stage.outline([]);
    this.#train?.(app, this.play, event);
    app.activity?.onEvent?.(event);
    if (event.type !== "lock" && event.type !== "clear") return;
    const { lines, spin, combo, backToBack, perfectClear, attack, points } = event;
    if (lines > 0) app.emit("lineclear", { lines, spin, combo, backToBack, perfectClear, attack, points });
    this.#autosave?.saveSoon();
    const wasInDanger = this.#inDanger;
    this.#inDanger = isInDanger(this.play.read());
    if (this.#inDanger && !wasInDanger) app.sound.cue("danger");
    if (lines === 4 || perfectClear || (lines > 0 && spin !== "none")) {
      app.announce(describeClear(event, app.language).join(", "));
    }
  }

  /** Saves the game, noting whether the player has left it for the menu. */
  save() {
    this.#autosave?.save(this.#app.phase === "title");
  }

  showPause() {
    if (this.#app.activity?.onPause) return this.#app.activity.onPause();
    this.#app.setPhase("paused");
    this.save();
    this.#app.screens.show(() => pause(this.#app, this));
  }

  #showResults() {
    const state = this.play.game.state();
    if (state.goal && state.end === "goal") this.#app.emit("solved", state);
    this.#app.emit("gameover", state);
    if (this.#app.activity?.onEnd) return this.#app.activity.onEnd();
    this.#app.setPhase("over");
    this.#app.screens.show(results(this.#app, this));
    this.save();
  }

  /** @param {boolean} pressed */
  #onRestartKey(pressed) {
    clearTimeout(this.#restartTimer);
    if (pressed && !this.isLong) return this.restart();
    this.play.stage.setBanner(pressed ? this.#app.t("keepHolding") : "");
    if (pressed) this.#restartTimer = window.setTimeout(() => this.restart(), RESTART_HOLD_MS);
  }

  dispose() {
    this.#autosave?.stop();
    this.play.dispose();
  }
}
