// A room on the screen: its cards, and the two boards.
import { focusedNear } from "../../base/dom.js";
import { Listeners, onAbort, within } from "../../base/lifetime.js";
import { Player } from "../../game/player.js";
import { Scoreboard } from "../../game/scoreboard.js";
import { Table } from "../../game/table.js";
import { gameWith, remember } from "../../play/history.js";
import { seatOf } from "../../play/seat.js";
import { wordsOf } from "../../ui/text.js";
import { connectingCard, leavingCard, refusalCard } from "./cards.js";
import { keepSeat, nameIn, secretFor } from "./identity.js";
import { WATCHER } from "./link.js";
import { lobbyCard } from "./lobby.js";
import { Prompts } from "./prompts.js";
import { seatButton } from "./readiness.js";
import { dial, newToken } from "./relay.js";
import { endOf, resultCard } from "./result.js";
import { matchNames, noteOn, verdictOf } from "./status.js";
import { ONLINE_TEXT } from "./text.js";
import { RoomClient } from "./client.js";

/** @import { LiveRound } from "./live-round.js" */

const STEP_MS = 50;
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
  /** A match whose result has been put away. @type {import("./room.js").Match | undefined} */
  shelved;
  /** @type {keyof typeof CARDS | undefined} */
  #card;
  #isLeaving = false;
  #hasArrived = false;
  #watching = new AbortController();
  /** The round on show. @type {{ live: LiveRound, hasEnded: boolean } | undefined} */
  #round;
  #scoreboard;

  /** @param {import("../../ui/types.js").Context} context @param {AbortSignal} signal @param {import("./identity.js").Address & { firstTo?: number }} address */
  constructor(context, signal, address) {
    const table = (this.table = new Table(context, signal));
    const isWatching = () => this.#round?.live.seat === WATCHER;
    this.context = context;
    this.t = wordsOf(context, ONLINE_TEXT);
    this.player = new Player(table, { isWatching });
    this.#scoreboard = new Scoreboard(table, { score: () => this.#score, isWatched: isWatching });
    new Prompts(table);
    table.attach(this);
    table.outlivesReload = true;
    table.onBack = () => (this.#isFighting ? () => this.askToLeave(!this.#isLeaving) : undefined);
    // Nothing pauses a match, but the keys are let go. The page may be closing, so the room hears of it now.
    table.pause = table.onAway = () => {
      if (table.loop?.isLive) table.loop.loseFocus();
      this.client.live?.report(performance.now(), true);
    };
    const { relay, room } = (this.address = address);
    this.secret = secretFor(address);
    const line = {
      room,
      secret: this.secret,
      writer: newToken(),
      dial: () => dial(relay),
      now: () => performance.now(),
    };
    this.client = new RoomClient(line, () => this.update());
    this.client.name = nameIn(context.store);
    const timer = setInterval(() => this.client.step(), STEP_MS);
    onAbort(signal, () => {
      clearInterval(timer);
      // Only the player's own word gives up a match: a page may close the screen and open it again.
      this.client.end(this.#isLeaving || !this.client.room.isPlaying);
    });
    this.client.step();
  }

  /** The seats of the match on show, from left to right. */
  get sides() {
    return this.client.live?.seat === 1 ? [1, 0] : [0, 1];
  }

  get #isFighting() {
    return this.client.room.isPlaying && this.client.isInMatch && !this.client.link.refusal;
  }

  get #score() {
    const { wins = [], firstTo = 0 } = this.client.room.match ?? {};
    return { names: matchNames(this), wins: this.sides.map((side) => wins[side]), firstTo };
  }

  /** @param {boolean} [isAsking] */
  askToLeave(isAsking = true) {
    if (!this.#isFighting) return this.context.navigate.back();
    this.#isLeaving = isAsking;
    this.update();
  }

  /** @returns {keyof typeof CARDS} */
  get #dueCard() {
    const { link, room, isInMatch } = this.client;
    if (link.refusal) return "refused";
    if (link.seat === undefined) return "connecting";
    if (room.isPlaying) return this.#isLeaving ? "leaving" : "none";
    return room.match !== this.shelved && (isInMatch || link.seat === WATCHER) ? "result" : "lobby";
  }

  /** Brings the screen up to what the client knows. */
  update() {
    const { live, link } = this.client;
    if (!this.#hasArrived && link.seat !== undefined) this.#arrive(link.seat);
    if (!this.#isFighting) this.#isLeaving = false;
    const isNew = live && live !== this.#round?.live;
    if (isNew) this.#seat(live);
    if (live?.isOver && this.#round?.hasEnded === false) this.#conclude(this.#round);
    if (!this.table.isOnShow) return;
    if (isNew || this.#dueCard !== this.#card) this.#show(this.#dueCard);
    if (this.#round && this.table.loop.isLive) this.#annotate(this.#round.live);
    this.listeners.tell();
  }

  /** @param {number} seat */
  #arrive(seat) {
    const { room, firstTo } = this.address;
    this.#hasArrived = true;
    if (seat !== WATCHER) keepSeat(this.context.store, this.address, seat, this.secret);
    else if (this.client.room.isPlaying) this.context.notify(this.t("watching"));
    if (firstTo) this.client.setFirstTo(firstTo);
    this.context.navigate.update({ room, firstTo: undefined });
  }

  /** @param {LiveRound} live */
  #seat(live) {
    const seats = this.sides.map((side, place) => {
      const seat = seatOf(live.games[side], this.#scoreboard.rivals.stageOf(place));
      // A remote board plays what the relay has passed on, and not the page's own time.
      return side === live.seat ? seat : { ...seat, advance: () => (live.follow(), !live.isOver) };
    });
    // Only the verdict ends a round.
    this.table.seat(seats, { end: Infinity, playsOnUnwatched: true, clock: live.clock });
    this.#round = { live, hasEnded: live.isOver };
    if (live.seat !== WATCHER && !this.table.isOnShow && !live.isOver) this.context.notify(this.t("begun"));
  }

  /** @param {{ live: LiveRound, hasEnded: boolean }} round */
  #conclude(round) {
    const { live } = round;
    round.hasEnded = true;
    this.context.announce(verdictOf(this));
    if (live.round.verdict?.winner === live.seat) this.context.sound.cue("win");
    if (live.seat !== WATCHER) {
      const { state, replay } = endOf(live.round, this.sides);
      // A reload plays the round's end again.
      gameWith(this.context.database, replay).then((known) => known || remember(this.context, state, replay));
      this.player.onEnd();
    }
    this.table.arrange();
  }

  /** @param {keyof typeof CARDS} name */
  #show(name) {
    const card = CARDS[name];
    const isLive = name === "none" || name === "leaving";
    this.#card = name;
    this.table.loop?.stop();
    this.table.area.hidden = !isLive && name !== "result";
    this.table.setPhase(isLive ? "playing" : name === "result" ? "over" : "menu", card?.(this));
    this.#watching.abort();
    if (!this.#round || !isLive) return;
    const { live } = this.#round;
    if (live.seat === WATCHER) this.#offerSeat();
    this.table.own.input = name === "none" && live.seat !== WATCHER ? this.player.input : undefined;
    this.table.loop.run(Math.max(0, live.round.startsAt - this.client.link.time));
  }

  /** A player who closed their tab comes back as a watcher, with seconds to spare. */
  #offerSeat() {
    const { signal } = (this.#watching = within(this.table.signal));
    const offer = seatButton(this, signal);
    this.table.node.append(offer);
    onAbort(signal, () => offer.remove());
  }

  /** @param {LiveRound} live */
  #annotate(live) {
    const { t, client } = this;
    this.sides.forEach((side, place) => this.#scoreboard.note(place, ...noteOn(this, side)));
    if (this.table.loop.phase !== "running") return;
    const isDeaf =
      live.seat !== WATCHER &&
      !this.context.devices.isTouch &&
      !(document.hasFocus() && focusedNear(this.table.node));
    const hasLost = this.table.own.read().over && live.seat !== WATCHER;
    const banner = live.isOver
      ? verdictOf(this)
      : !client.link.isOnline
        ? t("reconnecting")
        : hasLost
          ? t("toppedOut")
          : isDeaf
            ? t("clickHere")
            : "";
    this.table.stage.setBanner(banner);
  }

  /** @param {import("../../game/table.js").Layout} layout */
  arrange({ tools }) {
    tools.push({ name: "close", label: this.t("leave"), action: () => this.askToLeave() });
  }

  onPause() {
    this.askToLeave();
  }

  onShow() {
    if (this.#card === this.#dueCard && !this.client.room.isPlaying) return;
    this.#card = undefined;
    this.update();
  }

  onHide() {
    this.table.loop?.stop();
    // A match must not begin behind another screen.
    if (this.client.room.players[this.client.seat]?.isReady) this.client.setReady(false);
  }

  /** A watcher leaves with no question. @param {KeyboardEvent} event */
  onKey(event) {
    if (this.#isFighting || event.code !== "Escape") return;
    event.preventDefault();
    this.context.navigate.back();
  }
}
