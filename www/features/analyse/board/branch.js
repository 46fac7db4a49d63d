// The player's own moves, in the replay's place: an exercise at the same table, in which nothing falls by itself.
import { seek, watchGame } from "../../../engine/index.js";
import { Exercise } from "../../../exercise/exercise.js";
import { seatOf } from "../../../play/seat.js";

/** A clock cannot stop while it takes input, but at this speed nothing falls. */
const CREEPING = 1e-6;
/** The bits of left, right and soft drop, which need time to repeat. */
const REPEATING_KEYS = 0b111;
/** An attack that is caught up with arrives within this of its time. */
const STEP_MS = 100;

export class Branch {
  exercise;
  #isRepeating = false;
  #isClosed = false;
  #board;
  #player;
  #paceOf;
  #onChange;

  /**
   * @param {import("./index.js").ReplayBoard} board
   * @param {import("../../../game/player.js").Player} player
   * @param {import("../../../exercise/exercise.js").Task} task
   * @param {{ paceOf: (placed: number) => number, onChange: () => void }} terms when the real game had placed so many more pieces, and whom to tell
   */
  constructor(board, player, task, { paceOf, onChange }) {
    const { table, playback } = board;
    this.#board = board;
    this.#player = player;
    this.#paceOf = paceOf;
    this.#onChange = onChange;
    this.exercise = new Exercise(task, () => this.follow());
    table.detach(playback);
    table.attach(player);
    table.attach(this);
    player.commands.undo = (pressed) => pressed && this.undo();
    player.commands.restart = (pressed) => pressed && this.retry();
  }

  #seat() {
    const { table, playback } = this.#board;
    const { game } = this.exercise;
    const rivals = table.seats
      .slice(1)
      .map(({ stage }, index) => seatOf(watchGame(playback.replays[index + 1]), stage));
    for (const rival of rivals) seek(rival.game, game.state().time);
    table.seat([seatOf(game, table.stage, this.#player.input), ...rivals]);
  }

  /** Brings the table up to the exercise. */
  follow() {
    const [{ table }, { exercise }] = [this.#board, this];
    if (this.#isClosed || table.signal.aborted) return;
    const isNew = exercise.game !== table.own.game;
    if (isNew) this.#seat();
    this.#keepPace();
    if (!exercise.canPlay) table.pause();
    else if (isNew && table.isOnShow) table.run(0);
    this.#onChange();
  }

  /** In versus, the attacks arrive piece for piece as they did. */
  #keepPace() {
    const [{ table }, { exercise }] = [this.#board, this];
    const { clock } = table.loop;
    if (table.mode !== "versus" || exercise.placed === 0) return;
    const due = Math.max(clock.time, this.#paceOf(exercise.placed));
    for (let time = clock.time; time <= due + STEP_MS; time += STEP_MS)
      exercise.sendAttacks(Math.min(time, due));
    clock.time = due;
    clock.run(performance.now());
  }

  undo() {
    this.exercise.undo(this.#board.table.loop.time);
    this.resume();
  }

  retry() {
    this.exercise.retry();
  }

  resume() {
    if (this.exercise.canPlay) this.#board.table.run(0);
  }

  close() {
    const { table } = this.#board;
    this.#isClosed = true;
    this.exercise.giveUp();
    table.loop.stop();
    table.setPhase("still");
    table.detach(this);
    table.detach(this.#player);
  }

  onRun() {
    this.#isRepeating = false;
    this.#board.table.loop.clock.run(performance.now(), CREEPING);
  }

  /** @param {import("../../../engine/frame.js").Frame} frame */
  onFrame({ keysHeld }) {
    const isRepeating = (keysHeld & REPEATING_KEYS) !== 0;
    if (isRepeating !== this.#isRepeating)
      this.#board.table.loop.clock.run(performance.now(), isRepeating ? 1 : CREEPING);
    this.#isRepeating = isRepeating;
    this.exercise.notice();
  }

  onPause() {
    this.#board.table.setPhase("still");
  }

  onEnd() {
    this.#board.table.setPhase("still");
  }
}
