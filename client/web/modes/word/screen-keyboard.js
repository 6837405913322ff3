// The on-screen keyboard, which also shows what is known of each letter.

import { template } from "../../shell/template.js";
import { UNKNOWN } from "./draft-row.js";
import { capital, describeLetter } from "./rows.js";

/**
 * @import { Mark, Row } from "#protocol"
 * @import { Typist } from "./physical-keyboard.js"
 */

const WORST_FIRST = ["absent", "present", "correct"];
const ON_EVERY_KEYBOARD = /[a-z]/;

const markup = template(`
  <fieldset class="word-keyboard" data-t-label="word.keyboard" dir="ltr">
    <button type="button" class="word-key word-erase" data-part="erase" data-t-label="word.erase">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 5h13v14H9l-7-7zM12.5 9.5l5 5m0-5-5 5"/>
      </svg>
    </button>
    <div class="word-keys word-actions" data-part="actions">
      <button type="button" class="word-key" data-part="unknown" data-t="word.unknown"></button>
      <button type="button" class="word-key primary" data-part="guess" data-t="word.guess"></button>
    </div>
  </fieldset>`);
const rowMarkup = template(`<div class="word-keys" translate="no"></div>`);
const keyMarkup = template(`<button type="button" class="word-key"></button>`);

/**
 * @param {string[]} layout
 * @param {Typist} typist
 */
export function keyboard(layout, typist) {
  const { root, part } = markup();
  /** @type {Record<string, HTMLElement>} */
  const keys = {};
  root.style.setProperty("--keys", String(layout[0].length));

  for (const letters of layout) {
    const row = rowMarkup().root;
    for (const letter of letters) {
      const key = keyMarkup().root;
      key.textContent = capital(letter);
      key.onclick = () => typist.type(letter);
      // Tab stops only at the letters that a physical keyboard may lack.
      if (ON_EVERY_KEYBOARD.test(letter)) key.tabIndex = -1;
      keys[letter] = key;
      row.append(key);
    }
    part("actions").before(row);
  }
  part("actions").previousElementSibling?.append(part("erase"));
  part("erase").onclick = typist.erase;
  part("unknown").onclick = () => typist.type(UNKNOWN);
  part("guess").onclick = typist.submit;

  /** @param {Row} row */
  function learn({ word, marks }) {
    for (const [cell, letter] of [...word].entries()) improve(letter, marks[cell]);
  }

  /**
   * @param {string} letter
   * @param {Mark} mark
   */
  function improve(letter, mark) {
    const key = keys[letter];
    if (WORST_FIRST.indexOf(mark) <= WORST_FIRST.indexOf(key.dataset.mark ?? "")) return;
    key.dataset.mark = mark;
    key.setAttribute("aria-label", describeLetter(letter, mark));
  }

  return { element: /** @type {HTMLFieldSetElement} */ (root), learn };
}
