// Sounds are synthesised, so there is nothing to download.

import { recall, remember } from "./storage.js";

/** Each sound's notes, in hertz. */
const SOUNDS = {
  place: [220],
  count: [523],
  go: [784, 1047],
  right: [659, 880],
  wrong: [220, 175],
  solved: [523, 659, 784, 1047],
  podium: [523, 523, 659, 784, 659, 1047],
};
const SOLVED_BUZZ_MS = [30, 60, 30, 60, 90]; // on and off
const SCALE = [0, 2, 4, 7, 9]; // semitones; no two of them clash
const HIGHEST_STEP = 12;
const NOTE_GAP_SECONDS = 0.09;
const NOTE_SECONDS = 0.28;
const VOLUME = 0.14;

/** @type {AudioContext | undefined} */
let audio;

// Browsers keep audio silent until it is started from a tap or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (isMuted() || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

export function isMuted() {
  return recall("muted", false);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted);
  if (muted) window.speechSynthesis?.cancel();
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [step] up the scale
 */
export function playSound(name, step = 0) {
  if (isMuted() || audio?.state !== "running") return;
  if (name === "solved" && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    // eslint-disable-next-line compat/compat, browsers/members -- an iPhone does without
    navigator.vibrate?.(SOLVED_BUZZ_MS);
  }
  const note = Math.min(step, HIGHEST_STEP);
  const pitch = 2 ** (Math.floor(note / SCALE.length) + SCALE[note % SCALE.length] / 12);
  for (const [index, hertz] of SOUNDS[name].entries()) {
    const frequency = hertz * pitch;
    const start = audio.currentTime + index * NOTE_GAP_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}
