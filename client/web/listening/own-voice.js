// A player's device, speaking for its player: among friends, in practice and in homework.

import { isMuted } from "../shell/sounds.js";
import { canSpeak, hush, speak, watchVoices } from "../shell/speech.js";

/** @import { Room } from "../room/room.js" */

const VOICES_ARRIVE_MS = 2500; // a page that has just loaded may not have its list yet

/**
 * Speaks each line when its turn comes and after a pause, but not again after a lost connection.
 * @param {Room} room
 * @param {() => void} onSilence called if a line could not be spoken unasked
 * @param {AbortSignal} signal
 * @returns {(slow: boolean) => void} repeats the line
 */
export function ownVoice(room, onSilence, signal) {
  /** @type {{ item: number, line?: number | null } | null | undefined} */
  let question;
  let spoken = "";

  /** What is to be heard now, if anything. */
  function due() {
    const { speech, round, phase, done } = room.latest;
    if (!speech || !round?.heard || done || phase?.phase !== "playing" || phase.paused) return;
    if (question === null) return; // the run is over
    return { ...speech, text: speech.lines[question?.line ?? 0], id: `${question?.item}` };
  }

  /** @param {boolean} slow */
  function repeat(slow) {
    const line = due();
    if (line) speak(line.text, line.language, { slow, onRefused: onSilence });
  }

  function follow() {
    const line = due();
    if (!line && spoken) hush();
    if (!line) spoken = "";
    if (!line || line.id === spoken || !canSpeak(line.language)) return;
    spoken = line.id;
    if (isMuted()) onSilence();
    else repeat(false);
  }

  /** @param {object} [event] a `round` or a `graded`, which has a question in some modes */
  function takeQuestion(event) {
    question = /** @type {{ question?: typeof question } | undefined} */ (event)?.question;
    follow();
  }

  takeQuestion(room.latest.round);
  room.on("round", takeQuestion, signal);
  room.on("graded", takeQuestion, signal);
  room.watch(["phase", "done"], follow, signal);
  watchVoices(follow, signal);
  signal.addEventListener("abort", () => spoken && hush());
  return repeat;
}

/**
 * Asks for the translation on a device that turns out to have no voice.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function readIfVoiceless(room, signal) {
  function check() {
    const { round } = room.latest;
    if (signal.aborted || !round?.heard || canSpeak(room.settings.language)) return;
    room.send({ type: "prompt", prompt: "translate" });
  }

  const patience = () => Math.max(0, VOICES_ARRIVE_MS - performance.now());
  room.watch(["round"], () => setTimeout(check, patience()), signal);
}
