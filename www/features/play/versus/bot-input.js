import { CELLS } from "../../../engine/frame.js";
import { changeHandling, leftInBag } from "../../../engine/index.js";
import { startBot } from "../../../workers/coach.js";

/** @import { Press, Strength, Wish } from "../../../engine/bot.js" */
/** @import { Game } from "../../../engine/index.js" */
/** @typedef {{ piece: number, spawnedAt: number, askAt?: number, presses?: Press[] }} Turn `askAt` is set while the bot thinks */

/** @param {Game} game */
const sightOf = (game) => ({
  state: game.state(),
  bag: leftInBag(game),
  cells: game.field().slice(0, CELLS),
});

/** A seat's source of input: ordinary timed presses, as the bot suggests. */
export class BotInput {
  /** The bot's paths assume these, whatever the player has chosen. @type {import("../../../engine/types.js").Options} */
  static options = { kicks: "srs", handling: { softDrop: Infinity, safeLock: 0 } };

  /** The piece in hand. It is saved with the match, since a path holds only from the spawn. @type {Turn | undefined} */
  turn;
  /** @type {{ loop: import("../../../play/loop.js").Loop, seat: import("../../../play/seat.js").Seat } | undefined} */
  #place;
  /** @type {Strength} */
  strength = { level: 1, speed: 1, thought: 0 };
  #ask;
  /** Settles once it has the position, and any weights that this needs. */
  #pondering = Promise.resolve();
  #rules;
  #onError;

  /** @param {AbortSignal} signal @param {string} rules whose weights to fetch ahead @param {(error: Error) => void} onError told if it stops in play */
  constructor(signal, rules, onError) {
    this.#rules = rules;
    this.#ask = startBot(signal);
    this.#onError = (/** @type {unknown} */ cause) =>
      void (
        signal.aborted || onError(Object.assign(new Error("the bot stopped", { cause }), { code: "bot" }))
      );
  }

  /** Must have resolved once before it plays. @param {Wish} wish @returns {Promise<Strength>} */
  async become(wish) {
    await this.#ask("prepare", this.#rules);
    return (this.strength = await this.#ask("strength", wish));
  }

  /** @param {import("../../../play/loop.js").Loop} loop @param {import("../../../play/seat.js").Seat} seat */
  connect(loop, seat) {
    this.#place = { loop, seat };
  }

  /** @param {number} time */
  until(time) {
    if (!this.#place) return;
    const { loop, seat } = this.#place;
    const { turn } = this;
    let spawnedAt = time;
    while (turn?.presses?.length && turn.spawnedAt + turn.presses[0].time <= time) {
      const [{ key, time: sinceSpawn }] = turn.presses.splice(0, 1);
      const due = turn.spawnedAt + sinceSpawn;
      loop.keepInStep(due);
      if (seat.read().pieces !== turn.piece) break;
      const isSoftDrop = key === "down" || key === "sonic";
      if (isSoftDrop) changeHandling(seat.game, { softDrop: key === "down" ? 1 : Infinity }, due);
      for (const pressed of [true, false]) seat.game.input(isSoftDrop ? "softDrop" : key, pressed, due);
      if (key === "hardDrop") spawnedAt = due;
    }
    loop.keepInStep(time);
    const { over, pieces, seed } = seat.read();
    if (over) return;
    if (pieces !== turn?.piece) {
      this.turn = { piece: pieces, spawnedAt, askAt: time + this.strength.thought };
      const sight = { ...sightOf(seat.game), level: this.strength.level, seed: (seed + pieces) >>> 0 };
      this.#pondering = this.#ask("ponder", sight).catch(this.#onError);
    } else if (turn.askAt !== undefined && time >= turn.askAt) {
      turn.askAt = undefined;
      const pace = { speed: this.strength.speed, sinceSpawn: time - turn.spawnedAt };
      this.#pondering
        .then(() => this.#ask("move", pace))
        .then((presses) => (turn.presses = presses), this.#onError);
    }
  }

  /** Stops thinking. A thought that is cut short starts again when play does. */
  letGo() {
    if (this.turn?.askAt === undefined) return;
    this.turn = undefined;
    this.#ask("stop").catch(this.#onError);
  }
}
