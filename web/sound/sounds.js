// The game's sounds, synthesised on the spot: metal on wood for moves, small bells for news.

/**
 * One decaying tone. `at` and `length` are in seconds, and the pitch slides to `to` if given.
 * @typedef {{at: number, hertz: number, gain: number, length: number, to?: number}} Tone
 */

/** A base set down on the board. @param {number} at @returns {Tone[]} */
function knock(at, pitch = 1, force = 1) {
  return [
    { at, hertz: 230 * pitch, to: 150 * pitch, gain: 0.42 * force, length: 0.11 },
    { at, hertz: 610 * pitch, to: 520 * pitch, gain: 0.24 * force, length: 0.06 },
    { at, hertz: 1270 * pitch, gain: 0.12 * force, length: 0.035 },
    { at, hertz: 2930 * pitch, gain: 0.04 * force, length: 0.05 },
  ];
}

/** @param {number} at @param {number} semitones above middle C @returns {Tone[]} */
function bell(at, semitones, length = 0.7, force = 1) {
  const hertz = 261.63 * 2 ** (semitones / 12);
  return [
    { at, hertz, gain: 0.2 * force, length },
    { at, hertz: hertz * 2, gain: 0.07 * force, length: length * 0.6 },
    { at, hertz: hertz * 2.76, gain: 0.035 * force, length: length * 0.3 },
  ];
}

/** @param {number[]} notes @param {number} step seconds @returns {Tone[]} */
function tune(notes, step, length = 0.7) {
  return notes.flatMap((note, i) => bell(i * step, note, length));
}

const SOUNDS = {
  move: knock(0),
  capture: [
    ...knock(0, 1.3),
    ...bell(0, 33, 0.16, 0.45),
    ...knock(0.1, 0.85, 0.55),
    ...knock(0.17, 0.95, 0.25),
  ],
  castle: [...knock(0), ...knock(0.14, 0.85)],
  check: [...knock(0), ...bell(0.03, 21, 0.5), ...bell(0.17, 21, 1)],
  // Low and soft: a refusal is a lesson, not a fault.
  refusal: [...bell(0, 2, 0.2, 0.9), ...bell(0.12, -1, 0.3, 0.9)],
  promotion: [...knock(0), ...tune([12, 16, 19, 24, 28], 0.07, 0.5)],
  star: tune([24, 31], 0.08, 0.5),
  win: [...tune([7, 12, 14, 16], 0.15), ...[0, 12, 19].flatMap((note) => bell(0.65, note, 1.8))],
  draw: [...tune([14, 12], 0.22), ...[7, 14].flatMap((note) => bell(0.5, note, 1.3))],
  "low-time": [0, 0.16, 0.32].flatMap((at) => bell(at, 28, 0.09)),
};

/** @typedef {keyof typeof SOUNDS} Sound */

let muted = false;
/** @type {AudioContext | undefined} */
let context;

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
}

/** Opening the device would stall a first move, so a board does it as it appears. */
export function prepareSound() {
  if (!muted && globalThis.AudioContext) context ??= new AudioContext();
}

/** Browsers let sound start only after a gesture, and a machine may have no audio at all. */
function openContext() {
  if (muted || navigator.userActivation?.hasBeenActive === false) return undefined;
  prepareSound();
  if (context && context.state !== "running") context.resume().catch(() => {});
  return context;
}

// Safari starts the device only during a gesture.
addEventListener("click", openContext);

/** @param {Sound} sound */
export function play(sound) {
  const audio = openContext();
  if (!audio) return;
  for (const { at, hertz, to, gain, length } of SOUNDS[sound]) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    if (to) {
      tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + length);
    }
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.002)
      .exponentialRampToValueAtTime(0.0005, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
