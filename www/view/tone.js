/**
 * @typedef {object} Voice
 * @property {OscillatorType} wave
 * @property {number} level the peak, where 1 clips
 * @property {number} length in seconds
 * @property {number} [bend] semitones that the pitch slides over that time
 */

const ATTACK_SECONDS = 0.004;

/** Plays one plucked note. @param {AudioNode} output @param {Voice} voice @param {number} note in semitones from A4 @param {number} start */
export function playTone(output, { wave, level, length, bend = 0 }, note, start) {
  const end = start + length;
  const oscillator = new OscillatorNode(output.context, { type: wave, frequency: 440 * 2 ** (note / 12) });
  const envelope = new GainNode(output.context, { gain: 0 });
  oscillator.detune.setValueAtTime(0, start).linearRampToValueAtTime(bend * 100, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(level / 100, end);
  oscillator.connect(envelope).connect(output);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(end);
}
