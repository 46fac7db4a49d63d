// A match of rounds against the bot or a second player.
import { connectedPads } from "../../controls/devices.js";
import { Game, createFrame, matchWinner, readFrame, resumeGame } from "../../engine/index.js";
import { Hands } from "../../play/hands.js";
import { remember } from "../../play/history.js";
import { handlingOf, optionsOf } from "../../play/modes.js";
import { bindingsOf } from "../../play/rule-sets.js";
import { Seat } from "../../play/seat.js";
import { sharedKeys } from "../../play/shared-keys.js";
import { FIELDS, withDefaults } from "../../store/settings.js";
import { Fight } from "../../ui/game/fight.js";
import { pauseCard } from "../../ui/game/pause.js";
import { COUNTDOWN_MS, Sitting, findSaved } from "../../ui/game/sitting.js";
import { wordsOf } from "../../ui/text.js";
import { BotPlayer } from "./bot-player.js";
import { keysCard, resultCard, verdictOf } from "./cards.js";
import { adapt, ladderIn } from "./ladder.js";
import { VERSUS_TEXT } from "./text.js";

/** @import { Frame } from "../../engine/frame.js" */
/** @import { Context } from "../../ui/types.js" */
/** @typedef {Pick<import("../../store/settings.js").Values, "opponent" | "botSpeed" | "firstTo">} Terms */
/** @typedef {{ winner?: number, frames: Frame[], replays: string[] }} Round the first player is 0, and their opponent 1 */

const NO_PAD = -1;

/** @param {Game[]} games both, at the end @returns {Round} */
const roundOf = (games) => ({
  winner: [0, 1].find((side) => games[side].state().end === "goal"),
  frames: games.map((game) => readFrame(game, createFrame())),
  replays: games.map((game) => game.replay()),
});

/** One pad goes to the second player, and two go one each. @param {number} side */
function padOf(side) {
  const indexes = connectedPads().map(({ index }) => index);
  return (indexes.length > 1 ? indexes : [NO_PAD, ...indexes])[side] ?? NO_PAD;
}

