import { connectBot } from "../../bot/client.js";
import { schedule, thoughtMs } from "./pace.js";
import { BagCounter, positionOf } from "./position.js";

/** @import { Game } from "../../engine/index.js" */

/** Plays a game with ordinary timed inputs, as the bot suggests. */
export class BotPlayer {
  /** @type {import("../../bot/client.js").Connection | undefined} */
  #connection;
  #isClosed = false;
  /** @type {Game | undefined} */
  #game;
  /** @type {BagCounter | undefined} */
  #bag;
  /**
   * The piece in hand. `askAt` is set while the bot thinks about it.
   * @type {{ piece: number, spawnedAt: number, askAt?: number, presses?: import("./pace.js").Press[] } | undefined}
   */
  #turn;
  /** The turn that each awaited suggestion is for. @type {object[]} */
  #asked = [];
  #now = 0;
  #frame;
  #engine;
  #level;

  /** @param {import("../app.js").App["engine"]} engine @param {number} level @param {(reason: string) => void} onError */
  constructor(engine, level, onError) {
    this.#engine = engine;
    this.#frame = engine.createFrame();
    this.#level = level;
    this.ready = connectBot((message) => {
      if (message.type === "suggestion") this.#plan(message.moves[0]?.keys ?? []);
      if (message.type === "error") onError(message.reason);
    }).then((connection) => {
      if (this.#isClosed) return connection.close();
      this.#connection = connection;
      connection.send({ type: "rules", randomizer: "seven_bag" });
    });
  }

  /** The bot's paths assume these, whatever the player has chosen. @type {import("../../engine/types.js").Options} */
  options = { kicks: "srs", handling: { softDrop: Infinity, safeLock: 0 } };

  /** @param {Game} game a new one @param {boolean} beginsWithBag */
  sit(game, beginsWithBag) {
    this.#game = game;
    this.#bag = beginsWithBag ? new BagCounter(game.state().hold !== null) : undefined;
    this.#turn = undefined;
  }

  /**
   * Makes the presses that are due by `time`.
   * @param {number} time
   * @param {(time: number) => void} tick advances both games
   */
  playUntil(time, tick) {
    const game = /** @type {Game} */ (this.#game);
    const read = () => this.#engine.readFrame(game, this.#frame);
    const turn = this.#turn;
    let spawnedAt = time;
    while (turn?.presses?.length && turn.presses[0].time <= time) {
      const [press] = turn.presses.splice(0, 1);
      tick(press.time);
      if (read().pieces !== turn.piece) break;
      this.#tap(game, press);
      if (press.key === "hardDrop") spawnedAt = press.time;
    }
    tick(time);
    this.#now = time;
    const { over, pieces } = read();
    if (over) return;
    if (pieces !== turn?.piece) {
      this.#think(game, pieces, spawnedAt);
    } else if (turn.askAt !== undefined && time >= turn.askAt) {
      turn.askAt = undefined;
      this.#asked.push(turn);
      this.#connection?.send({ type: "suggest" });
      this.#connection?.send({ type: "stop" });
    }
  }

  /** @param {Game} game @param {number} piece @param {number} spawnedAt */
  #think(game, piece, spawnedAt) {
    const seed = (game.state().seed + piece) >>> 0;
    this.#turn = { piece, spawnedAt, askAt: this.#now + thoughtMs(this.#level) };
    this.#connection?.send({ type: "start", ...positionOf(game, this.#bag), skill: this.#level, seed });
  }

  /** @param {import("./pace.js").Key[]} keys */
  #plan(keys) {
    const turn = this.#turn;
    if (this.#asked.shift() === turn && turn)
      turn.presses = schedule(keys, this.#level, turn.spawnedAt, this.#now);
  }

  /** @param {Game} game @param {import("./pace.js").Press} press */
  #tap(game, { key, time }) {
    const isSoftDrop = key === "down" || key === "sonic";
    if (isSoftDrop) this.#engine.changeHandling(game, { softDrop: key === "down" ? 1 : Infinity }, time);
    for (const pressed of [true, false]) game.input(isSoftDrop ? "softDrop" : key, pressed, time);
  }

  /** Stops thinking. A thought that is cut short starts again when play does. */
  rest() {
    if (this.#turn?.askAt === undefined) return;
    this.#turn = undefined;
    this.#connection?.send({ type: "stop" });
  }

  dispose() {
    this.#isClosed = true;
    this.#connection?.close();
  }
}
