// What is stored whichever features there are.
import { BESTS } from "../engine/index.js";
import { GAMES, REPLAYS } from "../play/history.js";
import { ASIDE } from "../store/documents.js";
import { SAVED_GAMES } from "../store/saved-games.js";
import { SETTINGS, SKIN } from "../store/settings.js";

export const DOCUMENTS = [SETTINGS, SKIN, BESTS, SAVED_GAMES, GAMES, REPLAYS, ASIDE];
