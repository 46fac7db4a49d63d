// A room on the screen: its cards, and its boards.
import { focusedNear } from "../../base/dom.js";
import { Listeners, onAbort } from "../../base/lifetime.js";
import { Player } from "../../game/player.js";
import { Scoreboard } from "../../game/scoreboard.js";
import { Table } from "../../game/table.js";
import { gameWith, remember } from "../../play/history.js";
import { seatOf } from "../../play/seat.js";
import { ask } from "../../ui/question.js";
import { wordsOf } from "../../ui/text.js";
import { callerFor } from "./calls.js";
import { connectingCard, leavingCard, refusalCard } from "./cards.js";
import { RoomClient } from "./client.js";
import { Crowd } from "./crowd.js";
import { keepSeat, nameIn, noteLeaving, secretFor } from "./identity.js";
import { WATCHER } from "./link.js";
import { lobbyCard } from "./lobby.js";
import { keepPresent } from "./presence.js";
import { Prompts } from "./prompts.js";
import { dial, newToken } from "./relay.js";
import { boardsOf, resultCard } from "./result.js";
import { memberOf, nameOf, noteOn, verdictOf } from "./status.js";
import { ONLINE_TEXT } from "./text.js";

/** @import { LiveRound } from "./live-round.js" */

/** How long a player's own end, or a round's, stays on show. */
const LINGER_MS = 1500;
const CARDS = {
  connecting: connectingCard,
  refused: refusalCard,
  lobby: lobbyCard,
  result: resultCard,
  leaving: leavingCard,
  none: undefined,
};

export class RoomScreen {
  /** Told at each step, so that a card can change without being built again under the player's fingers. @type {Listeners<[]>} */
  listeners = new Listeners();
  /** The player has no board in the round on show, or is out of a crowd's. */
  isWatching = false;
  /** The number of the last match whose result has been put away, or was not the player's. */
  #shelved = 0;
  /** @type {keyof typeof CARDS | undefined} */
  #card;
  #isLeaving = false;
  /** Someone with no board has gone to the lobby while a round is on. */
  #isAside = false;
  /** @type {boolean | undefined} */
  #wasHost;
  #givesUpSeat = false;
  #hasArrived = false;
  /** The round on show, and since when the player has been out of it. @type {{ live: LiveRound, hasEnded: boolean, outAt?: number, endedAt?: number } | undefined} */
  #round;
  /** The rounds won by each arrival, which outlast their leaving. @type {Map<number, number>} */
  #wins = new Map();
  #scoreboard;
  #crowd;
  #call;

