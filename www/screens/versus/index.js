import { translator } from "../../base/text.js";
import { layoutLabels } from "../../controls/key-labels.js";
import { MODES, sceneOf } from "../../play/modes.js";
import { pause } from "../pause.js";
import { Rival } from "../rival.js";
import { BotPlayer } from "./bot-player.js";
import { keysCard, resultCard, verdictOf } from "./cards.js";
import { SHARED_KEYS, SecondPlayer } from "./second-player.js";
import { VERSUS_TEXT } from "./text.js";
import styles from "./versus.css";

/** @import { Game } from "../../engine/index.js" */
/** @import { Frame, State } from "../../engine/types.js" */

/**
 * A finished round. The first player is 0 and their opponent 1.
 * @typedef {{ winner?: number, state: State, frames: Frame[], replays: string[] }} Round
 */

/** A match of rounds against the bot or a second player. The app's own match is the first player's game. */
export class Versus {
  /** @type {"versus"} */
  mode = "versus";
  /** @type {Round[]} */
  rounds = [];
  #app;
  /** @type {Rival | undefined} */
  #rival;
  /** @type {BotPlayer | undefined} */
  #bot;
  /** @type {SecondPlayer | undefined} */
  #person;
  /** The first player's, then the opponent's. @type {Game[]} */
  #games = [];
  #isMidRound = false;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.opponent = app.settings.values.opponent;
    this.firstTo = app.settings.values.firstTo;
  }

  get t() {
    return translator(VERSUS_TEXT, this.#app.language);
  }

  get isAgainstBot() {
    return this.opponent !== "person";
  }

  get names() {
    const { t } = this;
    return this.isAgainstBot ? [t("you"), t("bot")] : [t("player", 1), t("player", 2)];
  }

  get keys() {
    return this.isAgainstBot ? [this.#app.keys] : SHARED_KEYS;
  }

  get wins() {
    return [0, 1].map((side) => this.rounds.filter(({ winner }) => winner === side).length);
  }

  get isDecided() {
    return this.wins.includes(this.firstTo);
  }

  open() {
    const app = this.#app;
    app.useStyles(styles);
    this.setHidden(false);
    if (this.opponent === "person") this.#person = new SecondPlayer(app);
    else
      this.#bot = new BotPlayer(app.engine, this.opponent, (reason) => {
        app.notify(this.t("botFailed", reason));
        app.showTitle();
      });
  }

  /** @param {boolean} hidden */
  setHidden(hidden) {
    this.#rival?.dispose();
    this.#rival = hidden ? undefined : new Rival(this.#app, { alwaysEqual: !this.isAgainstBot });
  }

  /** @param {number} countdown @returns {Promise<unknown>} what went wrong, if anything did */
  async start(countdown) {
    const app = this.#app;
    const showsKeys = this.#person && countdown > 0 && !app.match;
    const layout = showsKeys && (await layoutLabels());
    const error = await this.#bot?.ready.catch((cause) => cause);
    if (app.activity !== this) return error;
    if (error) {
      app.showTitle();
      app.notify(app.t("cannotOpen"));
      return error;
    }
    if (!layout) return app.startMatch(countdown);
    app.screens.show(keysCard(app, this, layout, () => app.startMatch(countdown)));
  }

  newGame() {
    const { engine, modeOptions, config } = this.#app;
    // A goal would end a round with nobody topped out.
    const options = { ...modeOptions, ...config.options, goal: undefined };
    const game = new engine.Game(options);
    const theirs = new engine.Game({ ...options, ...this.#bot?.options, seed: game.state().seed });
    // Restarting must not be a way out of a losing round, so it restarts the match.
    if (this.#isMidRound || this.isDecided) this.rounds = [];
    this.#isMidRound = true;
    this.#bot?.rest();
    this.#bot?.sit(theirs, !options.queue);
    this.#rival?.stage.release();
    this.#games[1]?.free();
    this.#games = [game, theirs];
    return game;
  }

  /** @param {import("../../play/play.js").Play} play @param {AbortSignal} signal */
  bindControls(play, signal) {
    if (this.#person) this.#person.bind(play, this.#games[1], signal);
    else this.#app.controls.bind(play, signal);
  }

  dress() {
    const { match, stage, controls, settings, appearance } = this.#app;
    if (!match) return;
    const { names, wins, firstTo } = this;
    const [mine, theirs] = names.map((label, side) => ({
      name: "wins",
      label,
      read: () => wins[side],
      format: (/** @type {number} */ won) => `${won}/${firstTo}`,
    }));
    const { figures } = MODES.versus;
    const scene = sceneOf([...figures, "pps", "apm"], match.play.read(), settings.values, appearance);
    controls.dress("modern");
    this.#rival?.show(this.#games[1], names[1], [...figures, "pps", "apm"], theirs);
    stage.show({ ...scene, stats: [mine, ...scene.stats] }, match.play.read);
  }

  #tick = (/** @type {number} */ time) => this.#app.engine.tickTogether(this.#games[0], this.#games[1], time);

  get #time() {
    return this.#app.match?.play.time ?? 0;
  }

  onRun() {
    this.#person?.run(this.#games[1], this.#time);
  }

  /** @param {number} time */
  onTime(time) {
    if (this.#bot) this.#bot.playUntil(time, this.#tick);
    else this.#tick(time);
  }

  onFrame() {
    this.#rival?.draw(this.#games[1]);
  }

  #rest() {
    this.#tick(this.#time);
    this.#bot?.rest();
    this.#person?.rest(this.#games[1], this.#time);
    this.onFrame();
  }

  onPause() {
    const app = this.#app;
    const { match } = app;
    this.#rest();
    app.setPhase("paused");
    if (match) app.screens.show(() => pause(app, match));
  }

  onEnd() {
    const app = this.#app;
    const games = this.#games;
    this.#rest();
    this.#isMidRound = false;
    this.rounds.push({
      winner: [0, 1].find((side) => games[side].state().end === "goal"),
      state: games[0].state(),
      frames: games.map((game) => app.engine.readFrame(game, app.engine.createFrame())),
      replays: games.map((game) => game.replay()),
    });
    this.dress();
    app.announce(`${verdictOf(this)}. ${this.wins.join(" – ")}`);
    app.setPhase("over");
    app.screens.show(resultCard(app, this));
  }

  dispose() {
    this.#bot?.dispose();
    this.#rival?.dispose();
    this.#games[1]?.free();
  }
}
