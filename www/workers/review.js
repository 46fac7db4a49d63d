import { Analysis } from "./analysis.js";
import { boardIn } from "./replays.js";

/** @param {string} text that holds a replay @param {{ round?: number, player?: number }} [which] @returns {Promise<import("../engine/types.js").Verdict[]>} */
export async function reviewReplay(text, which) {
  const analysis = new Analysis(await boardIn(text, which), false);
  await analysis.run(new AbortController().signal);
  return analysis.verdicts.map(({ number, time, grade, loss, cost, reason, book, played, better, line }) => ({
    number,
    time,
    grade,
    loss,
    cost,
    reason,
    book,
    played,
    better,
    line,
  }));
}
