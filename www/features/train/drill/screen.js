import { h } from "../../../base/dom.js";
import { formatTime } from "../../../base/text.js";
import { commandFor, isShortcut } from "../../../controls/keyboard.js";
import { createFrame, readFrame } from "../../../engine/index.js";
import { outlineStrength } from "../../../engine/training.js";
import { Crop } from "../../../exercise/crop.js";
import { describeGoal } from "../../../exercise/instructions.js";
import { ExerciseScreen } from "../../../exercise/screen.js";
import { isOn } from "../../../figure/options.js";
import { COUNTDOWN_MS } from "../../../play/modes.js";
import { keyFor } from "../../../ui/command-text.js";
import { explainField } from "../../../ui/error-text.js";
import { wordsOf } from "../../../ui/text.js";
import { button } from "../../../ui/widgets.js";
import { boardOf } from "../../../view/position.js";
import { movesOf } from "../dealer.js";
import { CATALOGUE, OPENERS, keyOf, termsOf, textOf } from "../drills.js";
import { branchKey, ownDrills, progressIn, shapeKey } from "../stored.js";
import { describeProgress, wording } from "../text.js";
import { describeBranch } from "./branches.js";
import { termsCard } from "./menu.js";
import { piecesLeft } from "./opener.js";
import { DRILL_TEXT } from "./text.js";

/** @import { Drill } from "../drills.js" */
/** @import { Dealt, DrillSource } from "./source.js" */

const FLAWS = /** @type {const} */ (["holes", "rough", "high", "unspun"]);
const BAG = 7;

/** A drill being played: try, see the answer, go again. */
export class DrillScreen {
  #isDealing = false;
  /** @type {{ from: number, count: number } | undefined} */
  #set;
  #source;
  #screen;

