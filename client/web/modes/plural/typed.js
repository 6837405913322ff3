// Typing a plural. The input is never disabled or replaced, since that closes a phone's keyboard.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { Answering } from "./play.js" */

const SPECIAL_LETTERS = "äöüß";
const IME_KEY_CODE = 229; // Safari ends a composition before the Enter that confirmed it

const markup = template(`
  <form class="plural-typed" dir="ltr">
    <label class="plural-field">
      <span lang="de" translate="no" aria-hidden="true">die</span>
      <input data-part="input" lang="de" maxlength="100" autocomplete="off" autocorrect="off"
        autocapitalize="off" spellcheck="false" enterkeyhint="send"
        data-t-placeholder="plural.placeholder">
    </label>
    <div class="plural-letters">
      <button class="primary" data-part="check" data-t="plural.check"></button>
    </div>
  </form>`);
const letterMarkup = template(`<button type="button" lang="de" translate="no"></button>`);

/**
 * @param {(text: string) => void} answer
 * @returns {Answering}
 */
export function typedAnswer(answer) {
  const { root, part } = markup();
  const input = part("input", HTMLInputElement);

  for (const letter of SPECIAL_LETTERS) {
    const key = letterMarkup().root;
    key.textContent = letter;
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
    ask({ noun }, draft = "") {
      input.value = draft;
      input.style.setProperty("--length", String(noun.length));
      input.setAttribute("aria-label", t("plural.input", { noun }));
    },
    draft: () => input.value,
    setOpen: (open) => part("check").setAttribute("aria-disabled", String(!open)),
    focus: () => input.focus({ preventScroll: true }),
  };
}
