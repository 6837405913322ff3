// How the teacher has a line read, on the console and on the projector.

import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { repeatButtons } from "./repeat-buttons.js";

/** @import { ClassVoice } from "./class-voice.js" */

const numberMarkup = template(`<button type="button" class="compact"></button>`);

/**
 * Again and slowly. R and S do the same, as does a clicker's Page Up, and a digit picks a line.
 * @param {ClassVoice} voice
 * @param {AbortSignal} signal
 */
export function hostButtons(voice, signal) {
  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const { key, code, target, ctrlKey, metaKey, altKey, repeat } = event;
    if (!voice.speech || ctrlKey || metaKey || altKey || repeat) return;
    if (target instanceof Element && target.closest("dialog, input, select, textarea")) return;
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    // By position only where the keyboard has no Latin letters.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
    if (digit) voice.read({ line: Number(digit) - 1 });
    else if (key === "PageUp" || letter === "R") voice.read({});
    else if (letter === "S") voice.read({ slow: true });
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", takeKey, { signal });
  return repeatButtons((slow) => voice.read({ slow }), signal);
}

/**
 * @param {ClassVoice} voice
 * @param {number} line
 */
export function numberButton(voice, line) {
  const { root } = numberMarkup();
  root.textContent = formatNumber(line + 1);
  root.setAttribute("aria-label", t("listening.number", { number: line + 1 }));
  root.onclick = () => voice.read({ line });
  return root;
}
