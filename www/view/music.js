// The music: sixteen bars in A minor for a lead, a broken chord and a bass.
import { playTone } from "./tone.js";

/** @typedef {import("./tone.js").Voice} Voice */

/** An eighth note at 112 beats a minute. */
const STEP_SECONDS = 60 / 112 / 2;
const STEPS_IN_BAR = 8;
const LOOK_AHEAD_SECONDS = 0.3;
const TIMER_MS = 100;
const FADE_SECONDS = 0.02;

/** @type {Voice} */
const LEAD = { wave: "triangle", level: 0.11, length: 0.9 };
/** @type {Voice} */
const HARP = { wave: "sine", level: 0.05, length: 0.5 };
/** @type {Voice} */
const BASS = { wave: "triangle", level: 0.11, length: 0.8 };

/** Semitones from A4. @type {Record<string, number>} */
const NOTES = { E: -5, G: -2, A: 0, B: 2, c: 3, d: 5, e: 7, g: 10, a: 12 };
/** Root, third and fifth. @type {Record<string, number[]>} */
const CHORDS = {
  Am: [-12, -9, -5],
  F: [-16, -12, -9],
  C: [-9, -5, -2],
  G: [-14, -10, -7],
  Dm: [-19, -16, -12],
  Em: [-17, -14, -10],
};
const HARP_PATTERN = [0, 2, 1, 2, 0, 2, 1, 2];
const BASS_STEPS = [0, 3, 6];

/** Each bar's chord and tune; a dot is a rest. */
const BARS = [
  ["Am", "A..e.dc."],
  ["F", "d..A..c."],
  ["C", "G..e.dc."],
  ["G", "d....GB."],
  ["Am", "A..e.ga."],
  ["F", "g..c..d."],
  ["Dm", "e.dA.cd."],
  ["Em", "B.....E."],
  ["F", ".Ac.a.g."],
  ["C", "e..g..c."],
  ["Dm", ".Ad.a.e."],
  ["G", "d..g..B."],
  ["F", ".ce.a.g."],
  ["C", "e.cG..e."],
  ["Em", "d.BG.EG."],
  ["Am", "A......."],
];

export class Music {
  #output;
  #step = 0;
  #nextTime = 0;
  #timer = 0;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#output = new GainNode(context, { gain: 0 });
    this.#output.connect(context.destination);
  }

  /** At 0 the music stops and keeps its place. @param {number} level 0 to 1 */
  setLevel(level) {
    this.#output.gain.setTargetAtTime(level, this.#output.context.currentTime, FADE_SECONDS);
    clearTimeout(this.#timer);
    if (level > 0) this.#schedule();
  }

  #schedule() {
    const now = this.#output.context.currentTime;
    // After a pause or a late timer, carry on from here instead of catching up.
    this.#nextTime = Math.max(this.#nextTime, now);
    while (this.#nextTime < now + LOOK_AHEAD_SECONDS) {
      this.#playStep(this.#step++, this.#nextTime);
      this.#nextTime += STEP_SECONDS;
    }
    this.#timer = window.setTimeout(() => this.#schedule(), TIMER_MS);
  }

  /** @param {number} step @param {number} time */
  #playStep(step, time) {
    const [chordName, tune] = BARS[Math.floor(step / STEPS_IN_BAR) % BARS.length];
    const chord = CHORDS[chordName];
    const place = step % STEPS_IN_BAR;
    if (tune[place] in NOTES) playTone(this.#output, LEAD, NOTES[tune[place]], time);
    playTone(this.#output, HARP, chord[HARP_PATTERN[place]], time);
    if (BASS_STEPS.includes(place)) playTone(this.#output, BASS, chord[0] - 12, time);
  }
}