  /** @param {import("../../../ui/types.js").Context} context @param {AbortSignal} signal @param {DrillSource} source @param {Dealt} dealt @param {import("../../../ui/types.js").Params} params */
  constructor(context, signal, source, dealt, params) {
    this.context = context;
    this.t = wordsOf(context, DRILL_TEXT);
    this.dealt = dealt;
    /** The saved drill that this began as, which saving it again replaces. @type {{ text: string } | undefined} */
    this.original =
      params.original ??
      (ownDrills(context.database).includes(textOf(dealt.given)) ? { text: textOf(dealt.given) } : undefined);
    this.#set = params.set;
    this.#source = source;
    this.#screen = new ExerciseScreen(context, signal, {
      name: "drill",
      params,
      task: dealt.task,
      mayFlip: () => movesOf(context, this.dealt.drill).flips,
      progress: () => {
        // The terms can have changed since the screen opened.
        const { given, round, index, level } = this.dealt;
        return { kind: "drill", route: { name: "drill", params: given }, more: { round, index, level } };
      },
      words: () => this.#words(),
      choices: () => ({
        next:
          this.#set && this.#tried >= this.#set.count
            ? { label: this.t("done"), action: () => context.navigate.back() }
            : { label: this.t("deal"), onward: this.t("onward"), action: () => this.dealAnother() },
        sequel: Boolean(this.#branch) &&
          context.navigate.has("versus") && { label: this.t("playOn"), action: () => this.#playOn() },
        more: { label: this.t("more"), action: () => this.table.screen.ask(termsCard(this)) },
      }),
    });
    const { table, exercise } = this.#screen;
    this.table = table;
    table.node.classList.add("drill");
    table.attach(this);
    new Crop(table, exercise, () => ({ rows: this.#rows, hasQueue: true }));
  }

  open() {
    return this.#screen.open();
  }

  get board() {
    return this.dealt.round.boards[this.dealt.index];
  }

  get title() {
    const { id, name } = this.dealt.drill;
    return name?.slice(0, 60) ?? (id ? wording(this.context, CATALOGUE[id].name) : this.t("ownDrill"));
  }

  get #branch() {
    return this.dealt.round.branches?.[this.dealt.index];
  }

  /** The tries so far, of a routine's set. */
  get #tried() {
    return progressIn(this.context.database, keyOf(this.dealt.given)).tries - (this.#set?.from ?? 0);
  }

  /** Whether several shapes are on offer. A whole opener follows the player's pieces once they have begun. */
  get #hasChoice() {
    const { drill, round } = this.dealt;
    const isOpen = !round.branches || (drill.id === "openers" && this.#screen.exercise.placed === 0);
    return drill.goal === "build" && round.boards.length > 1 && isOpen;
  }

  /** Against the computer, from the board that the opener has left. */
  #playOn() {
    const [{ game }, { navigate, settings }] = [this.#screen.exercise, this.context];
    const { hold, queue } = piecesLeft(game, this.dealt.round.queue);
    const start = { board: boardOf(readFrame(game, createFrame())), hold: hold ?? true, queue };
    const terms = settings.values.opponent === "person" ? { opponent: "adaptive" } : {};
    navigate.go("versus", {
      start,
      terms,
      rules: this.dealt.drill.rules?.toLowerCase(),
      isNew: true,
      countdown: COUNTDOWN_MS,
    });
  }

  /** With no end to reach, the whole well is in play. */
  get #rows() {
    return this.dealt.hasGoal || this.dealt.drill.goal ? undefined : 22;
  }

  /** @param {Drill} [changes] to its terms */
  async dealAnother(changes) {
    if (this.#isDealing) return;
    const before = this.dealt.given;
    const given = changes ? termsOf({ ...before, ...changes }) : before;
    this.#screen.exercise.giveUp();
    if (!changes && this.#set && this.#tried >= this.#set.count) return this.context.navigate.back();
    this.#isDealing = true;
    try {
      const dealt = await this.#source.deal(given);
      if (!this.table.isOnShow || this.table.signal.aborted) return;
      this.dealt = dealt;
      this.#screen.next(dealt.task);
      const cleared = Object.fromEntries(Object.keys(before).map((name) => [name, undefined]));
      if (changes) this.context.navigate.update({ ...cleared, ...given, original: this.original });
    } catch (error) {
      if (!this.table.signal.aborted) this.context.notify(explainField(this.context, error));
    } finally {
      this.#isDealing = false;
    }
  }

  /** Plays the same bag for another of the shapes that fit it. @param {number} index */
  async #choose(index) {
    const dealt = await this.#source.dealAgain(this.dealt.given, { ...this.dealt, index }).catch(() => {});
    if (dealt?.round !== this.dealt.round || !this.table.isOnShow) return;
    this.dealt = dealt;
    this.#screen.retry(undefined, dealt.task);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { answers } = this.dealt.round;
    const answer = /^Digit/.test(event.code) && this.#hasChoice && answers[Number(event.code[5]) - 1];
    if (!answer || isShortcut(event) || commandFor(this.#screen.player.keys, event.code)) return;
    event.preventDefault();
    if (!event.repeat) this.#choose(answer.index);
  }

  arrange() {
    const branch = this.#screen.exercise.placed >= BAG - 1 && this.#branch;
    const { wins } = progressIn(this.context.database, branch ? branchKey(branch) : shapeKey(this.board));
    const { style, classList } = this.table.node;
    style.setProperty("--outlines", `${this.#screen.exercise.isCounted ? 100 : outlineStrength(wins)}%`);
    classList.toggle("tall", (this.#rows ?? this.board.length) > 10);
  }

  /** The shapes that this bag can build. */
  #chips() {
    const { t, dealt } = this;
    const sources = (dealt.drill.board ?? "").split(";");
    const chips = dealt.round.answers.map(({ index }) => {
      const branch = dealt.round.branches?.[index];
      const [place, isOdd] = isOn(dealt.drill.mirror) ? [index >> 1, index % 2] : [index, 0];
      const isMirrored = branch?.isMirrored ?? isOdd;
      const opener = branch
        ? OPENERS[branch.opener]
        : Object.values(OPENERS).find(({ board }) => board === sources[place]);
      const name = opener ? wording(this.context, opener.name) : t("shape", place + 1);
      return button(isMirrored ? `${name} ⇄` : name, () => (this.table.focus(), this.#choose(index)), {
        "aria-pressed": index === dealt.index,
        "aria-label": isMirrored ? t("mirrored", name) : name,
        tabindex: -1,
      });
    });
    return h("span", "chips", t("fits"), ...chips);
  }

  /** @returns {import("../../../exercise/caption.js").Words} */
  #words() {
    const { t, context, title } = this;
    const { given, drill, round, level, hasGoal } = this.dealt;
    const { game, verdict, canPlay } = this.#screen.exercise;
    const { time, combo, pieces, goal } = game.state();
    const isCombo = drill.goal === "combo";
    const ending = isCombo ? t("comboOver", Math.max(0, pieces - 2)) : t("lasted", formatTime(time, 0));
    const { reason } = verdict;
    const outlook =
      (reason === "possible" || reason === "impossible") &&
      h("b", reason === "possible" ? "" : "lost", t(reason));
    const chips = this.#hasChoice && this.#chips();
    const [branch, flaw] = [this.#branch, FLAWS.find((name) => name === reason)];
    const about = round.mined && CATALOGUE[round.mined.theme]?.about;
    const advice = branch
      ? describeBranch(context, branch)
      : round.mined?.isOwn
        ? t("ownGame")
        : about && wording(context, about);
    const aim = branch ? t(branch.endsClear ? "toClear" : "toSpins") : goal && describeGoal(context, goal);
    const count =
      this.#set &&
      `${Math.min(this.#tried + Number(!this.#screen.exercise.isCounted), this.#set.count)} / ${this.#set.count}`;
    const progress = progressIn(context.database, keyOf(given));
    const rating = progress.rating && t("rating", Math.round(progress.rating[0]));
    const record = this.#set ? rating : describeProgress(t, drill, progress);
    const opener = branch && !chips && wording(context, OPENERS[branch.opener].name);
    const name = opener && branch.isMirrored ? t("mirrored", opener) : opener || title;
    return {
      name: isCombo || aim ? name : undefined,
      aim: isCombo ? t("combo", combo) : aim || title,
      verdict: flaw ? t(flaw) : canPlay || hasGoal ? undefined : ending,
      comment:
        (canPlay && (outlook || chips || advice)) ||
        (verdict.outcome === "failed" && goal && !flaw && t("missed", describeGoal(context, goal))) ||
        (context.devices.isTouch ? "" : t("keys", keyFor(context, "restart") ?? "")),
      note: [count, level && t("atLevel", level), record].filter(Boolean).join(" · "),
      answer: t("answer"),
    };
  }
}
