// Everything that is stored. Backups and migrations loop over this list.
import { BESTS } from "../engine/index.js";
import { DRAFT } from "../features/builder/draft.js";
import { IDENTITY } from "../features/online/identity.js";
import { LADDER } from "../features/versus/ladder.js";
import { GAMES, REPLAYS } from "../play/history.js";
import { ASIDE } from "../store/documents.js";
import { DRILL_PROGRESS, OWN_DRILLS } from "../store/drills.js";
import { SAVED_GAMES } from "../store/saved-games.js";
import { SETTINGS, SKIN } from "../store/settings.js";

export const DOCUMENTS = [
  SETTINGS,
  SKIN,
  BESTS,
  SAVED_GAMES,
  OWN_DRILLS,
  DRILL_PROGRESS,
  GAMES,
  REPLAYS,
  LADDER,
  IDENTITY,
  DRAFT,
  ASIDE,
];
