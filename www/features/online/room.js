// What a room's log comes to. It depends on nothing else, so every page in the room agrees on it.
import { matchWinner } from "../../engine/index.js";
import { Referee } from "../../engine/online.js";
import { RULES, rulesFor } from "../../engine/tables.js";

/** @typedef {{ name: string, build: string, isReady: boolean, ping?: number, heardAt: number }} Player */
/** @typedef {{ number: number, startsAt: number, referee: Referee, verdict?: import("../../engine/online.js").Verdict }} Round */
/** @typedef {{ players: Player[], firstTo: number, rules: string, rounds: Round[], wins: number[], isOver: boolean }} Match */

export const COUNTDOWN_MS = 3000;
export const LONGEST_NAME = 16;
export const MOST_WINS = 7;
/** How long a round's end stays on show. */
const INTERLUDE_MS = 3000;
/** A match does not begin with someone who has been silent for longer. */
export const SILENCE_MS = 6000;

/** One line of plain text, with nothing that would reorder the words around it. @param {string} name */
export function tidyName(name) {
  const words = name.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "");
  return [...words.trim()].slice(0, LONGEST_NAME).join("").trim();
}

/** The messages, each known by its first letter. */
export const SAY = {
  hello: (/** @type {string} */ build, /** @type {string} */ name) =>
    `n${new URLSearchParams({ build, name })}`,
  firstTo: (/** @type {number} */ wins) => `t${wins}`,
  rules: (/** @type {string} */ name) => `u${name}`,
  ready: (/** @type {boolean} */ isReady) => `r${Number(isReady)}`,
  here: (/** @type {number | undefined} */ ping) => `h${ping ?? ""}`,
  moves: (/** @type {Round} */ round, /** @type {string} */ packet) => `m${tagOf(round)}${packet}`,
  goodbye: () => "q",
};

/** Tells a round's packets from the late ones of the round before. @param {Round} round */
const tagOf = ({ number }) => (number % 36).toString(36);

export class Room {
  /** By seat. @type {(Player | undefined)[]} */
  players = [undefined, undefined];
  firstTo = 2;
  rules = "modern";
  /** The one being played, or else the last. @type {Match | undefined} */
  match;
  #roundsBegun = 0;
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  get isPlaying() {
    return this.match?.isOver === false;
  }

  get hasOneBuild() {
    const [one, other] = this.players;
    return !one || !other || one.build === other.build;
  }

  /** @param {number} seat @param {number} time on the relay's clock @param {string} body */
  hear(seat, time, body) {
    const [kind, rest] = [body[0], body.slice(1)];
    const round = this.isPlaying ? this.match?.rounds.at(-1) : undefined;
    round?.referee.pass(time - round.startsAt);
    if (kind === "n") this.#greet(seat, new URLSearchParams(rest));
    const player = this.players[seat];
    if (player) player.heardAt = time;
    if (player && kind === "h") player.ping = /^\d{1,5}$/.test(rest) ? Number(rest) : undefined;
    if (kind === "q") this.players[seat] = undefined;

    if (round) {
      const { referee, startsAt } = round;
      if (kind === "m" && rest[0] === tagOf(round)) referee.hear(seat, rest.slice(1), time - startsAt);
      if (kind === "q") referee.concede(seat);
      if (!this.hasOneBuild) referee.callOff();
      return this.#judge(round, time);
    }
    if (player && kind === "r") player.isReady = rest === "1";
    if (kind === "t" && /^[1-9]$/.test(rest)) this.firstTo = Math.min(MOST_WINS, Number(rest));
    if (kind === "u" && rulesFor("versus").some((name) => name === rest)) this.rules = rest;
    // Nobody is held to terms, or to an opponent, that they have not seen.
    if (kind === "t" || kind === "u" || kind === "q") this.#unready();
    const isSet = this.players.every((each) => each?.isReady && time - each.heardAt <= SILENCE_MS);
    if (isSet && this.hasOneBuild) this.#beginMatch(time);
  }

  /** @param {number} seat @param {URLSearchParams} hello */
  #greet(seat, hello) {
    const said = { name: tidyName(hello.get("name") ?? ""), build: hello.get("build") ?? "" };
    this.players[seat] = Object.assign(this.players[seat] ?? { isReady: false, heardAt: 0 }, said);
  }

  #unready() {
    for (const player of this.players) if (player) player.isReady = false;
  }

  /** @param {number} time */
  #beginMatch(time) {
    this.free();
    this.#unready();
    const players = /** @type {Player[]} */ ([...this.players]);
    this.match = {
      players,
      firstTo: this.firstTo,
      rules: this.rules,
      rounds: [],
      wins: [0, 0],
      isOver: false,
    };
    this.#beginRound(time + COUNTDOWN_MS);
  }

  /** @param {number} startsAt */
  #beginRound(startsAt) {
    this.match?.rounds.push({
      number: this.#roundsBegun++,
      startsAt,
      referee: new Referee(
        parseInt(this.#id.slice(0, 8), 16),
        startsAt,
        RULES.findIndex((name) => name === this.match?.rules),
      ),
    });
  }

  /** @param {Round} round @param {number} time */
  #judge(round, time) {
    const { match } = this;
    const verdict = (round.verdict = round.referee.verdict());
    if (!match || !verdict) return;
    if (verdict.winner !== undefined) match.wins[verdict.winner]++;
    match.isOver =
      verdict.endsMatch ||
      matchWinner(
        match.firstTo,
        match.rounds.map((each) => each.verdict?.winner),
      ) !== undefined;
    if (!match.isOver) this.#beginRound(time + INTERLUDE_MS + COUNTDOWN_MS);
  }

  free() {
    for (const { referee } of this.match?.rounds ?? []) referee.free();
    this.match = undefined;
  }
}
