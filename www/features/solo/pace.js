import { Game, timeline } from "../../engine/index.js";
import { VIEW_TEXT } from "../../view/text.js";

/**
 * How far ahead of a best game the player was at the last clear, as a figure for the stage.
 * @param {string} bestReplay
 * @returns {import("../../play/figures.js").Figure | undefined}
 */
export function paceAgainst(bestReplay) {
  let locks;
  try {
    const best = Game.fromReplay(bestReplay);
    locks = timeline(best).locks;
    best.free();
  } catch {
    // A replay that cannot be read must not keep a game from starting.
    return undefined;
  }
  const goal = locks.at(-1)?.lines ?? 0;
  let lastLeft = NaN;
  let hundredths = 0;
  return {
    name: "pace",
    label: VIEW_TEXT.pace,
    isPassing: true,
    isSigned: true,
    read({ linesLeft, time }) {
      const then =
        linesLeft !== lastLeft && lastLeft > 0 && locks.find(({ lines }) => lines >= goal - linesLeft);
      if (then) hundredths = Math.round((time - then.time) / 10);
      lastLeft = linesLeft;
      return hundredths;
    },
    format: (value) => (value < 0 ? "−" : "+") + (Math.abs(value) / 100).toFixed(2),
  };
}
