// Figures and games inside the game's own screens.
import { defineFigures } from "./index.js";

/** Their keys and events are not those of the element around them. */
const CONTAINED = ["keydown", "start", "lineclear", "gameover", "solved"];

// The game is here already.
defineFigures(async () => {});

/** @param {HTMLElement} frame that holds them */
export function contain(frame) {
  for (const type of CONTAINED) {
    frame.addEventListener(
      type,
      (event) => Object(event.target).closest("stackwell-game") && event.stopPropagation(),
    );
  }
  return frame;
}
