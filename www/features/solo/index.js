// A game on one board: any mode but versus, or practice from a position.
import { Game, branch, editGame, measureOf, optionsOfGame, resumeGame } from "../../engine/index.js";
import { downloaded, once } from "../../engine/module.js";
import { remember, replayOf } from "../../play/history.js";
import { MODES, isMode, modeOf, optionsOf } from "../../play/modes.js";
import { Seat } from "../../play/seat.js";
import { Sitting } from "../../ui/game/sitting.js";
import { wordsOf } from "../../ui/text.js";
import { paceAgainst } from "./pace.js";

/** The result is not needed for the first piece, so it loads once that has locked. */
const loadResult = once(async () => {
  const result = await downloaded("the result", import("./result.js"));
  await result.load();
  return result;
});

class Solo extends Sitting {
  /** @type {{ mode?: string, rules?: string, from?: string }} */
  params = {};
  /** @type {import("./result.js").Verdict} */
  #verdict = {};
  /** @type {ReturnType<typeof paceAgainst>} */
  #pace;
  /** @type {typeof import("./trainer.js").train | undefined} */
  #train;
  /** What the editor has set up, which a restart goes back to. @type {Parameters<typeof editGame>[1] | undefined} */
  setUp;

  /** @param {import("../../ui/game/sitting.js").Position} [position] */
  deal(position) {
    this.setUp = position?.more?.setUp ?? this.setUp;
    const game = position ? resumeGame(position.replay) : this.#newGame();
    // A game can do without its pace.
    this.#setPace(game).catch(() => {});
    this.#verdict = position?.more ?? {};
    return [new Seat(game, this.stage, this.hands)];
  }

  /** The best game's replay is read while this one counts down. @param {Game} game */
  async #setPace(game) {
    const { records, database } = this.context;
    const best = measureOf(game.state().mode) === "time" && records.best(optionsOfGame(game));
    // Keeping the last one meanwhile keeps the figures in their places.
    if (!best) this.#pace = undefined;
    const replay = best && (await replayOf(database, best));
    if (!best || this.signal.aborted || this.seat.game !== game) return;
    this.#pace = replay ? paceAgainst(replay) : undefined;
    this.dress();
  }

  get #isScratch() {
    return Boolean(this.params.from) && !this.setUp;
  }

  get progress() {
    const { kind, isBlank } = super.progress;
    return { kind, isBlank: isBlank && !this.setUp, isScratch: this.#isScratch, more: { setUp: this.setUp } };
  }

  get isWorthKeeping() {
    return super.isWorthKeeping && !this.#isScratch;
  }

  #newGame() {
    const { settings, page } = this.context;
    const { mode, rules = page.rules, from } = this.params;
    if (from && !this.setUp) {
      const source = Game.fromReplay(from);
      try {
        return branch(source);
      } finally {
        source.free();
      }
    }
    if (!this.play) {
      const chosen = [mode, settings.values.mode, "marathon"]
        .filter(isMode)
        .filter((each) => !MODES[each].screen);
      return new Game({ ...optionsOf(chosen[0], settings.values, rules), ...page.options, ...this.setUp });
    }
    // Another go keeps this game's own options, whatever the title says now. Settings apply from the next game.
    const { previews, kicks, lockDelay, handling, daily } = optionsOf(
      modeOf(this.seat.game.state()),
      settings.values,
    );
    return new Game({
      ...optionsOfGame(this.seat.game),
      ...this.setUp,
      previews,
      kicks,
      lockDelay,
      handling,
      daily,
    });
  }

  get figures() {
    return this.#pace ? [this.#pace, ...super.figures] : super.figures;
  }

  /** @param {Parameters<typeof editGame>[1]} [edit] from the editor */
  resume(edit) {
    super.resume();
    if (!edit?.board || this.signal.aborted) return;
    this.setUp = { ...this.setUp, ...edit };
    this.amend(() => editGame(this.seat.game, edit, this.play.time));
  }

  onRun() {
    super.onRun();
    const { trainer, onFault } = this.context.settings.values;
    const setting = this.mode === "practice" ? trainer : this.mode === "sprint" && onFault;
    if (!setting || setting === "off" || this.params.from) return;
    import("./trainer.js").then(
      ({ train }) => (this.#train = train),
      () => this.context.notify(wordsOf(this.context)("cannotOpen")),
    );
  }

  /** @param {import("../../engine/types.js").GameEvent} event */
  onEvent(event) {
    super.onEvent(event);
    if (event.type === "lock") this.advise();
    // If this fails, the end of the game tries again and says so.
    if (event.type === "lock") loadResult().catch(() => {});
    if (event.type === "fault") this.#train?.(this, event);
  }

  conclude() {
    const { records } = this.context;
    const { game } = this.seat;
    const [state, date] = [game.state(), Date.now()];
    const { mode, lines } = state;
    const measure = measureOf(mode);
    this.keeper.finish((isFirst) => {
      const { key, results } = records.list(optionsOfGame(game));
      const former = measure && results.at(0)?.[measure];
      const { eligible, isBest } = isFirst ? records.submit(game, date) : { eligible: false, isBest: false };
      if (isFirst) remember(this.context, state, game.replay(), { date, key: eligible ? key : undefined });
      return (this.#verdict = {
        isRanked: eligible,
        isBest: isBest && (measure !== "lines" || lines > 0),
        former,
      });
    });
  }

  /** Keys still being pressed while the result loads must not scroll the page. @param {KeyboardEvent} event */
  onKey(event) {
    if (this.phase === "over" && !this.screen.menu && this.isLateKey(event)) event.preventDefault();
    else super.onKey(event);
  }

  async showEnd() {
    const { signal } = this.turn;
    this.setPhase("over");
    try {
      const { showResult } = await loadResult();
      if (!signal.aborted) showResult(this, this.#verdict);
    } catch (error) {
      if (!signal.aborted) this.context.navigate.fail(error);
    }
  }
}

/** @type {import("../../ui/types.js").Open} */
export const open = (context, params, signal) =>
  Object.assign(new Solo(context, signal), { params, setUp: params.setUp }).open("play", params);
