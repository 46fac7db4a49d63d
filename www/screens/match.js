import { bindKeyboard } from "../controls/keyboard.js";
import { MODES, handlingOf, sceneOf } from "../play/modes.js";
import { Play } from "../play/play.js";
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
  #handling;

  /** @param {import("./app.js").App} app @param {import("../engine/index.js").Game} game */
  constructor(app, game) {
    this.#app = app;
    this.mode = game.state().mode;
    this.#handling = JSON.stringify(handlingOf(app.settings.values));
    this.play = new Play(game, app.stage, {
      bindControls: (play, signal) => bindKeyboard(app.host, app.keys, play, signal),
      onPause: () => this.#showPause(),
      onEnd: () => this.#showResults(),
      onRestartKey: (pressed) => this.#onRestartKey(pressed),
    });
  }

  get isLong() {
    return this.play.time > LONG_GAME_MS;
  }

  dress() {
    const { settings, language, stage } = this.#app;
    stage.show(sceneOf(this.mode, this.play.read(), settings.values, language), this.play.read);
  }

  /** @param {number} [countdown] */
  resume(countdown = SHORT_COUNTDOWN_MS) {
    const app = this.#app;
    const handling = handlingOf(app.settings.values);
    if (JSON.stringify(handling) !== this.#handling)
      app.engine.changeHandling(this.play.game, handling, this.play.time);
    this.#handling = JSON.stringify(handling);
    app.setPhase("playing");
    app.screens.show();
    app.screens.focus();
    this.play.run(MODES[this.mode].noCountdown ? 0 : countdown);
  }

  restart() {
    this.#app.begin(SHORT_COUNTDOWN_MS);
  }

  #showPause() {
    this.#app.setPhase("paused");
    this.#app.screens.show(() => pause(this.#app, this));
  }

  #showResults() {
    this.#app.setPhase("over");
    this.#app.screens.show(results(this.#app, this));
  }

  /** @param {boolean} pressed */
  #onRestartKey(pressed) {
    clearTimeout(this.#restartTimer);
    if (pressed && !this.isLong) return this.restart();
    this.play.stage.setBanner(pressed ? this.#app.t("keepHolding") : "");
    if (pressed) this.#restartTimer = window.setTimeout(() => this.restart(), RESTART_HOLD_MS);
  }

  dispose() {
    this.play.dispose();
  }
}
