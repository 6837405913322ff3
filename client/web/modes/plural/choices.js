// Picking a plural by click, tap or number key.

import { template } from "../../shell/template.js";

/** @import { Answering } from "./play.js" */

const KEYS = ["1", "2", "3", "4"];

const markup = template(`
  <div class="plural-choices" role="group" data-t-label="plural.choices" dir="ltr"
    tabindex="-1"></div>`);
const choiceMarkup = template(`
  <button type="button" class="plural-choice">
    <kbd data-part="key" aria-hidden="true"></kbd>
    <span data-part="form" lang="de" translate="no"></span>
  </button>`);

/**
 * @param {(text: string) => void} answer
 * @param {AbortSignal} signal
 * @returns {Answering}
 */
export function chosenAnswer(answer, signal) {
  const { root } = markup();
  /** @type {string[]} */
  let forms = [];

  // The same buttons serve every noun, so that the focus is never lost.
  const buttons = KEYS.map((key, index) => {
    const button = choiceMarkup();
    button.part("key").textContent = key;
    button.root.setAttribute("aria-keyshortcuts", key);
    // The second half of a double click would answer the next noun unseen.
    button.root.onclick = ({ detail }) => detail < 2 && answer(forms[index]);
    root.append(button.root);
    return button;
  });

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const { key, code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.closest("dialog, input, select, textarea")) return;
    // By position too: on a French keyboard the digits need Shift.
    const form = forms[KEYS.findIndex((digit) => key === digit || code === `Digit${digit}`)];
    if (form && !event.repeat) answer(form);
  }

  document.addEventListener("keydown", takeKey, { signal });
  root.onkeydown = (event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  };

  return {
    element: root,
    ask({ choices }) {
      forms = choices ?? [];
      root.style.setProperty("--length", String(Math.max(...forms.map(({ length }) => length))));
      for (const [index, button] of buttons.entries()) {
        button.root.hidden = index >= forms.length;
        button.part("form").textContent = forms[index] ?? "";
      }
    },
    draft: () => "",
    setOpen(open) {
      for (const button of buttons) button.root.setAttribute("aria-disabled", String(!open));
    },
    focus: () => root.focus({ preventScroll: true }),
  };
}
