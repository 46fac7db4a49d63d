// Where the adapting bot stands against this player.
import { eitherWhole } from "../../../store/documents.js";

/** @import { Store } from "../../../store/store.js" */

/** @type {import("../../../store/documents.js").Local} */
export const LADDER = {
  name: "ladder",
  version: 1,
  label: ["The adaptive bot's level", "自适应电脑的等级"],
  carries: (field, value) => (field === "rung" || field === "streak") && Number.isInteger(value),
  merge: eitherWhole,
};

/** About as strong as the first partner. */
const FIRST_RUNG = 5;

/** The streak is negative for losses. @param {Store} store */
export function ladderIn(store) {
  const { rung, streak } = store.read(LADDER) ?? {};
  const isSound = [rung, streak].every(Number.isInteger) && rung >= 0;
  return isSound ? { rung: Number(rung), streak: Number(streak) } : { rung: FIRST_RUNG, streak: 0 };
}
