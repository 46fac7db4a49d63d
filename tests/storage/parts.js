// What the storage tests use of the front end, for bundling.
import * as features from "../../www/entries/features.js";
import { Features } from "../../www/shell/features.js";

export const { documents } = new Features(Object.values(features));
export { BESTS, Records } from "../../www/engine/index.js";
export { listResults, load, totalsOf } from "../../www/engine/records-archive.js";
export { init } from "../../www/engine/load.js";

export { examine, exportAll } from "../../www/features/records/backup.js";
export { spareReplays } from "../../www/features/records/room.js";
export * from "../../www/game/blunders.js";
export * from "../../www/play/history.js";
export { Database } from "../../www/store/database.js";
export {
  DRILL_PROGRESS,
  OWN_DRILLS,
  changeProgress,
  forgetDrill,
  holdDrills,
  ownDrills,
  progressIn,
  saveDrill,
} from "../../www/features/train/stored.js";
export { keepJournal } from "../../www/store/journal.js";
export { FORMER_KEYS } from "../../www/store/documents.js";
export { moveIn } from "../../www/store/move.js";
export { gather } from "../../www/store/profile.js";
export * from "../../www/store/saved-games.js";
export * from "../../www/store/settings.js";
export { Store } from "../../www/store/store.js";
export { Game } from "../../www/engine/public-game.js";
export * as matches from "../../www/features/analyse/import/stored.js";
