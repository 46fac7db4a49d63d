import { CELLS } from "../../../engine/frame.js";
import { changeHandling, leftInBag } from "../../../engine/index.js";
import { PARTNERS } from "../../../engine/tables.js";
import { climb, load, pressTimes, thoughtAt } from "../../../engine/training.js";
import { startBot } from "../../../workers/coach.js";
import { startSolver } from "../../../workers/solver.js";
import { LADDER, ladderIn } from "./ladder.js";

/** @import { Game } from "../../../engine/index.js" */
/** @typedef {{ partner: number, speed: number }} Strength counted from 1, and in pieces a second */
/** @typedef {{ key: import("../../../engine/types.js").Action | "down" | "sonic", time: number }} Press its time is since the spawn */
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
  strength = { partner: 1, speed: 1 };
  #askBot;
  #askPartner;
  /** Gives the keys for the piece in hand, as far as it has thought. @type {() => Promise<string[]>} */
  #decide = async () => [];
  #rules;
  #onError;

  /** @param {AbortSignal} signal @param {string} rules whose weights to fetch ahead @param {(error: Error) => void} onError told if it stops in play */
  constructor(signal, rules, onError) {
    this.#rules = rules;
    this.#askBot = startBot(signal);
    this.#askPartner = startSolver(signal);
    this.#onError = (/** @type {unknown} */ cause) =>
      void (
        signal.aborted || onError(Object.assign(new Error("the bot stopped", { cause }), { code: "bot" }))
      );
  }

  /** Must have resolved once before it plays. @param {Strength} strength */
  async become(strength) {
    const isMachine = strength.partner === PARTNERS.length;
    await Promise.all([
      load(),
      isMachine ? this.#askBot("prepare", this.#rules) : this.#askPartner("partnerKeys", undefined),
    ]);
    this.strength = strength;
  }

  /** Takes its place on the ladder. @param {import("../../../store/store.js").Store} store @param {-1 | 0 | 1} way 1 after the player's win, and -1 after a loss */
  async adapt(store, way) {
    await load();
    const before = ladderIn(store);
    const streak = Math.sign(before.streak) === way ? before.streak + way : way;
    const { rung, ...strength } = climb(before.rung, streak);
    if (way !== 0) store.write(LADDER, { rung, streak });
    await this.become(strength);
  }

  /** Only the last partner is the bot itself, which uses all the time that it has. */
  get #isMachine() {
    return this.strength.partner === PARTNERS.length;
  }

  /** @param {import("../../../engine/sight.js").Sight} sight */
  #ponder(sight) {
    const asked = this.#isMachine ? this.#askBot("ponder", sight) : this.#askPartner("partnerKeys", sight);
    const thought = asked.catch(this.#onError);
    this.#decide = async () => (await thought, this.#isMachine ? this.#askBot("move") : asked);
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
    const { over, pieces } = seat.read();
    if (over) return;
    if (pieces !== turn?.piece) {
      this.turn = { piece: pieces, spawnedAt, askAt: time + thoughtAt(this.strength.speed) };
      this.#ponder({ ...sightOf(seat.game), partner: this.strength.partner });
    } else if (turn.askAt !== undefined && time >= turn.askAt) {
      turn.askAt = undefined;
      this.#decide().then((path) => {
        const times = pressTimes(this.strength.speed, path.join(" "), time - turn.spawnedAt);
        const keys = /** @type {Press["key"][]} */ ([...path, "hardDrop"]);
        turn.presses = keys.map((key, index) => ({ key, time: times[index] }));
      }, this.#onError);
    }
  }

  /** Stops thinking. A thought that is cut short starts again when play does. */
  letGo() {
    if (this.turn?.askAt === undefined) return;
    this.turn = undefined;
    if (this.#isMachine) this.#askBot("stop").catch(this.#onError);
  }
}
