// How long the coach takes over a game of 100 pieces, in wasm, and how often it marks each kind of move down.
import { run } from "../scripts/lib/shell.js";
import { importEngine } from "../tests/engine/inside.js";
import { gaps, placePiece } from "../tests/engine/player.js";
import { report } from "./report.js";

const PIECES = 100;

export default async function () {
  /** @type {typeof import("../www/engine/index.js")} */
  const engine = await importEngine();
  /** @type {typeof import("../www/workers/coach.js")} */
  const { startCoach } = await importEngine("../workers/coach.js");
  await engine.init();
  const life = new AbortController();
  const ask = await startCoach(life.signal);

  for (const mode of /** @type {const} */ (["ultra", "sprint"])) {
    const game = new engine.Game({ mode, seed: 1, lines: Infinity });
    const gap = gaps(10, 55);
    for (let piece = 0; piece < PIECES; piece++) placePiece(game, gap);
    const replay = game.replay();
    game.free();
    const start = process.cpuUsage();
    let faults = 0;
    for (let index = 0; index < PIECES; index++) {
      const verdict = await ask("review", { replay, index });
      if (!verdict.grade) throw new Error(`piece ${index + 1} was not judged: ${verdict.reason}`);
      faults += Number(Boolean(verdict.reason));
    }
    const { user, system } = process.cpuUsage(start);
    const seconds = (user + system) / 1e6;
    report(`Reviewing ${PIECES} pieces of ${mode}, with ${faults} faults`, `${seconds.toFixed(1)} s of CPU`, {
      target: "5 s",
      met: seconds <= 5,
    });
  }
  life.abort();
  console.log("Moves marked down, in 40 games of each kind:");
  run("cargo", ["bench", "--quiet", "--features", "bot", "--bench", "coach", "--", "40", "2000"]);
  console.log("Real people's moves:");
  run("cargo", ["bench", "--quiet", "--features", "bot,import", "--bench", "human_games"]);
}
