import { checkedTime } from "./checks.js";
import { insideOf } from "./game.js";

/** In practice, garbage that waits as if a rival had sent it. @param {import("./game.js").Game} game @param {number} lines @param {number} time */
export const attack = (game, lines, time) => insideOf(game).wasm.attack(lines, checkedTime(time));
