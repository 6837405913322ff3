// Typing an answer. The input is never disabled or replaced, since that closes a phone's keyboard.

import { template } from "../../shell/template.js";

/**
 * @import { Answering, Presenter } from "./interface.js"
 */

const IME_KEY_CODE = 229; // Safari ends a composition before the Enter that confirmed it

const markup = template(`
  <form class="questions-typed">
    <label class="questions-field">
      <span data-part="lead" translate="no" aria-hidden="true"></span>
      <input data-part="input" maxlength="100" autocomplete="off" autocorrect="off"
        autocapitalize="off" spellcheck="false" enterkeyhint="send">
    </label>
    <div class="questions-letters">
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
  root.dir = direction;
  input.lang = part("lead").lang = language;
  input.placeholder = typing.placeholder;
  part("lead").textContent = typing.lead ?? "";
  part("lead").hidden = !typing.lead;

  for (const letter of typing.letters ?? "") {
    const key = letterMarkup().root;
    key.textContent = letter;
    key.lang = language;
    key.onclick = () => {
      input.focus({ preventScroll: true });
      input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    };
    part("check").before(key);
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
      const { label, length } = typing.field(question);
      input.value = draft;
      input.style.setProperty("--length", String(length));
      input.setAttribute("aria-label", label);
    },
    draft: () => input.value,
    setOpen: (open) => part("check").setAttribute("aria-disabled", String(!open)),
    focus: () => input.focus({ preventScroll: true }),
  };
}
