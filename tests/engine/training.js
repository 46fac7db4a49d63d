// The exercise controller and its sources, none of which needs a DOM, for bundling.
export { Game, attack, init, resumeGame, undo } from "../../www/engine/index.js";
export { Exercise } from "../../www/exercise/exercise.js";
export { positionTask } from "../../www/exercise/position-task.js";
export { readPasted } from "../../www/exercise/position/pasted.js";
export { momentOf, retryTask } from "../../www/features/analyse/retry/source.js";
export { Dealer } from "../../www/features/train/dealer.js";
export { DrillSource } from "../../www/features/train/drill/source.js";
export * from "../../www/features/train/drills.js";
export { puzzleTask } from "../../www/features/train/learn/puzzle-task.js";
export { PUZZLES } from "../../www/features/train/learn/puzzles.js";
export * from "../../www/features/train/stored.js";
export { GAMES, REPLAYS, idOf } from "../../www/play/history.js";
export { Database } from "../../www/store/database.js";
export { withDefaults } from "../../www/store/settings.js";
export { explain, explainField } from "../../www/ui/error-text.js";
export { startCoach } from "../../www/workers/coach.js";
