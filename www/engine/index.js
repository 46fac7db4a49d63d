// What the front end may use of the engine. Only this folder reads wasm memory.
export { createFrame } from "./frame.js";
export {
  Game,
  advance,
  changeHandling,
  charge,
  compare,
  leftInBag,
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
} from "./game.js";
export { init } from "./first.js";
export { isLoaded, isWhole } from "./load.js";
export { BESTS, Records } from "./records.js";
export { branch, optionsOfReplay, seek, timeline } from "./replay.js";
export { measureOf, scoreTables, shapeOf } from "./tables.js";
