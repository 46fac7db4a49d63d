/** Runs recorded games against the wall clock, at any speed. It asks for frames only while playing. */
export class Playback {
  time = 0;
  speed = 1;
  #request = 0;
  #lastStamp = 0;
  #engine;
  #onFrame;

  /**
   * @param {import("../app.js").App["engine"]} engine
   * @param {string[]} replays one, or both boards of a versus game
   * @param {() => void} onFrame called whenever the games have moved
   */
  constructor(engine, replays, onFrame) {
    this.#engine = engine;
    this.#onFrame = onFrame;
    /** @type {import("../../engine/index.js").Game[]} */
    this.games = [];
    try {
      for (const text of replays) this.games.push(engine.Game.fromReplay(text));
    } catch (error) {
      this.dispose();
      throw error;
    }
    const timelines = this.games.map((game) => engine.timeline(game));
    this.timeline = timelines[0];
    this.end = Math.max(...timelines.map(({ end }) => end));
  }

  get isPlaying() {
    return this.#request !== 0;
  }

  play() {
    if (this.isPlaying) return;
    if (this.time >= this.end) this.seek(0);
    this.#lastStamp = performance.now();
    this.#request = requestAnimationFrame(this.#advance);
  }

  pause() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #advance = (/** @type {number} */ stamp) => {
    this.time = Math.min(this.end, this.time + Math.max(0, stamp - this.#lastStamp) * this.speed);
    this.#lastStamp = stamp;
    for (const game of this.games) game.tick(this.time);
    this.#request = this.time < this.end ? requestAnimationFrame(this.#advance) : 0;
    this.#onFrame();
  };

  /** @param {number} time */
  seek(time) {
    this.time = Math.max(0, Math.min(this.end, time));
    for (const game of this.games) this.#engine.seek(game, this.time);
    this.#onFrame();
  }

  /** Goes to the moment that the next piece, or the one before, appears. @param {1 | -1} way */
  step(way) {
    const { locks } = this.timeline;
    const lock =
      way > 0 ? locks.find(({ time }) => time > this.time) : locks.findLast(({ time }) => time < this.time);
    this.seek(lock?.time ?? (way > 0 ? this.end : 0));
  }

  dispose() {
    this.pause();
    for (const game of this.games) game.free();
  }
}
