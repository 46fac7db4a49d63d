// What the front end may use of the engine. Only this folder reads wasm memory.
export { createFrame } from "./frame.js";
export {
  Game,
  advance,
  attack,
  changeHandling,
  charge,
  leftInBag,
  matchWinner,
  optionsOfGame,
  standingOf,
  drainEvents,
  editGame,
  readFrame,
  redo,
  releaseAll,
  resumeGame,
  tickTogether,
  undo,
  watchGame,
} from "./game.js";
export { init, isLoaded } from "./load.js";
export { BESTS, Records } from "./records.js";
export { branch, optionsOfReplay, seek, timeline } from "./replay.js";
export { RULES, WINS_TO_MEND, measureOf, pointsOf, rulesFor, shapeOf } from "./tables.js";
