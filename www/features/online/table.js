// A room on the screen: its cards, and the two boards.
import { fill, focusedNear } from "../../base/dom.js";
import { icon } from "../../base/icons.js";
import { Listeners, onAbort, within } from "../../base/lifetime.js";
import { Hands } from "../../play/hands.js";
import { gameWith, remember } from "../../play/history.js";
import { handlingOf } from "../../play/modes.js";
import { Play } from "../../play/play.js";
import { RULE_SETS, bindingsOf, ruleSetNamed } from "../../play/rule-sets.js";
import { Seat } from "../../play/seat.js";
import { Arena } from "../../ui/game/arena.js";
import { Feedback } from "../../ui/game/feedback.js";
import { Fight } from "../../ui/game/fight.js";
import { wordsOf } from "../../ui/text.js";
import { touchControlsFor } from "../../ui/touch/on-demand.js";
import { button } from "../../ui/widgets.js";
import { connectingCard, leavingCard, refusalCard } from "./cards.js";
import { keepSeat, nameIn, secretFor } from "./identity.js";
import { WATCHER } from "./link.js";
import { lobbyCard } from "./lobby.js";
import { seatButton } from "./readiness.js";
import { dial, newToken } from "./relay.js";
import { endOf, resultCard } from "./result.js";
import { matchNames, noteOn, verdictOf } from "./status.js";
import { ONLINE_TEXT } from "./text.js";
import { Visit } from "./visit.js";

/** @import { Duel } from "./duel.js" */

const STEP_MS = 50;
const CARDS = {
  connecting: connectingCard,
  refused: refusalCard,
  lobby: lobbyCard,
  result: resultCard,
  leaving: leavingCard,
  none: undefined,
};

/** A board that plays what the relay has passed on, and not the page's own time. */
class RemoteSeat extends Seat {
  /** @param {Duel} duel @param {number} side @param {import("../../view/stage.js").Stage} stage */
  constructor(duel, side, stage) {
    super(duel.games[side], stage);
    this.duel = duel;
  }

  advance() {
    this.duel.follow();
    return !this.duel.isOver;
  }
}

