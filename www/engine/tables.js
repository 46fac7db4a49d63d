// The rules' own tables. The build writes them out of the crate, so they need no engine.
import { MEASURES, POINTS, RULES_BY_MODE, SHAPES } from "../../build/tables.js";

export { BOXES, GOALS, OPENER_BOOK, PARTNERS, RULES, SKILLS, WINS_TO_MEND } from "../../build/tables.js";
export { TOO_MANY_PAGES, WRONG_RULES } from "../../build/errors.js";

/** @import { Measure, Mode, Rules } from "./types.js" */

/** The spawn shape of a kind, as a mask of a 4 × 4 box. @param {number} kind 1-7 @param {boolean} isClassic */
export const shapeOf = (kind, isClassic) => SHAPES[isClassic ? "classic" : "modern"][kind - 1];

/** Points at level 1, by lines cleared. @param {string} name @returns {readonly number[]} */
export const pointsOf = (name) => Reflect.get(POINTS, name);

/** A daily is a sprint. @param {string} mode */
const engineMode = (mode) => /** @type {Mode} */ (mode === "daily" ? "sprint" : mode);

/** What a mode's records go by, if it keeps any. @param {string} mode @returns {Measure | undefined} */
export const measureOf = (mode) => Reflect.get(MEASURES, engineMode(mode));

/** The rules that a mode can be played under. Classic has its own, which "modern" stands for. @param {string} mode @returns {readonly Rules[]} */
export const rulesFor = (mode) => RULES_BY_MODE[engineMode(mode)];