export class Versus extends Sitting {
  /** @type {Round[]} */
  rounds = [];
  /** The one that the player was looking back on before a reload. @type {number | undefined} */
  chosenRound;
  /** @type {string | undefined} */
  askedRules;
  t = wordsOf(this.context, VERSUS_TEXT);
  #bot;
  #fight;
  #secondPlayer = new Hands({
    handling: () => handlingOf(this.context.settings.values),
    bind: (hands, signal) => {
      const { devices, settings } = this.context;
      const buttons = bindingsOf(this.rules, "pad", settings.values);
      devices.bindKeys(sharedKeys(settings.values)[1], hands, signal);
      devices.withPads(signal, (pads) => pads.bind(buttons, hands, signal, padOf(1)));
    },
  });

  /** @param {Context} context @param {AbortSignal} signal @param {Terms} terms @param {BotPlayer} [bot] */
  constructor(context, signal, terms, bot) {
    super(context, signal);
    this.terms = terms;
    this.#bot = bot;
    this.#fight = new Fight(this, !bot);
  }

  get names() {
    const { t } = this;
    return this.#bot ? [t("you"), t("bot")] : [t("player", 1), t("player", 2)];
  }

  get opponentName() {
    const { t, terms } = this;
    if (!this.#bot) return t("person");
    const { level, speed } = this.#bot.strength;
    return t(
      terms.opponent === "adaptive" ? "adapted" : "botAt",
      level,
      speed.toFixed(2).replace(/\.?0+$/, ""),
    );
  }

  get keys() {
    return this.#bot ? super.keys : sharedKeys(this.context.settings.values)[0];
  }

  get wins() {
    return [0, 1].map((side) => this.rounds.filter(({ winner }) => winner === side).length);
  }

  get isDecided() {
    return (
      matchWinner(
        this.terms.firstTo,
        this.rounds.map(({ winner }) => winner),
      ) !== undefined
    );
  }

  /** @param {import("../../ui/game/sitting.js").Position} [position] */
  deal(position) {
    const { more = {} } = position ?? {};
    const [mine, theirs] = position ? [position.replay, more.theirs].map(resumeGame) : this.#newGames();
    if (position) {
      this.rounds = more.rounds.map((/** @type {string[]} */ replays) => {
        const games = replays.map(resumeGame);
        const round = roundOf(games);
        for (const game of games) game.free();
        return round;
      });
    }
    this.play?.stop();
    if (this.#bot) this.#bot.turn = more.turn;
    return [
      new Seat(mine, this.stage, this.hands),
      new Seat(theirs, this.#fight.stage, this.#bot ?? this.#secondPlayer),
    ];
  }

  #newGames() {
    const { settings, page } = this.context;
    const rules = this.play ? this.seat.game.state().rules : (this.askedRules ?? page.rules);
    // A goal would end a round with nobody topped out.
    const options = { ...optionsOf("versus", settings.values, rules), ...page.options, goal: undefined };
    const mine = new Game(options);
    return [mine, new Game({ ...options, ...(this.#bot && BotPlayer.options), seed: mine.state().seed })];
  }

  get progress() {
    const { terms, wins, rounds } = this;
    const turn = this.#bot?.turn?.presses && structuredClone(this.#bot.turn);
    const more = {
      ...terms,
      wins,
      turn,
      theirs: this.play.seats[1].game.replay(),
      rounds: rounds.map(({ replays }) => replays),
    };
    return { kind: "versus", isBlank: super.progress.isBlank && rounds.length === 0, more };
  }

  get isWorthGuarding() {
    return super.isWorthGuarding || (this.rounds.length > 0 && !this.isDecided);
  }

  /** @param {Hands} hands @param {AbortSignal} signal */
  bind(hands, signal) {
    super.bind(hands, signal, this.#bot ? undefined : () => padOf(0));
  }

  dress() {
    const { names, wins, terms } = this;
    super.dress(this.#fight.dress(this.play.seats, { names, wins, firstTo: terms.firstTo }));
  }

  onFrame() {
    this.#fight.draw();
  }

  /** @param {number} countdown */
  begin(countdown) {
    if (this.#bot || !countdown) super.begin(countdown);
    else this.setPhase("paused", () => keysCard(this, () => super.begin(countdown)));
  }

  showPause() {
    this.setPhase("paused", () => pauseCard(this, this.#bot ? {} : { players: "2" }));
  }

  /** Restarting must not be a way out of a losing round, so it restarts the match. @param {number} [countdown] */
  restart(countdown) {
    this.rounds = [];
    this.context.navigate.update({ round: (this.chosenRound = undefined) });
    super.restart(countdown);
  }

  /** The next round or, once the match is decided, another match. */
  goOn(countdown = COUNTDOWN_MS) {
    if (this.isDecided) this.restart(countdown);
    else this.dealOn(countdown);
  }

  start() {
    if (this.phase === "over") this.goOn(0);
    else super.start();
  }

  conclude() {
    const round = roundOf(this.play.seats.map(({ game }) => game));
    this.rounds.push(round);
    if (this.isDecided) this.keeper.finish();
    else this.keeper.save();
    remember(this.context, this.seat.game.state(), round.replays.join("~"));
    if (this.#bot && this.terms.opponent === "adaptive" && round.winner !== undefined)
      adapt(this.context.store, this.#bot, round.winner === 0).then(
        () => this.isOnShow && this.screen.refresh(),
        () => {},
      );
  }

  get isConcluded() {
    return this.rounds.at(-1)?.replays[0] === this.seat.game.replay();
  }

  showEnd() {
    this.context.announce(`${verdictOf(this)}. ${this.wins.join(" – ")}`);
    this.setPhase("over", resultCard(this));
  }
}

/** @type {import("../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const { values } = context.settings;
  const saved = (params.ended ?? findSaved(context, "versus", params))?.more;
  const { opponent, botSpeed, firstTo } = FIELDS.opponent.accepts(saved?.opponent)
    ? withDefaults(saved)
    : values;
  const terms = { opponent, botSpeed, firstTo };
  const wish =
    typeof opponent === "number"
      ? { level: opponent, speed: botSpeed === "auto" ? undefined : botSpeed }
      : { rung: ladderIn(context.store).rung };
  const bot = opponent === "person" ? undefined : new BotPlayer(signal, context.navigate.fail);
  await bot?.become(wish);
  signal.throwIfAborted();
  return Object.assign(new Versus(context, signal, terms, bot), {
    chosenRound: params.round,
    askedRules: params.rules,
  }).open("versus", params);
}
