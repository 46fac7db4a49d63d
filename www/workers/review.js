import { Game } from "../engine/public-game.js";
import { init } from "../engine/load.js";
import { Analysis } from "./analysis.js";

/** @param {string} text that holds a replay @returns {Promise<import("../engine/types.js").Verdict[]>} */
export async function reviewReplay(text) {
  await init();
  const game = Game.fromReplay(text);
  const analysis = new Analysis(game.replay());
  game.free();
  await analysis.run(new AbortController().signal);
  return analysis.verdicts.map(({ number, time, grade, loss, reason, played, better, line }) => ({
    number,
    time,
    grade,
    loss,
    reason,
    played,
    better,
    line,
  }));
}
