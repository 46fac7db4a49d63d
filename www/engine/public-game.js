// The `Game` that core.js exports. The front end does without its reader of pasted text until a screen needs that.
import { Game as EngineGame, watchGame } from "./game.js";
import { replaysIn } from "./pasted.js";

export const Game = Object.assign(EngineGame, {
  /**
   * A game that plays the recorded inputs as it is ticked. What it throws has a `code`: see `ReplayError`.
   * @param {string} text A replay, or any text that holds one
   */
  fromReplay: (text) => watchGame(typeof text === "string" ? replaysIn(text)[0] : ""),
});