  /** @param {import("../../ui/types.js").Context} context @param {AbortSignal} signal @param {import("./identity.js").Address & { firstTo?: number }} address */
  constructor(context, signal, address) {
    const table = (this.table = new Table(context, signal));
    const isWatching = () => this.isWatching;
    const { relay, room } = (this.address = address);
    this.context = context;
    this.t = wordsOf(context, ONLINE_TEXT);
    this.secret = secretFor(context.store, address);
    const line = {
      room,
      secret: this.secret,
      writer: newToken(),
      dial: (/** @type {boolean} */ isRetry) => dial(relay, isRetry),
      now: () => performance.now(),
    };
    const client = (this.client = new RoomClient(line, () => this.#update()));
    client.name = nameIn(context.store);
    this.player = new Player(table, { isWatching });
    this.#scoreboard = new Scoreboard(table, { score: () => this.#score, isWatched: isWatching });
    this.#crowd = new Crowd(this);
    this.#call = callerFor(this);
    new Prompts(table);
    table.attach(this);
    table.outlivesReload = true;
    table.onBack = () =>
      table.screen.dismiss ?? (this.#isInside ? () => this.askToLeave(!this.#isLeaving) : undefined);
    // Nothing pauses a round, but the keys are let go. The page may be closing, so the room hears of it now.
    table.pause = table.onAway = () => {
      if (table.loop?.isLive) table.loop.loseFocus();
      client.live?.report(true);
    };
    keepPresent(client, table);
    onAbort(signal, () => {
      if (this.#isInside) noteLeaving(address);
      // Only the player's own word gives up a seat: a page may close the screen and open it again.
      client.sayGoodbye(this.#givesUpSeat);
      client.free();
    });
  }

  get #isInside() {
    return this.#hasArrived && !this.client.link.refusal;
  }

  /** The sides at the table, from left to right: both of a duel, and one of a crowd. @param {LiveRound} live */
  #sidesOf({ side, games }) {
    return games.length > 2 ? [Math.max(0, side)] : side === 1 ? [1, 0] : [0, 1];
  }

  /** @param {{ arrival: number }} person */
  winsOf(person) {
    return memberOf(this, person)?.wins ?? this.#wins.get(person.arrival) ?? 0;
  }

  get #score() {
    const live = this.#round?.live;
    const people = live ? this.#sidesOf(live).map((side) => live.round.sides[side]) : [];
    const names = people.map((person) => nameOf(this, person));
    return { names, wins: people.map((person) => this.winsOf(person)), firstTo: this.client.view.firstTo };
  }

  leave() {
    this.#givesUpSeat = true;
    this.context.navigate.back();
  }

  /** @param {boolean} [isAsking] */
  askToLeave(isAsking = true) {
    const { t } = this;
    if (this.client.live?.isStanding) {
      this.#isLeaving = isAsking;
      return this.#update();
    }
    ask(this.table.screen, {
      title: t("leaveRoom"),
      about: t("leaveRoomAbout"),
      keep: [t("stay")],
      lose: [t("leave"), () => this.leave()],
    });
  }

  /** Takes someone with no board to the lobby, or back to the round. @param {boolean} isAside */
  stepAside(isAside) {
    this.#isAside = isAside;
    this.#update();
  }

  shelveResult() {
    this.#shelved = this.client.view.matches;
    this.#update();
  }

  /** @returns {keyof typeof CARDS} */
  get #dueCard() {
    const { link, view, live } = this.client;
    if (link.refusal) return "refused";
    if (!this.#hasArrived) return "connecting";
    if (!view.isPlaying) return view.matches !== this.#shelved && view.rounds.length > 0 ? "result" : "lobby";
    const isWaiting = view.rounds.at(-1)?.isDecided !== false;
    const lingers = performance.now() - (this.#round?.endedAt ?? -Infinity) < 2 * LINGER_MS;
    return !live || live.isAbandoned || this.#isAside || (isWaiting && !lingers)
      ? "lobby"
      : this.#isLeaving
        ? "leaving"
        : "none";
  }

  /** Brings the screen up to what the client knows. */
  #update() {
    const { live, link, view, me } = this.client;
    if (!this.#hasArrived && link.isOnline && (me || link.seat === WATCHER)) this.#arrive();
    for (const { arrival, wins } of view.members) this.#wins.set(arrival, wins);
    if (!live?.isStanding) this.#isLeaving = false;
    if (live?.isStanding || !view.isPlaying) this.#isAside = false;
    if (this.#wasHost === false && this.client.isHost) this.context.notify(this.t("nowHost"));
    if (this.#hasArrived) this.#wasHost = this.client.isHost;
    const isNew = live && live !== this.#round?.live;
    if (isNew) this.#seat(live);
    if (live?.round.isDecided && this.#round?.hasEnded === false) this.#conclude(this.#round);
    const hasStoodDown = this.#noteOut();
    this.#call();
    if (!this.table.isOnShow) return;
    if (isNew || hasStoodDown || this.#dueCard !== this.#card) this.#show(this.#dueCard);
    if (this.#round && this.table.loop.isLive) this.#annotate(this.#round.live);
    this.listeners.tell();
  }

  #arrive() {
    const { client, context, address } = this;
    const { me, view } = client;
    this.#hasArrived = true;
    if (me) keepSeat(context.store, address, me.seat, this.secret);
    const hasPlayed = view.rounds.some((round) => client.sideIn(round) !== WATCHER);
    if (!view.isPlaying && !hasPlayed) this.#shelved = view.matches;
    // Over a crowd, this stands as a heading.
    const isDuel = view.rounds.at(-1)?.sides.length === 2;
    if (view.isPlaying && isDuel && !hasPlayed && me?.isExpected) context.notify(this.t("nextRoundIsYours"));
    if (address.firstTo) client.setFirstTo(address.firstTo);
    context.navigate.update({ room: address.room, firstTo: undefined });
  }

  /** @param {LiveRound} live */
  #seat(live) {
    const isCrowd = live.games.length > 2;
    const seats = this.#sidesOf(live).map((side, place) => {
      const seat = seatOf(live.games[side], this.#scoreboard.rivals.stageOf(place));
      // A remote board plays what the relay has passed on, and not the page's own time.
      const advance = (/** @type {number} */ time) => {
        if (side === live.side && live.isStanding) seat.advance(time);
        if (place === 0) live.follow();
        return !live.isOver;
      };
      return { ...seat, advance };
    });
    // Only the verdict ends a round.
    this.table.seat(seats, { end: Infinity, playsOnUnwatched: true, clock: live.clock });
    this.#round = { live, hasEnded: false };
    this.isWatching = live.side === WATCHER;
    this.#crowd.show(isCrowd ? live : undefined);
  }

  /** @returns {boolean} whether the player has just become a watcher of the rest of a crowd */
  #noteOut() {
    const round = this.#round;
    if (
      !round ||
      this.isWatching ||
      round.live.isStanding ||
      round.live.isOver ||
      round.live.games.length < 3
    )
      return false;
    return (this.isWatching = performance.now() - (round.outAt ??= performance.now()) > LINGER_MS);
  }

  /** @param {{ live: LiveRound, hasEnded: boolean, endedAt?: number }} round */
  #conclude(round) {
    const { context } = this;
    const { live } = round;
    [round.hasEnded, round.endedAt] = [true, performance.now()];
    context.announce(verdictOf(this));
    if (live.round.winner === live.side) context.sound.cue("win");
    if (live.side !== WATCHER) {
      const boards = boardsOf(this, live.round);
      const replay = boards.map((board) => board.replay).join("~");
      const facts = { date: Date.now(), names: boards.map(({ name }) => name), place: boards[0].place };
      // A reload plays the round's end again.
      gameWith(context.database, replay).then(
        (known) => known || remember(context, boards[0].state, replay, facts),
      );
      this.player.onEnd();
    }
    this.table.arrange();
  }

  /** @param {keyof typeof CARDS} name */
  #show(name) {
    const { table } = this;
    const isLive = name === "none" || name === "leaving";
    this.#card = name;
    table.loop?.stop();
    table.area.hidden = !isLive && (name !== "result" || !this.#round);
    table.setPhase(isLive ? "playing" : name === "result" ? "over" : "menu", CARDS[name]?.(this));
    if (!this.#round || !isLive) return;
    const { live } = this.#round;
    table.own.input = name === "none" && live.isStanding ? this.player.input : undefined;
    table.loop.run(Math.max(0, live.round.startsAt - this.client.link.time));
  }

  /** @param {LiveRound} live */
  #annotate(live) {
    const { t, client, table } = this;
    const { place, reason } = live.round.sides[live.side] ?? {};
    const isDeaf =
      live.isStanding && !this.context.devices.isTouch && !(document.hasFocus() && focusedNear(table.node));
    const news = live.isOver ? verdictOf(this) : client.link.isOnline ? "" : t("reconnecting");
    const role = reason
      ? t("youPlaced", place ?? "")
      : t(client.me?.isExpected ? "nextRoundIsYours" : "watching");
    if (live.games.length > 2) this.#crowd.annotate(news || role);
    else this.#sidesOf(live).forEach((side, at) => this.#scoreboard.note(at, ...noteOn(this, side)));
    if (table.loop.phase !== "running") return;
    const hasLost = live.side !== WATCHER && (reason || table.own.read().over);
    table.stage.setBanner(news || (hasLost ? t("toppedOut") : isDeaf ? t("clickHere") : ""));
  }

  /** @param {import("../../game/table.js").Layout} layout */
  arrange({ tools }) {
    if (this.isWatching)
      tools.push({ name: "list", label: this.t("lobby"), action: () => this.stepAside(true) });
    else tools.push({ name: "close", label: this.t("leave"), action: () => this.askToLeave() });
  }

  onPause() {
    this.askToLeave();
  }

  onShow() {
    if (this.#card === this.#dueCard && !this.client.view.isPlaying) return;
    this.#card = undefined;
    this.#update();
  }

  onHide() {
    this.table.loop?.stop();
  }

  /** With no board of their own, a watcher's keys reach no game. @param {KeyboardEvent} event */
  onKey(event) {
    if (this.table.own?.input || event.code !== "Escape" || event.repeat) return;
    event.preventDefault();
    this.stepAside(true);
  }
}
