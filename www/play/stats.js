import { formatTime } from "../base/text.js";
import { VIEW_TEXT } from "../view/text.js";

/** @typedef {Omit<import("../view/stats.js").Stat, "label"> & { label: import("../base/text.js").Message, isPassing?: boolean }} Stat a passing one is left out of the results */

/** @param {number} decimals @returns {(scaled: number) => string} */
const fixed = (decimals) => (scaled) => (scaled / 10 ** decimals).toFixed(decimals);

/** The first second counts whole, or one piece would read as a wild rate. @param {number} count @param {import("../engine/frame.js").Frame} frame */
const perSecond = (count, { time, over }) => (count * 1000) / Math.max(over ? 1 : 1000, time);

/** @param {number} tenths */
const clock = (tenths) => formatTime(tenths * 100, 1);

/** The stats that can stand beside the well. @satisfies {Record<string, Omit<Stat, "name" | "label">>} */
export const STATS = {
  score: { read: (frame) => frame.score },
  level: { read: (frame) => frame.level },
  speed: { read: (frame) => frame.level },
  stage: { read: (frame) => frame.level },
  lines: { read: (frame) => frame.lines },
  linesLeft: { read: (frame) => frame.linesLeft },
  pieces: { read: (frame) => frame.pieces },
  attack: { read: (frame) => frame.attack },
  time: {
    read: (frame) => Math.floor(frame.time / 1000),
    format: (seconds) => formatTime(seconds * 1000, 0),
  },
  stopwatch: { tenths: true, read: (frame) => Math.floor(frame.time / 100), format: clock },
  timeLeft: {
    isPassing: true,
    read: (frame) => Math.ceil(frame.timeLeft / 1000),
    format: (seconds) => formatTime(seconds * 1000, 0),
  },
  riseIn: {
    isPassing: true,
    tenths: true,
    read: (frame) => Math.ceil(Math.max(0, frame.riseIn) / 100),
    format: fixed(1),
  },
  pps: { minor: true, read: (frame) => Math.round(perSecond(frame.pieces, frame) * 100), format: fixed(2) },
  apm: { minor: true, read: (frame) => Math.round(perSecond(frame.attack, frame) * 600), format: fixed(1) },
  kpp: {
    minor: true,
    read: (frame) => Math.round((frame.keys / Math.max(1, frame.pieces)) * 100),
    format: fixed(2),
  },
  faults: { minor: true, read: (frame) => frame.faults },
};

/** @param {keyof typeof STATS} name @returns {Stat} */
export const statNamed = (name) => ({ name, label: VIEW_TEXT[name], ...STATS[name] });
