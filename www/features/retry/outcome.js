// How a second try at a placement compares with the first.

/**
 * @typedef {object} Facts
 * @property {string} replay the whole game
 * @property {number} index of the placement
 * @property {"better" | "quicker" | "survive"} task
 * @property {import("../../engine/coach.js").Verdict} verdict
 * @property {string} opening the game as the piece appeared
 * @property {import("../../engine/coach.js").Attack[]} attacks still to come
 * @property {number} end when the game ended
 */
/** @typedef {Facts & import("../../engine/coach.js").Turn} Moment `presses` is for this piece alone */
/** @typedef {{ replay: string, cells: number[][], time: number, presses: number, isWasteful: boolean }} Try */
/** @typedef {{ isRight: boolean, words: (t: import("./text.js").Translate) => [heading: string, comment: string] }} Outcome */

export const seconds = (/** @type {number} */ ms) => (ms / 1000).toFixed(2);

/** @param {number[][]} cells @param {import("../../engine/types.js").Move} [move] */
const isAt = (cells, move) => String(cells.map(String).sort()) === String(move?.cells.map(String).sort());

/** Where the keys were at fault, it is the same place that needs practice. @param {Moment} moment */
export const targetOf = ({ task, extraKeys, verdict }) =>
  task === "quicker" && extraKeys > 0 ? verdict.played : undefined;

/** @param {import("../../workers/coach.js").Ask} ask @param {Moment} moment @param {Try} attempt @returns {Promise<Outcome>} */
export async function judge(ask, moment, { replay, cells, time, presses, isWasteful }) {
  const { task, verdict, index } = moment;
  const isAsPlayed = isAt(cells, verdict.played);
  if (targetOf(moment) && !isAsPlayed) return { isRight: false, words: (t) => [t("elsewhere"), ""] };
  const isAdvised = isAt(cells, verdict.better ?? verdict.played);
  if (!isAdvised && !(isAsPlayed && task === "quicker")) {
    const { grade, reason } = isAsPlayed ? verdict : await ask("review", { replay, index });
    if (reason) return { isRight: false, words: (t) => [t(`${grade}Grade`), t(reason)] };
  }
  if (task !== "quicker") return { isRight: true, words: (t) => [t(isAdvised ? "found" : "alsoGood"), ""] };
  const before = moment.time - moment.start;
  const name = isWasteful ? "wasteful" : time < before ? "quicker" : "slower";
  return {
    isRight: name === "quicker",
    words: (t) => [t(name), t("versusGame", seconds(time), presses, seconds(before), moment.presses)],
  };
}
