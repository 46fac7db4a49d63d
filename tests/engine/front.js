// All that the front end may use of the engine, for bundling.
export * from "../../www/engine/index.js";
export { Game } from "../../www/engine/public-game.js";
