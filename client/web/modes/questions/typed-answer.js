// Typing an answer. The input is never disabled or replaced, since that closes a phone's keyboard.

import { template } from "../../shell/template.js";

/**
 * @import { Answering, Presenter } from "./interface.js"
 */

const IME_KEY_CODE = 229; // Safari ends a composition before the Enter that confirmed it
const MOST_KEYS_IN_A_ROW = 5; // beside the button that checks

const markup = template(`
  <form class="questions-typed">
    <label class="questions-field">
      <span data-part="lead" translate="no" aria-hidden="true"></span>
      <input data-part="input" maxlength="100" autocomplete="off" autocorrect="off"
        autocapitalize="off" spellcheck="false" enterkeyhint="send">
    </label>
    <div class="questions-letters" data-part="keys">
      <button class="primary" data-part="check" data-t="questions.check"></button>
    </div>
  </form>`);
const letterMarkup = template(`<button type="button" translate="no"></button>`);

/**
 * @param {(text: string) => void} answer
 * @param {Presenter} presenter
 * @returns {Answering}
 */
export function typedAnswer(answer, { language, direction, typing }) {
  const { root, part } = markup();
  const input = part("input", HTMLInputElement);
  part("lead").lang = language;
  input.placeholder = typing.placeholder;
  part("lead").textContent = typing.lead ?? "";
  part("lead").hidden = !typing.lead;

  let keyed = "";

  /** @param {string} letters */
  function layKeys(letters) {
    if (letters === keyed) return;
    keyed = letters;
    for (const key of part("keys").querySelectorAll("[type=button]")) key.remove();
    part("keys").classList.toggle("many", letters.length > MOST_KEYS_IN_A_ROW);
    // After the button in the order of focus, as there may be a whole alphabet to pass.
    part("keys").append(...[...letters].map(letterKey));
  }

  /** @param {string} letter */
  function letterKey(letter) {
    const key = letterMarkup().root;
    key.textContent = letter;
    key.lang = input.lang;
    key.onclick = () => {
      input.focus({ preventScroll: true });
      input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    };
    return key;
  }

  root.onmousedown = (event) => {
    if (event.target !== input) event.preventDefault(); // the focus stays, and so does the keyboard
  };
  input.onkeydown = (event) => {
    const composing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key === "Enter" && composing) event.preventDefault();
  };
  root.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) answer(input.value);
    input.focus({ preventScroll: true });
  };

  return {
    element: root,
    ask(question, draft = "") {
      const { label, length, script } = typing.field(question);
      root.dir = script?.direction ?? direction;
      input.lang = script?.language ?? language;
      layKeys(script?.letters ?? typing.letters ?? "");
      input.value = draft;
      input.style.setProperty("--length", String(length));
      input.setAttribute("aria-label", label);
    },
    draft: () => input.value,
    setOpen: (open) => part("check").setAttribute("aria-disabled", String(!open)),
    focus: () => input.focus({ preventScroll: true }),
  };
}
