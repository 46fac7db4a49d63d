// Reads the packed buffer that src/frame/ writes.
import { blankSlots } from "../../build/frame-reader.js";
import { ENDS, GOALS, MODES, RULES } from "../../build/tables.js";
import { readLock } from "./events.js";

/** @import { State } from "./types.js" */
/** @typedef {import("../../build/frame-reader.js").Slots & { cells: Uint8Array }} Frame all that drawing needs */

export const CELLS = 400;

/** @param {number} kind */
const letter = (kind) => "IJLOSTZ".charAt(kind - 1);

/** @param {number} grade counted from 0 */
export const gradeName = (grade) => (grade < 9 ? String(9 - grade) : grade < 18 ? `S${grade - 8}` : "GM");

/** @returns {Frame} An empty frame, to be filled again and again by `readFrame`. */
export const createFrame = () => ({ ...blankSlots(), cells: new Uint8Array(CELLS) });

/**
 * @param {Frame} frame
 * @param {Float64Array | undefined} lastLock
 * @returns {State}
 */
export function readState(frame, lastLock) {
  const { time, score, lines, level, pieces, combo, backToBack, attack, keys, faults, over } = frame;
  const lock = lastLock && readLock("lock", lastLock);
  const goal = GOALS[frame.goal];
  return {
    mode: MODES[frame.mode],
    rules: RULES[frame.rules],
    seed: frame.seed,
    daily: frame.daily < 0 ? null : frame.daily,
    time,
    score,
    lines,
    level,
    pieces,
    combo,
    backToBack,
    chain: frame.chain,
    grade: frame.grade < 0 ? null : gradeName(frame.grade),
    attack,
    waiting: frame.waiting,
    keys,
    faults,
    over,
    end: ENDS[frame.end],
    goal: goal && goal + (frame.goalLines || ""),
    current: letter(frame.current) || null,
    hold: letter(frame.hold) || null,
    next: Array.from(frame.next, letter).join(""),
    lastLock: lock
      ? {
          kind: letter(lock.kind),
          cells: lock.cells,
          lines: lock.lines,
          spin: lock.spin,
          attack: lock.attack,
          surge: frame.surge,
        }
      : null,
  };
}
