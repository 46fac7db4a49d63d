// A match of rounds against the bot or a second player.
import { connectedPads } from "../../../controls/devices.js";
import { Game, createFrame, matchWinner, readFrame, resumeGame } from "../../../engine/index.js";
import { PARTNERS } from "../../../engine/tables.js";
import { findSaved } from "../../../game/autosave.js";
import { Flow } from "../../../game/flow.js";
import { partnerName } from "../../../game/partners.js";
import { Player } from "../../../game/player.js";
import { Scoreboard } from "../../../game/scoreboard.js";
import { Table } from "../../../game/table.js";
import { remember } from "../../../play/history.js";
import { HumanInput } from "../../../play/human-input.js";
import { COUNTDOWN_MS, allowsFlips, handlingOf, optionsOf, showsDetails } from "../../../play/modes.js";
import { bindingsOf } from "../../../play/rule-sets.js";
import { seatOf } from "../../../play/seat.js";
import { sharedKeys } from "../../../play/shared-keys.js";
import { FIELDS, withDefaults } from "../../../store/settings.js";
import { wordsOf } from "../../../ui/text.js";
import { BotInput } from "./bot-input.js";
import { keysCard, resultCard, verdictOf } from "./cards.js";
import { VERSUS_TEXT } from "./text.js";

/** @import { Frame } from "../../../engine/frame.js" */
/** @typedef {Pick<import("../../../store/settings.js").Values, "opponent" | "botSpeed" | "firstTo">} Terms */
/** @typedef {{ winner?: number, frames: Frame[], replays: string[] }} Round the first player is 0, and their opponent 1 */

const NO_PAD = -1;

/** @param {Game[]} games both, at the end @returns {Round} */
const roundOf = (games) => ({
  winner: [0, 1].find((side) => games[side].state().end === "goal"),
  frames: games.map((game) => readFrame(game, createFrame())),
  replays: games.map((game) => game.replay()),
});

/** @param {string[]} replays */
function roundIn(replays) {
  const games = replays.map(resumeGame);
  const round = roundOf(games);
  for (const game of games) game.free();
  return round;
}

/** One pad goes to the second player, and two go one each. @param {number} side */
function padOf(side) {
  const indexes = connectedPads().map(({ index }) => index);
  return (indexes.length > 1 ? indexes : [NO_PAD, ...indexes])[side] ?? NO_PAD;
}

/** @param {Table} table */
function secondPlayer(table) {
  const { devices, settings } = table.context;
  return new HumanInput({
    handling: () => handlingOf(settings.values),
    hasFlips: () => allowsFlips(table.context),
    bind(input, signal) {
      const buttons = bindingsOf(table.rules, "pad", settings.values);
      devices.bindKeys(sharedKeys(settings.values)[1], input, signal);
      devices.withPads(signal, (pads) => pads.bind(buttons, input, signal, padOf(1)));
    },
  });
}

export class Match {
  /** @type {Round[]} */
  rounds = [];
  #bot;
  #params;
  /** Of the round on the table. The adapting bot has moved on by its end. */
  #partner = 1;
  #opponent;
  #scoreboard;

  /** @param {Table} table @param {import("../../../ui/types.js").Params} params @param {Terms} terms @param {BotInput} [bot] */
  constructor(table, params, terms, bot) {
    const { context } = table;
    this.table = table;
    this.context = context;
    this.terms = terms;
    this.t = wordsOf(context, VERSUS_TEXT);
    /** The round that the player was looking back on before a reload. @type {number | undefined} */
    this.chosenRound = params.round;
    this.#bot = bot;
    this.#params = params;
    this.#opponent = bot ?? secondPlayer(table);
    const shared = {
      keys: () => sharedKeys(context.settings.values)[0],
      pad: () => padOf(0),
      needsNoLesson: true,
    };
    const player = (this.player = new Player(table, bot ? {} : shared));
    const score = () => ({ names: this.names, wins: this.wins, firstTo: terms.firstTo });
    this.#scoreboard = new Scoreboard(table, { score, isShared: !bot });
    this.flow = new Flow(table, player, {
      name: "versus",
      params,
      deal: (position) => this.#deal(position),
      progress: () => this.#progress,
      isLong: () => this.rounds.length > 0 && !this.isDecided,
      welcome: bot ? undefined : (play) => keysCard(this, play),
      pause: () => ({ players: bot ? undefined : "2" }),
      isConcluded: () => this.rounds.at(-1)?.replays[0] === table.own.game.replay(),
      conclude: () => this.#conclude(),
      showEnd: () => {
        context.announce(`${verdictOf(this)}. ${this.wins.join(" – ")}`);
        table.setPhase("over", resultCard(this));
      },
    });
    const { start } = table;
    table.start = () => (table.phase === "over" ? this.goOn(0) : start?.());
  }

