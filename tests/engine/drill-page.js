// The part of the drills that needs no DOM, for bundling.
export { contentOf } from "../../www/features/drill/content.js";
export { Dealer } from "../../www/features/drill/dealer.js";
export { CATALOGUE, drillIn, inFull, textOf } from "../../www/play/drills.js";
export { Game, attack, editGame, init, resumeGame, undo } from "./whole.js";
