// What replays cost: their size, and the time to seek in a long one. All of it runs in wasm.
import { importEngine } from "../tests/engine/inside.js";
import { gaps, placePiece } from "../tests/engine/player.js";
import { median, report } from "./report.js";

/** @typedef {typeof import("../www/engine/index.js")} Engine */

const HOUR = 3_600_000;
const SEEKS = 300;

/** @template T @param {() => T} work @returns {[number, T]} */
function timed(work) {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

/** @param {Engine} engine */
function size({ Game }) {
  const game = new Game({ mode: "sprint", seed: 1, lines: Infinity, handling: { das: 300 } });
  const gap = gaps(30, 220);
  let inputs = 0;
  for (let piece = 1; piece <= 100; piece++) {
    // Turns there and back keep the game at 5 keys a piece, or a little over.
    for (; inputs < 10 * piece - 6; inputs += 4) {
      for (const action of /** @type {const} */ (["cw", "ccw"])) {
        for (const pressed of [true, false]) game.input(action, pressed, game.state().time + gap());
      }
    }
    inputs += placePiece(game, gap);
  }
  const { length } = game.replay();
  const { pieces, keys } = game.state();
  report("Bytes an input", ((length * 6) / 8 / inputs).toFixed(2));
  report(`A sprint of ${pieces} pieces and ${keys} keys`, `${length} characters`, {
    target: "3000",
    met: length <= 3000 && pieces === 100,
  });
  game.free();
}

/** @param {Engine} engine */
function seeking({ Game, seek, timeline, watchGame }) {
  const game = new Game({ mode: "sprint", seed: 1, lines: Infinity });
  const gap = gaps(10, 55);
  while (!game.state().over && game.state().time < HOUR) placePiece(game, gap);
  const { time, pieces } = game.state();
  if (time < HOUR) throw new Error(`the player topped out after ${time} ms`);
  const text = game.replay();
  const [opening, playback] = timed(() => watchGame(text));
  report(`Opening a one-hour game of ${pieces} pieces`, `${opening.toFixed(0)} ms`);
  report("Listing its locks", `${timed(() => timeline(playback))[0].toFixed(0)} ms`);
  const place = gaps(0, HOUR);
  const times = Array.from({ length: SEEKS }, () => timed(() => seek(playback, place()))[0]);
  const worst = Math.max(...times);
  report(
    `Seeking in it, median and worst of ${SEEKS}`,
    `${median(times).toFixed(1)} ms, ${worst.toFixed(1)} ms`,
    {
      target: "50 ms",
      met: worst < 50,
    },
  );
  [game, playback].forEach((each) => each.free());
}

export default async function () {
  /** @type {Engine} */
  const engine = await importEngine();
  await engine.init();
  size(engine);
  seeking(engine);
}
