// What each event sounds like. The tunes keep to A minor pentatonic, like the music, so that any mix agrees.
import { playTone } from "./tone.js";

/** @typedef {import("./tone.js").Voice & { notes: number[], gap: number }} Cue notes are `gap` seconds apart */

/** @param {OscillatorType} wave @param {number} level @param {number} length @param {number} [bend] */
const voice =
  (wave, level, length, bend) =>
  /** @param {number[]} notes @returns {Cue} */
  (notes, gap = 0.06) => ({ wave, level, length, bend, notes, gap });

const bell = voice("triangle", 0.16, 0.45);
const glint = voice("sine", 0.1, 0.3);

export const CUES = {
  move: voice("triangle", 0.08, 0.04)([0]),
  turn: voice("triangle", 0.09, 0.08, 4)([5]),
  hold: glint([7, 0], 0.04),
  lock: voice("triangle", 0.16, 0.09, -5)([-9]),
  hardDrop: voice("triangle", 0.22, 0.18, -19)([-12]),
  garbage: voice("triangle", 0.2, 0.14, 5)([-24]),
  fault: glint([-5, -6], 0.06),
  clear1: bell([3, 7]),
  clear2: bell([3, 7, 10]),
  clear3: bell([3, 7, 10, 15]),
  clear4: bell([-9, 3, 10, 15, 19, 22, 27], 0.045),
  spin: voice("square", 0.04, 0.2, 12)([-2, 5]),
  combo: glint([10]),
  chain: bell([15, 22], 0.09),
  attack: voice("sine", 0.22, 0.35, -14)([-17]),
  perfectClear: glint([15, 19, 22, 27, 22, 27, 31, 34], 0.08),
  levelUp: voice("square", 0.04, 0.3)([-2, 3, 3, 10], 0.11),
  danger: voice("sawtooth", 0.07, 0.25, -1)([-12, -12], 0.18),
  count: bell([-2]),
  go: bell([10]),
  end: bell([0, -5, -9, -12], 0.14),
  win: bell([3, 7, 10, 15, 10, 15, 19], 0.14),
};

/** @typedef {keyof typeof CUES} CueName */

/** @param {AudioNode} output @param {Cue} cue @param {number} raise in semitones */
export function playCue(output, cue, raise) {
  const start = output.context.currentTime;
  cue.notes.forEach((note, index) => playTone(output, cue, note + raise, start + index * cue.gap));
}

/** @param {Cue} cue @param {number} raise @param {number} sampleRate */
export async function recordCue(cue, raise, sampleRate) {
  const seconds = (cue.notes.length - 1) * cue.gap + cue.length;
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  playCue(studio.destination, cue, raise);
  return studio.startRendering();
}
