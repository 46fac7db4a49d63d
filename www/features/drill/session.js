// A drill being played: try, see the answer, go again.
import { h } from "../../base/dom.js";
import { within } from "../../base/lifetime.js";
import { formatTime } from "../../base/text.js";
import { commandFor, isShortcut } from "../../controls/keyboard.js";
import { createFrame } from "../../engine/index.js";
import { CATALOGUE, OPENERS, keyOf, termsOf } from "../../play/drills.js";
import { sceneOf } from "../../play/modes.js";
import { changeProgress, progressIn } from "../../store/drills.js";
import { keyFor } from "../../ui/command-text.js";
import { frameOf } from "../../ui/diagram/frame.js";
import { Diagram } from "../../ui/diagram/index.js";
import { boardText } from "../../ui/drills/fields.js";
import { describeProgress, wording } from "../../ui/drills/text.js";
import { explain } from "../../ui/error-text.js";
import { isOn } from "../../ui/figure/options.js";
import { wordsOf } from "../../ui/text.js";
import { button } from "../../ui/widgets.js";
import { boardOf } from "../../view/still.js";
import { paintOn } from "./brush.js";
import { contentOf } from "./content.js";
import { hasOwnKicks } from "./dealer.js";
import { dealFor, keptOf, mayFlip, shapeKey } from "./dealt.js";
import { termsCard } from "./menu.js";
import { PressedSeat } from "./pressure.js";
import { DRILL_TEXT } from "./text.js";

/** @import { Drill } from "../../play/drills.js" */
/** @import { Context } from "../../ui/types.js" */
/** @import { Dealt } from "./dealt.js" */

/** So many wins in a row raise the level, and so many with one shape leave it no outline. */
const WINS_A_LEVEL = 3;
const WINS_TO_LEARN = 6;

export class Session extends Diagram {
  t = wordsOf(this.context, DRILL_TEXT);
  /** Only the first try at a queue counts. */
  #isCounted = false;
  #isDealing = false;
  /** @type {boolean | undefined} */
  #isPossible;
  /** @type {{ life: AbortController, rows: string[] } | undefined} */
  #painting;
  #dealer;
  #dealt;

  /** @param {Context} context @param {AbortSignal} signal @param {import("./dealer.js").Dealer} dealer @param {Dealt} dealt */
  constructor(context, signal, dealer, dealt) {
    super(context, signal, dealt.content);
    this.#dealer = dealer;
    this.#dealt = dealt;
    this.node.classList.add("drill");
  }

  get drill() {
    return this.#dealt.drill;
  }

  get round() {
    return this.#dealt.round;
  }

