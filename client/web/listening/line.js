// What stands in the translation's place during a round that is heard.

import { t } from "../shell/i18n.js";
import { canSpeak, watchVoices } from "../shell/speech.js";
import { template } from "../shell/template.js";
import { canBeHeard } from "./heard-modes.js";
import { ownVoice, readIfVoiceless } from "./own-voice.js";
import { promptSwitch } from "./prompt-switch.js";
import { repeatButtons } from "./repeat-buttons.js";
import { noVoice } from "./voice-check.js";

/** @import { Room } from "../room/room.js" */

const callMarkup = template(`
  <p class="listening-call" role="status" data-icon="sound"><span data-part="text"></span></p>`);
const ownMarkup = template(`
  <div class="listening-own">
    <div class="listening-buttons" data-part="buttons"></div>
    <p class="listening-note" role="status" data-part="note"></p>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function listeningLine(room, signal) {
  const speaks = room.id && !room.rules.console && !room.watchesFinal;
  return speaks ? ownLine(room, signal) : call(room, signal);
}

/**
 * For those who hear another device, or only watch.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function call(room, signal) {
  const { root, part } = callMarkup();

  function draw() {
    const { round } = room.latest;
    const task = round && "question" in round ? "numbers" : "sentence";
    root.hidden = !round?.heard || room.latest.welcome?.role === "host";
    const text = t(`listening.call.${room.rules.console ? task : "players"}`);
    if (part("text").textContent !== text) part("text").textContent = text; // or it is read again
  }

  room.watch(["round"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function ownLine(room, signal) {
  const { root, part } = ownMarkup();
  const { language } = room.settings;
  let wasSilent = false;
  const buttons = repeatButtons((slow) => {
    noteSilence(false);
    repeat(slow);
  }, signal);
  const change = promptSwitch(room, signal);
  part("buttons").append(buttons, change);

  /** @param {boolean} silent */
  function noteSilence(silent) {
    wasSilent = silent;
    draw();
  }

  function draw() {
    const { round } = room.latest;
    const voiceless = !canSpeak(language);
    root.hidden = !round || !canBeHeard(round.mode);
    buttons.hidden = voiceless || !round?.heard;
    change.hidden = voiceless;
    const nudge = wasSilent && round?.heard ? t("listening.press") : "";
    part("note").textContent = voiceless ? noVoice(language, "player") : nudge;
  }

  const repeat = ownVoice(room, () => noteSilence(true), signal);
  readIfVoiceless(room, signal);
  room.watch(["round"], draw, signal);
  watchVoices(draw, signal);
  return root;
}
