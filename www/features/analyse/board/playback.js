// Plays, pauses and moves about in the replays at a table.
import { h, setText } from "../../../base/dom.js";
import { icon } from "../../../base/icons.js";
import { formatTime } from "../../../base/text.js";
import { seek, timeline, watchGame } from "../../../engine/index.js";
import { RULE_SETS } from "../../../play/rule-sets.js";
import { seatOf } from "../../../play/seat.js";
import { Graph } from "./graph.js";

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** Any faster, and the sounds would be a rattle. */
const FASTEST_HEARD = 2;

export class Playback {
  speed = 1;
  /** In the order of their bits in `keysHeld`. */
  #lamps = RULE_SETS.modern.actions.map((action) => h("span", { "data-key": action }, icon(action)));
  #clock = h("span", { translate: "no" });
  #shown = { keys: NaN, tenths: NaN };
  #table;
  #stageOf;
  #onChange;

  /**
   * @param {import("../../../game/table.js").Table} table
   * @param {string[]} texts the replay of each board
   * @param {(place: number) => import("../../../view/stage.js").Stage} stageOf
   * @param {() => void} onChange it has started, stopped or jumped
   */
  constructor(table, texts, stageOf, onChange) {
    const games = texts.map(watchGame);
    const timelines = games.map(timeline);
    this.#table = table;
    this.#stageOf = stageOf;
    this.#onChange = onChange;
    this.replays = games.map((game) => game.replay());
    this.timeline = timelines[0];
    this.end = Math.max(...timelines.map(({ end }) => end));
    this.graph = new Graph(this.replays[0], this.end, (time) => this.goTo(time));
    this.nodes = [h("div", "held-keys", ...this.#lamps), h("div", "scrubber", this.#clock, this.graph.node)];
    this.seat(games);
  }

  /** Takes the table, as it must again after someone has played there. */
  seat(games = this.replays.map(watchGame)) {
    const table = this.#table;
    table.seat(
      games.map((game, place) => seatOf(game, this.#stageOf(place))),
      { end: this.end },
    );
    table.detach(this);
    table.attach(this);
  }

  get time() {
    return Math.min(this.end, this.#table.loop.time);
  }

  play() {
    const { screen, context, loop } = this.#table;
    if (this.time >= this.end) this.goTo(0);
    screen.show();
    context.sound.wake();
    loop.run(0);
    this.#onChange();
  }

  nextSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#table.loop.clock.run(performance.now(), this.speed);
    this.#onChange();
  }

  /** @param {number} time */
  goTo(time) {
    const { loop } = this.#table;
    loop.clock.time = Math.max(0, Math.min(this.end, time));
    loop.clock.run(performance.now(), this.speed);
    for (const { game } of loop.seats) seek(game, loop.time);
    this.#shown.tenths = NaN;
    loop.present();
    this.#onChange();
  }

  /** Goes to the moment that the next piece, or the one before, appears. @param {1 | -1} way */
  step(way) {
    this.#table.pause();
    const [{ locks }, now] = [this.timeline, this.time];
    const lock = way > 0 ? locks.find(({ time }) => time > now) : locks.findLast(({ time }) => time < now);
    this.goTo(lock?.time ?? (way > 0 ? this.end : 0));
  }

  /** @param {import("../../../engine/types.js").GameEvent} event */
  onEvent(event) {
    if (this.speed <= FASTEST_HEARD) this.#table.context.sound.handle(event);
  }

  onPause() {
    this.#onChange();
  }

  onEnd() {
    this.#onChange();
  }

  /** @param {import("../../../engine/frame.js").Frame} frame */
  onFrame({ keysHeld: keys }) {
    const { time, end } = this;
    const tenths = time < end ? Math.floor(time / 100) : NaN;
    if (keys !== this.#shown.keys)
      this.#lamps.forEach((lamp, bit) => lamp.classList.toggle("down", Boolean(keys & (1 << bit))));
    if (tenths !== this.#shown.tenths) {
      this.graph.point(time);
      setText(this.#clock, `${formatTime(time, 1)} / ${formatTime(end, 1)}`);
    }
    Object.assign(this.#shown, { keys, tenths });
  }
}
