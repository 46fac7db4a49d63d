import { CUES, playCue, recordCue } from "./cues.js";

/** @typedef {import("./cues.js").CueName} CueName */

/** A cue repeats no faster than this, so that a slide to the wall is one tick and not nine at once. */
const REPEAT_SECONDS = 0.03;
/** Semitones that each further clear in a row adds; the last is kept. */
const COMBO_STEPS = [0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24];

const HEAVY_ATTACK = 4;
/** Keeps the work of recording out of the frame that played a cue, and to one cue a frame. */
const RECORDING_GAP_MS = 20;

/** Synthesised cues and music. Whatever cannot be heard at once is dropped, never queued. */
export class Sound {
  #settings;
  /** @type {{ context: AudioContext, effects: GainNode } | undefined} */
  #audio;
  /** @type {import("./music.js").Music | undefined} */
  #music;
  #isPlaying = false;
  /** @type {Map<CueName, number>} */
  #lastPlayed = new Map();
  /** By cue and pitch; null while it is being made. @type {Map<string, AudioBuffer | null>} */
  #recordings = new Map();

  /** @param {import("../store/settings.js").Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  get isAwake() {
    return this.#audio?.context.state === "running";
  }

  /** Call during a gesture: Safari starts or revives audio at no other time. */
  wake() {
    if (this.#settings.values.muted) return;
    try {
      if (!this.#audio) {
        const context = new AudioContext();
        this.#audio = { context, effects: new GainNode(context) };
        this.#audio.effects.connect(context.destination);
        context.onstatechange = () => this.applySettings();
        this.applySettings();
        this.#recordAll(context);
      }
      const { context } = this.#audio;
      if (context.state !== "running") context.resume().catch(() => {});
    } catch {
      // Without audio the game plays on in silence.
    }
  }

  /** @param {import("../engine/types.js").GameEvent} event */
  handle(event) {
    if ("lines" in event && event.lines > 0) {
      this.cue(/** @type {CueName} */ (`clear${Math.min(event.lines, 4)}`));
      if (event.combo > 0) this.cue("combo", COMBO_STEPS[Math.min(event.combo, COMBO_STEPS.length) - 1]);
      if (event.backToBack) this.cue("chain", COMBO_STEPS[Math.min(event.chain ?? 2, 6) - 2]);
      if (event.attack >= HEAVY_ATTACK) this.cue("attack", event.attack >= 2 * HEAVY_ATTACK ? -5 : 0);
      if (event.perfectClear) this.cue("perfectClear");
    } else if (event.type !== "softDrop" && event.type !== "clear" && event.type !== "fault")
      this.cue(event.type);
    if ("spin" in event && event.spin !== "none") this.cue("spin", event.spin === "full" ? 5 : 0);
  }

  /** @param {CueName} name @param {number} [raise] in semitones */
  cue(name, raise = 0) {
    const { muted, effectsVolume } = this.#settings.values;
    if (this.#audio?.context.state !== "running" || muted || !effectsVolume) return;
    const { context, effects } = this.#audio;
    const now = context.currentTime;
    if (now - (this.#lastPlayed.get(name) ?? -1) < REPEAT_SECONDS) return;
    this.#lastPlayed.set(name, now);
    // The thud of a hard drop stands for its lock.
    if (name === "hardDrop") this.#lastPlayed.set("lock", now);
    // Playing a recording takes far less of a frame than building its oscillators does.
    const recording = this.#recordings.get(name + raise);
    if (recording) {
      const source = context.createBufferSource();
      source.buffer = recording;
      source.connect(effects);
      return source.start();
    }
    playCue(effects, CUES[name], raise);
    this.#record(name, raise, context);
  }

  /** A countdown is long enough for this. @param {AudioContext} context */
  async #recordAll(context) {
    for (const name in CUES)
      if (this.#audio && this.#settings.values.effectsVolume)
        await this.#record(/** @type {CueName} */ (name), 0, context);
  }

  /** @param {CueName} name @param {number} raise @param {AudioContext} context */
  async #record(name, raise, { sampleRate }) {
    if (this.#recordings.has(name + raise)) return;
    this.#recordings.set(name + raise, null);
    await new Promise((resolve) => setTimeout(resolve, RECORDING_GAP_MS));
    // If this fails, it goes on being played live.
    this.#recordings.set(name + raise, await recordCue(CUES[name], raise, sampleRate).catch(() => null));
  }

  /** @param {boolean} isPlaying whether a game is running, which is when music plays */
  setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.applySettings();
  }

  get #musicLevel() {
    const { muted, music, musicVolume } = this.#settings.values;
    const isHeard = this.#isPlaying && music && !muted && this.#audio?.context.state === "running";
    return isHeard ? musicVolume / 100 : 0;
  }

  applySettings() {
    if (!this.#audio) return;
    const { context, effects } = this.#audio;
    const { muted, effectsVolume } = this.#settings.values;
    effects.gain.value = muted ? 0 : effectsVolume / 100;
    if (this.#music) this.#music.setLevel(this.#musicLevel);
    else if (this.#musicLevel) {
      import("./music.js").then(
        ({ Music }) => (this.#music ??= new Music(context)).setLevel(this.#musicLevel),
        () => {}, // Offline, the game goes on without it.
      );
    }
  }

  dispose() {
    this.setPlaying(false);
    this.#audio?.context.close().catch(() => {});
    this.#audio = undefined;
  }
}
