// Where the adapting bot stands against this player.

/** @import { Store } from "../../store/store.js" */

const KEY = "ladder";
const VERSION = 1;
/** About as strong as level 1. */
const FIRST_RUNG = 5;

/** The streak is negative for losses. @param {Store} store */
export function ladderIn(store) {
  const { rung, streak } = store.read(KEY, VERSION) ?? {};
  const isSound = [rung, streak].every(Number.isInteger) && rung >= 0;
  return isSound ? { rung: Number(rung), streak: Number(streak) } : { rung: FIRST_RUNG, streak: 0 };
}

/** Sets the bot's strength for the next round. @param {Store} store @param {import("./bot-player.js").BotPlayer} bot @param {boolean} isWon by the player */
export async function adapt(store, bot, isWon) {
  const [before, way] = [ladderIn(store), isWon ? 1 : -1];
  const streak = Math.sign(before.streak) === way ? before.streak + way : way;
  const { rung } = await bot.become({ rung: before.rung, streak });
  store.write(KEY, VERSION, { rung, streak });
}
