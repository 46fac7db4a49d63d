// The computer's opponents: their names, their labels, and the player's record against each.
import { messages } from "../base/text.js";
import { PARTNERS } from "../engine/tables.js";
import { gamesTagged } from "../play/history.js";
import { wordsOf } from "../ui/text.js";

/** @import { Reader } from "../ui/text.js" */

/** By the names in src/training/partners.rs. */
const PARTNER_TEXT = messages({
  beginner: ["Beginner", "新手"],
  stacker: ["Stacker", "四消手"],
  downstacker: ["Digger", "挖掘手"],
  "four-wider": ["4-wider", "四宽手"],
  opener: ["Opener", "定式手"],
  machine: ["Machine", "最强电脑"],
  beginnerAbout: ["A slow computer. Clear lines to bury it.", "很慢的电脑。消行就能给它送垃圾行。"],
  stackerAbout: ["Stacks for four lines at once.", "堆高，然后一次消四行。"],
  downstackerAbout: ["Digs out, and sends it back.", "挖开垃圾行，再打回去。"],
  "four-widerAbout": ["Builds, then fires a long combo.", "先堆高，再打出一长串连击。"],
  openerAbout: ["Opens from the book, then spins.", "定式开局，接着打 T-Spin。"],
  machineAbout: ["The bot at full strength.", "全力以赴的电脑。"],
  label: ["{0} pieces/s · {1} attack/min", "每秒 {0} 块 · 每分钟攻击 {1} 行"],
  record: ["Rounds: {0} won, {1} lost", "胜 {0} 局，负 {1} 局"],
});

/** @param {Reader} reader @param {number} partner from 1 */
export const partnerName = (reader, partner) => wordsOf(reader, PARTNER_TEXT)(PARTNERS[partner - 1].name);

/** @param {Reader} reader @param {number} partner */
export const partnerStyle = (reader, partner) =>
  wordsOf(reader, PARTNER_TEXT)(`${PARTNERS[partner - 1].name}About`);

/** @param {Reader} reader @param {number} partner @param {string} [rules] @param {number} [speed] if it is not its own */
export function partnerLabel(reader, partner, rules, speed = PARTNERS[partner - 1].speed) {
  const own = PARTNERS[partner - 1];
  const attack = (own.attack[Number(rules === "all-spin")] * speed) / own.speed;
  return wordsOf(reader, PARTNER_TEXT)("label", Number(speed.toFixed(2)), Math.round(attack));
}

/** In rounds; blank if they have never met. @param {Reader & { database: import("../store/database.js").Database }} context @param {number} partner */
export async function recordAgainst(context, partner) {
  const rounds = await gamesTagged(context.database, `partner ${partner}`);
  const won = rounds.filter(({ isWon }) => isWon).length;
  return rounds.length > 0 ? wordsOf(context, PARTNER_TEXT)("record", won, rounds.length - won) : "";
}