export class Table extends Arena {
  outlivesReload = true;
  rules = RULE_SETS.modern;
  t = wordsOf(this.context, ONLINE_TEXT);
  /** Told at each step, so that a card can change without being built again under the player's fingers. @type {Listeners<[]>} */
  listeners = new Listeners();
  /** A match whose result has been put away. @type {import("./room.js").Match | undefined} */
  shelved;
  /** @type {keyof typeof CARDS | undefined} */
  #card;
  #isLeaving = false;
  #hasArrived = false;
  #watching = new AbortController();
  /** The round on show. @type {{ duel: Duel, play: Play, hasEnded: boolean } | undefined} */
  #round;
  #fight = new Fight(this);
  #feedback = new Feedback(this.context);
  #touch = touchControlsFor(this);
  #hands = new Hands({
    handling: () => handlingOf(this.context.settings.values),
    hasFlips: () => this.context.settings.values.flips,
    bind: (hands, signal) => {
      const { devices, settings } = this.context;
      devices.bindKeys(this.keys, hands, signal);
      devices.withPads(signal, (pads) =>
        pads.bind(bindingsOf(this.rules, "pad", settings.values), hands, signal),
      );
      this.#touch?.bind(hands, signal);
    },
  });

  /** @param {import("../../ui/types.js").Context} context @param {AbortSignal} signal @param {import("./identity.js").Address & { firstTo?: number }} address */
  constructor(context, signal, address) {
    super(context, signal);
    const { relay, room } = (this.address = address);
    this.secret = secretFor(address);
    const line = {
      room,
      secret: this.secret,
      writer: newToken(),
      dial: () => dial(relay),
      now: () => performance.now(),
    };
    this.visit = new Visit(line, () => this.update());
    this.visit.name = nameIn(context.store);
    const timer = setInterval(() => this.visit.step(), STEP_MS);
    onAbort(signal, () => {
      clearInterval(timer);
      this.#round?.play.stop();
      this.#round?.play.seats[1].game.free();
      // Only the player's own word gives up a match: a page may close the screen and open it again.
      this.visit.end(this.#isLeaving || !this.visit.room.isPlaying);
    });
    this.visit.step();
  }

  get game() {
    return this.#round?.play.seats[0].game;
  }

  get keys() {
    return bindingsOf(this.rules, "keys", this.context.settings.values);
  }

  /** The seats of the match on show, from left to right. */
  get sides() {
    return this.visit.duel?.seat === 1 ? [1, 0] : [0, 1];
  }

  get #isFighting() {
    return this.visit.room.isPlaying && this.visit.isInMatch && !this.visit.link.refusal;
  }

  get dismiss() {
    return this.#isFighting ? () => this.askToLeave(!this.#isLeaving) : undefined;
  }

  /** @param {boolean} [isAsking] */
  askToLeave(isAsking = true) {
    if (!this.#isFighting) return this.context.navigate.back();
    this.#isLeaving = isAsking;
    this.update();
  }

  /** @returns {keyof typeof CARDS} */
  get #dueCard() {
    const { link, room, isInMatch } = this.visit;
    if (link.refusal) return "refused";
    if (link.seat === undefined) return "connecting";
    if (room.isPlaying) return this.#isLeaving ? "leaving" : "none";
    return room.match !== this.shelved && (isInMatch || link.seat === WATCHER) ? "result" : "lobby";
  }

  /** Brings the screen up to what the visit knows. */
  update() {
    const { duel, link } = this.visit;
    if (!this.#hasArrived && link.seat !== undefined) this.#arrive(link.seat);
    if (!this.#isFighting) this.#isLeaving = false;
    const isNew = duel && duel !== this.#round?.duel;
    if (isNew) this.#seat(duel);
    if (duel?.isOver && this.#round?.hasEnded === false) this.#conclude(this.#round);
    if (!this.isOnShow) return;
    if (isNew || this.#dueCard !== this.#card) this.#show(this.#dueCard);
    if (this.#round?.play.isLive) this.#annotate(this.#round);
    this.listeners.tell();
  }

  /** @param {number} seat */
  #arrive(seat) {
    const { room, firstTo } = this.address;
    this.#hasArrived = true;
    if (seat !== WATCHER) keepSeat(this.context.store, this.address, seat, this.secret);
    else if (this.visit.room.isPlaying) this.context.notify(this.t("watching"));
    if (firstTo) this.visit.setFirstTo(firstTo);
    this.context.navigate.update({ room, firstTo: undefined });
  }

  /** @param {Duel} duel */
  #seat(duel) {
    const { context } = this;
    const isPlayer = duel.seat !== WATCHER;
    const stages = [this.stage, this.#fight.stage];
    this.rules = ruleSetNamed(this.visit.room.match?.rules);
    this.#round?.play.stop();
    for (const stage of stages) stage.release();
    const seats = this.sides.map((side, place) =>
      side === duel.seat
        ? new Seat(duel.games[side], stages[place])
        : new RemoteSeat(duel, side, stages[place]),
    );
    const play = new Play(seats, {
      // Only the verdict ends a round.
      end: Infinity,
      playsOnUnwatched: true,
      poll: () => context.devices.pads?.poll(),
      onCount: () => context.sound.cue("count"),
      onRun: () => isPlayer && !duel.isOver && this.#feedback.onRun(play, "versus"),
      onEvent: (event) => {
        if (!isPlayer) return context.sound.handle(event);
        this.#feedback.onEvent(event, seats[0]);
        if (event.type === "lock") this.#hands.release("pull", 0);
      },
      onFrame: () => this.#fight.draw(),
      onPause: () => this.askToLeave(),
    });
    play.clock = duel.clock;
    this.#round = { duel, play, hasEnded: duel.isOver };
    if (isPlayer && !this.isOnShow && !duel.isOver) context.notify(this.t("begun"));
  }

  /** @param {{ duel: Duel, play: Play, hasEnded: boolean }} round */
  #conclude(round) {
    const { duel, play } = round;
    round.hasEnded = true;
    this.context.announce(verdictOf(this));
    if (duel.round.verdict?.winner === duel.seat) this.context.sound.cue("win");
    if (duel.seat !== WATCHER) {
      const { state, replay } = endOf(duel.round, this.sides);
      // A reload plays the round's end again.
      gameWith(this.context.database, replay).then((known) => known || remember(this.context, state, replay));
      this.#feedback.onEnd(play.seats[0].game.state());
    }
    this.dress();
  }

  /** @param {keyof typeof CARDS} name */
  #show(name) {
    const card = CARDS[name];
    const isLive = name === "none" || name === "leaving";
    this.#card = name;
    this.#round?.play.stop();
    this.area.hidden = !isLive && name !== "result";
    this.setPhase(isLive ? "playing" : name === "result" ? "over" : "menu", card?.(this));
    this.#watching.abort();
    if (!this.#round || !isLive) return;
    const { duel, play } = this.#round;
    if (duel.seat === WATCHER) this.#offerSeat();
    play.seats[0].source = name === "none" && duel.seat !== WATCHER ? this.#hands : undefined;
    play.run(Math.max(0, duel.round.startsAt - this.visit.link.time));
  }

  /** A player who closed their tab comes back as a watcher, with seconds to spare. */
  #offerSeat() {
    const { signal } = (this.#watching = within(this.signal));
    const offer = seatButton(this, signal);
    this.node.append(offer);
    onAbort(signal, () => offer.remove());
  }

  /** @param {{ duel: Duel, play: Play }} round */
  #annotate({ duel, play }) {
    const { t, visit } = this;
    this.sides.forEach((side, place) => this.#fight.note(place, ...noteOn(this, side)));
    if (play.phase !== "running") return;
    const isDeaf =
      duel.seat !== WATCHER &&
      !this.context.devices.isTouch &&
      !(document.hasFocus() && focusedNear(this.node));
    const hasLost = play.seats[0].read().over && duel.seat !== WATCHER;
    const banner = duel.isOver
      ? verdictOf(this)
      : !visit.link.isOnline
        ? t("reconnecting")
        : hasLost
          ? t("toppedOut")
          : isDeaf
            ? t("clickHere")
            : "";
    this.stage.setBanner(banner);
  }

  dress() {
    const { match } = this.visit.room;
    if (!this.#round || !match) return;
    const { play, duel } = this.#round;
    const label = this.t("leave");
    if (this.stage.tools.contains(focusedNear(this.node))) this.focus();
    const attributes = { class: "icon", tabindex: -1, "aria-label": label, title: label };
    fill(
      this.stage.tools,
      button(icon("close"), () => this.askToLeave(), attributes),
    );
    const score = {
      names: matchNames(this),
      wins: this.sides.map((side) => match.wins[side]),
      firstTo: match.firstTo,
    };
    this.#touch?.dress(duel.seat !== WATCHER);
    this.stage.show(this.#fight.dress(play.seats, score, duel.seat === WATCHER), play.seats[0].read);
  }

  resume() {
    this.isOnShow = true;
    if (this.#card === this.#dueCard && !this.visit.room.isPlaying) return super.resume();
    this.#card = undefined;
    this.update();
  }

  suspend() {
    this.#round?.play.stop();
    // A match must not begin behind another screen.
    if (this.visit.room.players[this.visit.seat]?.isReady) this.visit.setReady(false);
    super.suspend();
  }

  /** Nothing pauses a match, but the keys are let go. The page may be closing, so the room hears of it now. */
  pause() {
    if (this.#round?.play.isLive) this.#round.play.loseFocus();
    this.visit.duel?.report(performance.now(), true);
  }

  onAway() {
    this.pause();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (this.#card !== "none" || this.#isFighting || event.code !== "Escape") return super.onKey(event);
    event.preventDefault();
    this.context.navigate.back();
  }
}