  get board() {
    return this.round.boards[this.#dealt.index];
  }

  get title() {
    const { id, name } = this.drill;
    return name?.slice(0, 60) ?? (id ? wording(this.context, CATALOGUE[id].name) : this.t("ownDrill"));
  }

  get hasFlips() {
    return mayFlip(this.context, this.drill);
  }

  /** Going again is the point. */
  get isWorthGuarding() {
    return false;
  }

  get progress() {
    return {
      ...super.progress,
      kind: "drill",
      // The terms can have changed since the screen opened.
      route: { name: "drill", params: this.#dealt.given },
      more: { ...keptOf(this.#dealt), isCounted: this.#isCounted },
    };
  }

  get #hasGoal() {
    return Boolean(this.#dealt.content.options.goal);
  }

  /** @param {Drill} [given] @returns {Promise<boolean>} whether it could be dealt */
  async dealAnother(given = this.#dealt.given) {
    if (this.#isDealing) return false;
    this.#giveUp();
    this.#isDealing = true;
    try {
      const dealt = await dealFor(this.context, this.#dealer, given);
      if (!this.isOnShow) return false;
      this.play.stop();
      this.#stopPainting();
      [this.#dealt, this.#isCounted] = [dealt, false];
      this.load(dealt.content);
      return true;
    } catch (error) {
      if (!this.signal.aborted) this.context.notify(explain(this.context, error));
      return false;
    } finally {
      this.#isDealing = false;
    }
  }

  /** @param {Drill} changes @param {Drill} [base] */
  async change(changes, base = this.#dealt.given) {
    const [before, given] = [this.#dealt.given, termsOf({ ...base, ...changes })];
    const cleared = Object.fromEntries(Object.keys(before).map((name) => [name, undefined]));
    if (await this.dealAnother(given)) this.context.navigate.update({ ...cleared, ...given });
  }

  /** Plays the same bag for another of the shapes that fit it. @param {number} index */
  async #choose(index) {
    const { drill, round } = this;
    const content = await contentOf(drill, round, index);
    if (round !== this.round || !this.isOnShow) return;
    this.#giveUp();
    Object.assign(this.#dealt, { index, content });
    this.load(content);
  }

  paint() {
    const life = within(this.signal);
    const painting = (this.#painting = { life, rows: this.board });
    paintOn(this.stage, this.board, life.signal, (rows) => {
      painting.rows = rows;
      this.dress();
    });
    this.node.classList.add("painting");
    this.setPhase("still");
  }

  #stopPainting() {
    this.#painting?.life.abort();
    this.#painting = undefined;
    this.node.classList.remove("painting");
  }

  #finishPainting() {
    const { drill, round } = this;
    const own = { id: "", generator: "", level: "", name: this.title, goal: round.goal ?? drill.goal };
    this.change({ ...own, board: boardText(this.#painting?.rows ?? []) }, drill);
  }

  /** @param {boolean} isWon */
  #count(isWon) {
    if (this.#isCounted || !this.#hasGoal) return;
    this.#isCounted = true;
    this.keeper.save();
    const { database } = this.context;
    const { given, drill, round } = this.#dealt;
    const wins = Number(isWon);
    changeProgress(database, keyOf(given), (before) => {
      const streak = (before.streak + 1) * wins;
      const rises =
        isWon && !drill.level && streak % WINS_A_LEVEL === 0 && before.level < (round.topLevel ?? 0);
      return {
        tries: before.tries + 1,
        wins: before.wins + wins,
        streak,
        best: Math.max(before.best, streak),
        level: before.level + Number(rises),
      };
    });
    // A miss brings some of the outline back.
    if (drill.goal === "build")
      changeProgress(database, shapeKey(this.board), (shape) => ({
        tries: shape.tries + 1,
        wins: isWon ? Math.min(WINS_TO_LEARN, shape.wins + 1) : Math.max(0, shape.wins - 2),
      }));
  }

  /** A combo, or else the time survived. */
  #noteBest() {
    const { time, combo } = this.seat.game.state();
    const mark = this.drill.goal === "combo" ? combo : Number(this.drill.attack) > 0 ? time : 0;
    const [{ database }, key] = [this.context, keyOf(this.#dealt.given)];
    if (!this.#hasGoal && mark > progressIn(database, key).best)
      changeProgress(database, key, () => ({ best: mark }));
  }

  #giveUp() {
    if (this.seat.read().pieces > 0) this.#count(false);
  }

  /** @param {number} [countdown] */
  restart(countdown) {
    this.#stopPainting();
    this.#isPossible = undefined;
    super.restart(countdown);
  }

  askToRestart() {
    this.#giveUp();
    super.askToRestart();
  }

  #showAnswer() {
    if (this.#dealt.content.pages.length === 0)
      return this.#hasGoal ? this.context.notify(this.t("noAnswer")) : this.hint();
    this.#count(false);
    this.showSolution();
  }

  async hint() {
    this.#count(false);
    await super.hint();
  }

  conclude() {
    this.#count(this.seat.game.state().end === "goal");
    super.conclude();
  }

  showStopped() {
    super.showStopped();
    if (this.seat.read().pieces > 0) this.#checkPossible();
  }

  /** @param {import("../../engine/types.js").GameEvent} event */
  onEvent(event) {
    super.onEvent(event);
    if (event.type !== "lock") return;
    this.#noteBest();
    this.#checkPossible();
  }

  /** @param {"undo" | "redo"} way */
  rewind(way) {
    super.rewind(way);
    this.#checkPossible();
  }

  async #checkPossible() {
    const { pieces, hold, current, goal, over } = this.seat.game.state();
    if (goal !== "perfect-clear" || over) return;
    const { signal } = this.turn;
    const { options } = this.#dealt.content;
    const dealt = pieces + 1 + Number(Boolean(hold)) - Number(typeof options.hold === "string");
    const queue = `${hold ?? ""}${current}${this.round.queue.slice(dealt)}`;
    const isPossible = await this.#dealer
      .canClear(
        boardOf(this.seat.read()),
        queue,
        options.hold !== false,
        this.hasFlips,
        hasOwnKicks(this.drill),
      )
      .catch(() => undefined);
    if (signal.aborted) return;
    this.#isPossible = isPossible;
    if (isPossible === false) this.#count(false);
    this.dress();
  }

  /** @param {import("../../ui/game/sitting.js").Position} [position] */
  deal(position) {
    this.#isCounted ||= Boolean(position?.more?.isCounted);
    return super.deal(position).map((seat) => new PressedSeat(seat, this.round.attacks));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { code } = event;
    const choice =
      /^Digit/.test(code) && this.round.answers.length > 1 && this.round.answers[Number(code[5]) - 1];
    const action = choice
      ? () => this.#choose(choice.index)
      : { KeyN: () => this.dealAnother(), KeyV: () => this.#showAnswer() }[code];
    // The player's own bindings come first.
    if (!action || this.screen.menu || this.#painting || isShortcut(event) || commandFor(this.keys, code))
      return super.onKey(event);
    event.preventDefault();
    if (!event.repeat) action();
  }

  dress() {
    const { wins } = progressIn(this.context.database, shapeKey(this.board));
    this.node.style.setProperty("--outlines", String(this.#isCounted ? 1 : 1 - wins / WINS_TO_LEARN));
    this.node.classList.toggle("tall", (this.#dealt.content.rows ?? this.board.length) > 10);
    super.dress();
    if (!this.#painting) return;
    const frame = frameOf(createFrame(), { board: this.#painting.rows });
    this.stage.show(
      { ...sceneOf(this.context, this.rules, frame), rows: Math.max(10, this.board.length + 4), bare: true },
      () => frame,
    );
  }

  /** The shapes that this bag can build. */
  #chips() {
    const { t, drill, round } = this;
    const sources = (drill.board ?? "").split(";");
    return round.answers.map(({ index }) => {
      const [place, isMirrored] = isOn(drill.mirror) ? [index >> 1, index % 2] : [index, 0];
      const opener = Object.values(OPENERS).find(({ board }) => board === sources[place]);
      const name = opener ? wording(this.context, opener.name) : t("shape", place + 1);
      const attributes = {
        "aria-pressed": index === this.#dealt.index,
        "aria-label": isMirrored ? t("mirrored", name) : name,
        tabindex: -1,
      };
      return button(isMirrored ? `${name} ⇄` : name, () => (this.focus(), this.#choose(index)), attributes);
    });
  }

  /** @type {Diagram["showPanel"]} */
  showPanel(words, choices, end) {
    const { t, context, drill } = this;
    if (this.#painting) {
      const main = { label: t("done"), action: () => this.#finishPainting() };
      return super.showPanel(
        { heading: t("paint"), comment: t("paintAbout"), note: "", playing: false },
        { main, back: { label: t("cancel"), picture: "left", action: () => this.restart() } },
      );
    }
    if (end === "astray") this.#count(false);
    const { playing } = words;
    const { time, combo, pieces } = this.seat.game.state();
    const [isPaging, isSolved, isCombo] = [
      Boolean(choices.following),
      end === "goal",
      drill.goal === "combo",
    ];
    const next = { label: t(isSolved ? "onward" : "deal"), action: () => this.dealAnother() };
    const retry = { label: t("retry"), action: () => this.askToRestart() };
    const aim = isCombo ? t("combo", combo) : this.#hasGoal ? words.heading : this.title;
    const ending = isCombo
      ? t("comboOver", Math.max(0, pieces - 2))
      : this.#hasGoal
        ? words.heading
        : t("lasted", formatTime(time, 0));
    const outlook =
      this.#isPossible === undefined
        ? ""
        : h("b", this.#isPossible ? "" : "lost", t(this.#isPossible ? "possible" : "impossible"));
    const chips =
      drill.goal === "build" &&
      this.round.boards.length > 1 &&
      h("span", "chips", t("fits"), ...this.#chips());
    const level = this.#dealt.level ? t("atLevel", this.#dealt.level) : "";
    const record = describeProgress(t, drill, progressIn(context.database, keyOf(this.#dealt.given)));
    const keys = context.devices.isTouch ? "" : t("keys", keyFor(context, "restart") ?? "");
    super.showPanel(
      {
        ...words,
        heading: end ? ending : aim,
        comment: (!end && (words.comment || outlook || chips)) || keys,
        note: isPaging
          ? words.note
          : [this.#hasGoal && this.title, level, record].filter(Boolean).join(" · "),
      },
      {
        ...choices,
        undo: !isSolved && (playing || Boolean(end)) && choices.undo,
        retry: (playing || isSolved) && { ...retry, picture: "again" },
        main: isSolved ? next : isPaging ? retry : choices.main,
        hint: !isPaging &&
          !isSolved && {
            label: t(this.#hasGoal || isCombo ? "answer" : "hint"),
            picture: "hint",
            action: () => this.#showAnswer(),
          },
        solution: undefined,
        next: !isSolved && { ...next, picture: "onward" },
        more: !playing &&
          !isPaging && {
            label: t("more"),
            picture: "list",
            action: () => this.setPhase("paused", () => termsCard(this)),
          },
      },
    );
  }
}
