// The physical keyboard. Text goes through a real input, because only there do dead keys, AltGr
// and input methods work on every system.

import { template } from "../../shell/template.js";

/**
 * @typedef {object} Typist
 * @property {(text: string) => void} type
 * @property {() => void} erase
 * @property {(cells: number) => void} step
 * @property {() => void} submit
 */

const IME_KEY_CODE = 229; // Safari ends a composition before the Enter that confirmed it

const markup = template(`
  <input class="word-input" inputmode="none" autocomplete="off" autocorrect="off"
    autocapitalize="off" spellcheck="false" data-t-label="word.input">`);

/**
 * @param {Typist} typist
 * @param {AbortSignal} signal
 */
export function typingInput(typist, signal) {
  const input = /** @type {HTMLInputElement} */ (markup().root);
  /** @type {Record<string, () => void>} */
  const commands = {
    Enter: typist.submit,
    Backspace: typist.erase,
    Delete() {
      typist.step(0); // so that the selected letter goes, not the one just typed
      typist.erase();
    },
    ArrowLeft: () => typist.step(-1),
    ArrowRight: () => typist.step(1),
    Home: () => typist.step(-Infinity),
    End: () => typist.step(Infinity),
  };

  function takeText() {
    const text = input.value;
    input.value = "";
    if (text) typist.type(text);
  }

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (input.disabled || isMeantForOthers(event, input)) return;
    const command = commands[event.key];
    if (command && !event.altKey) {
      event.preventDefault();
      command();
    } else if (event.key.length === 1 || event.key === "Dead") {
      input.focus({ preventScroll: true });
    }
  }

  input.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeText();
  });
  input.addEventListener("compositionend", takeText);
  document.addEventListener("keydown", takeKey, { signal });
  return input;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} input
 */
function isMeantForOthers({ target, key, metaKey, ctrlKey, altKey }, input) {
  const isShortcut = metaKey || (ctrlKey && !altKey); // Windows reports AltGr as Ctrl and Alt
  if (isShortcut || !(target instanceof Element)) return true;
  if (target === input) return false;
  if (target.closest("dialog, input, select, textarea")) return true;
  return (key === "Enter" || key === " ") && target.closest("button, a") !== null;
}