  get names() {
    const { t } = this;
    return this.#bot
      ? [t("you"), partnerName(this.context, this.#partner)]
      : [t("player", 1), t("player", 2)];
  }

  get opponentName() {
    const { t, terms } = this;
    if (!this.#bot) return t("person");
    const { partner, speed } = this.#bot.strength;
    const name = partnerName(this.context, partner);
    const pace = showsDetails(this.context, "versus")
      ? t("atSpeed", speed.toFixed(2).replace(/\.?0+$/, ""))
      : "";
    return (terms.opponent === "adaptive" ? t("adapted", name) : name) + pace;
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

  /** Restarting must not be a way out of a losing round, so a new game is a new match. @param {import("../../../game/autosave.js").Position} [position] */
  #deal(position) {
    const { more = {} } = position ?? {};
    this.rounds = position ? more.rounds.map(roundIn) : [];
    if (!position) this.context.navigate.update({ round: (this.chosenRound = undefined) });
    this.#seat(position && [position.replay, more.theirs].map(resumeGame), more.turn);
  }

  /** @param {Game[]} [games] @param {BotInput["turn"]} [turn] */
  #seat(games = this.#newGames(), turn) {
    const inputs = [this.player.input, this.#opponent];
    const seats = games.map((game, place) =>
      seatOf(game, this.#scoreboard.rivals.stageOf(place), inputs[place]),
    );
    this.table.seat(seats, { areRivals: true });
    if (!this.#bot) return;
    this.#bot.turn = turn;
    this.#partner = this.#bot.strength.partner;
  }

  #newGames() {
    const { settings, page } = this.context;
    const rules = this.table.own?.game.state().rules ?? this.#params.rules ?? page.rules;
    // A goal would end a round with nobody topped out.
    const options = { ...optionsOf("versus", settings.values, rules), ...page.options, goal: undefined };
    // An opener that has paid off goes on in the first round.
    const mine = new Game({ ...options, ...(this.table.own ? {} : this.#params.start) });
    return [mine, new Game({ ...options, ...(this.#bot && BotInput.options), seed: mine.state().seed })];
  }

  get #progress() {
    const { terms, wins, rounds } = this;
    const turn = this.#bot?.turn?.presses && structuredClone(this.#bot.turn);
    const theirs = this.table.seats[1].game.replay();
    return {
      isBlank: rounds.length === 0,
      more: { ...terms, wins, turn, theirs, rounds: rounds.map(({ replays }) => replays) },
    };
  }

  /** The next round or, once the match is decided, another match. */
  goOn(countdown = COUNTDOWN_MS) {
    if (this.isDecided) return this.flow.restart(countdown);
    this.#seat();
    this.flow.autosave.save();
    this.table.run(countdown);
  }

  #conclude() {
    const { table, context } = this;
    const round = roundOf(table.seats.map(({ game }) => game));
    this.rounds.push(round);
    if (this.isDecided) this.flow.autosave.finish();
    else this.flow.autosave.save();
    // A match that began from an opener is no fair test of either side.
    const partner =
      typeof this.terms.opponent === "number" && !this.#params.start ? this.terms.opponent : undefined;
    remember(context, table.own.game.state(), round.replays.join("~"), { date: Date.now(), partner });
    if (this.#bot && this.terms.opponent === "adaptive" && round.winner !== undefined)
      this.#bot.adapt(context.store, round.winner === 0 ? 1 : -1).then(
        () => table.isOnShow && table.screen.refresh(),
        () => {},
      );
  }
}

/** Its private `terms` stand in for the settings, and `start` is the player's position. @type {import("../../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const saved = (params.ended ?? findSaved(context, "versus", params))?.more;
  const { opponent, botSpeed, firstTo } = FIELDS.opponent.accepts(saved?.opponent)
    ? withDefaults(saved)
    : { ...context.settings.values, ...params.terms };
  const rules = params.rules ?? context.page.rules ?? "modern";
  const bot = opponent === "person" ? undefined : new BotInput(signal, rules, context.navigate.fail);
  if (typeof opponent === "number")
    await bot?.become({
      partner: opponent,
      speed: botSpeed === "auto" ? PARTNERS[opponent - 1].speed : botSpeed,
    });
  else await bot?.adapt(context.store, 0);
  signal.throwIfAborted();
  return new Match(new Table(context, signal), params, { opponent, botSpeed, firstTo }, bot).flow.open();
}
