// Ranks and schedules. They are in the records module, which `load` must have fetched.
import * as wasm from "../../build/records/bindings.js";
import { MODES, RULES } from "../../build/tables.js";

export {
  blunderWinsAfter,
  isBlunderDue,
  outlineStrength,
  pressTimes,
  shapeWinsAfter,
  thoughtAt,
} from "../../build/records/bindings.js";
export { load } from "./records-archive.js";

/** @typedef {[points: number, deviation: number, volatility: number]} Rating */
/** @typedef {{ tries: number, wins: number, streak: number, best: number, level: number, rating?: Rating }} Progress `best` is a streak, a combo or a time */
/** @typedef {"basics" | "strongest" | "unrated" | "weakest" | "due" | "noMatches" | "nearOwnAttack"} Why */
/** @typedef {{ kind: "warmUp" | "mistakes" | "theme" | "match", why: Why, count: number, id?: string, partner?: number }} Step `count` is of exercises, or of rounds to win */

/** With no rating yet, the level stands for one. @param {Progress} progress */
const ratingOf = ({ level, rating = [0, 0, 0] }) => [level, ...rating];

/** @param {Progress} before @param {boolean} isWon @param {{ level?: number, topLevel?: number }} round without levels, it is not rated @returns {Progress} */
export function progressAfter(before, isWon, { level: dealt = 1, topLevel = 0 }) {
  const counts = Uint32Array.of(before.tries, before.wins, before.streak, before.best);
  const after = wasm.progressAfter(counts, Float64Array.from(ratingOf(before)), isWon, dealt, topLevel);
  const [tries, wins, streak, best, level, points, deviation, volatility] = after;
  return {
    ...before,
    tries,
    wins,
    streak,
    best,
    ...(topLevel > 0 && { level, rating: [points, deviation, volatility] }),
  };
}

/** @param {Progress[]} skills in the order of SKILLS */
const packed = (skills) => Float64Array.from(skills.flatMap((skill) => [skill.tries, ...ratingOf(skill)]));

/** @param {number} minutes @param {Progress[]} skills @param {number} mistakesDue @param {number} [attack] a minute @returns {Step[]} */
export const planRoutine = (minutes, skills, mistakesDue, attack) =>
  wasm.planRoutine(minutes, packed(skills), mistakesDue, attack);

/** @param {Progress[]} skills @param {number} [attack] @returns {{ id: string, why: Why }} */
export const weakestSkill = (skills, attack) => wasm.weakestSkill(packed(skills), attack);

/** @param {number[]} days with a finished routine @param {number} today */
export const streakOf = (days, today) => wasm.streakOf(Uint32Array.from(days), today);

/** Where a streak leaves the adapting opponent. @type {(rung: number, streak: number) => { rung: number, partner: number, speed: number }} */
export const climb = wasm.climb;

/**
 * @param {import("./types.js").State} state
 * @param {number} result by the mode's own measure
 * @param {number} lines that a race was over
 * @returns {{ place: number, next?: number } | undefined}
 */
export const rankOf = ({ mode, rules }, result, lines) =>
  wasm.rankOf(MODES.indexOf(mode), RULES.indexOf(rules), result, lines);

/** 1 if the first result is the better, -1 if it is the worse, and 0 for a tie. @param {import("./types.js").Standing} one @param {import("./types.js").Standing} other */
export const compare = (one, other) =>
  wasm.compareStandings(one.measure, one.value, other.measure, other.value);
