import { COUNTDOWN_MS } from "../play/modes.js";
import { wordsOf } from "../ui/text.js";
import { Autosave } from "./autosave.js";
import { pauseCard } from "./pause.js";
import { guardRestart, isLongGame } from "./restart.js";

/** @import { Position } from "./autosave.js" */

/**
 * @typedef {object} Terms
 * @property {string} name of the route
 * @property {import("../ui/types.js").Params} params as Autosave takes them. With a `countdown`, a new game begins at once
 * @property {(position?: Position) => void} deal seats a new game or, given a position, that one
 * @property {() => void} conclude the game has ended: records its result, and finishes its save
 * @property {() => void} showEnd
 * @property {() => Omit<Partial<import("../store/saved-games.js").Progress>, "replay">} [progress] over the usual
 * @property {() => boolean} [isConcluded] by default, once its save is finished
 * @property {() => boolean} [isLong] whatever the game on the table says
 * @property {(play: () => void) => import("../ui/screen.js").Menu} [welcome] the card before a game that has not begun
 * @property {() => import("./pause.js").Extras} [pause]
 */

export const SHORT_COUNTDOWN_MS = 600;

/** Takes an ordinary game from its deal to its result, with a pause card, a restart and a save on the way. */
export class Flow {
  #table;
  #player;
  #terms;

  /** @param {import("./table.js").Table} table @param {import("./player.js").Player} player @param {Terms} terms */
  constructor(table, player, terms) {
    this.#table = table;
    this.#player = player;
    this.#terms = terms;
    this.askToRestart = guardRestart(table, player, {
      isLong: () => this.#isLong,
      restart: () => this.restart(),
    });
    this.autosave = new Autosave(table, {
      ...terms,
      progress: () => this.#progress,
      isWorthKeeping: () => !this.#progress.isBlank && !this.#progress.isScratch,
      restore: terms.deal,
      onReplaced: () => this.#showStopped(),
    });
    table.start = () => {
      table.pause();
      // A script's new game leaves a long one waiting on the title.
      if (this.#isLong) this.autosave.leave(true);
      this.restart(0);
    };
    table.attach({
      arrange: ({ tools }) =>
        tools.unshift({ name: "pause", label: wordsOf(table.context)("pause"), action: () => table.pause() }),
      // Going back from the lesson leaves the game that waited for it.
      onShow: () => table.phase === "still" && table.isOnShow && table.context.navigate.back(),
      onPause: () => this.#showStopped(),
      onEnd: () => this.#showStopped(),
    });
  }

  /** Seats the first game, which opens as the table comes on show. */
  open() {
    const table = this.#table;
    const {
      params: { countdown },
      welcome,
    } = this.#terms;
    const isNew = this.autosave.open(() => this.#dealNew());
    table.onFirstShow(() => {
      if (welcome && countdown !== 0 && table.loop.time === 0)
        table.setPhase("paused", () => welcome(() => table.run(COUNTDOWN_MS)));
      else if (isNew && countdown !== undefined) table.run(countdown);
      else this.#showStopped();
    });
    return table;
  }

  get #isLong() {
    return isLongGame(this.#table) || Boolean(this.#terms.isLong?.());
  }

  get #progress() {
    const { pieces, canUndo, canRedo } = this.#table.own.read();
    const { isBlank = true, ...own } = this.#terms.progress?.() ?? {};
    return { kind: this.#table.mode, ...own, isBlank: isBlank && pieces === 0 && !canUndo && !canRedo };
  }

  #dealNew() {
    this.#terms.deal();
    this.autosave.begin();
  }

  restart(countdown = SHORT_COUNTDOWN_MS) {
    try {
      this.#dealNew();
    } catch (error) {
      return this.#table.context.navigate.fail(error);
    }
    this.#table.run(countdown);
  }

  #showStopped() {
    const table = this.#table;
    const { conclude, showEnd, pause, isConcluded = () => !this.autosave.isHolding } = this.#terms;
    const ways = { resume: () => table.run(SHORT_COUNTDOWN_MS), restart: this.askToRestart };
    if (!table.own.read().over)
      return table.setPhase("paused", () => pauseCard(table, this.#player.keys, ways, pause?.()));
    // A tab can be killed between a game's last input and its next frame, so a saved game may end here too.
    if (!isConcluded()) conclude();
    showEnd();
  }
}
