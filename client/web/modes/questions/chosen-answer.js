// Picking an answer by click, tap or number key.

import { template } from "../../shell/template.js";

/**
 * @import { Answering, Presenter } from "./interface.js"
 */

const KEYS = ["1", "2", "3", "4"];
const DOUBLE_PRESS_MS = 300; // nobody reads a question and its choices sooner

const markup = template(`
  <div class="questions-choices" role="group" data-t-label="questions.choices" tabindex="-1"></div>`);
const choiceMarkup = template(`
  <button type="button" class="questions-choice">
    <kbd data-part="key" aria-hidden="true"></kbd>
    <span data-part="text" translate="no"></span>
  </button>`);

/**
 * @param {(text: string) => boolean} answer says whether it was sent
 * @param {Presenter} presenter
 * @param {AbortSignal} signal
 * @returns {Answering}
 */
export function chosenAnswer(answer, { language, direction, typing }, signal) {
  const { root } = markup();
  /** @type {string[]} */
  let offered = [];
  let chosenAt = -Infinity;

  /**
   * A second press, of any key or button, would answer the next question unseen.
   * @param {number} index
   * @param {Event} press
   */
  function choose(index, { timeStamp }) {
    if (!offered[index] || timeStamp - chosenAt < DOUBLE_PRESS_MS) return;
    if (answer(offered[index])) chosenAt = timeStamp;
  }

  // The same buttons serve every question, so that the focus is never lost.
  const buttons = KEYS.map((key, index) => {
    const button = choiceMarkup();
    button.part("key").textContent = key;
    button.root.setAttribute("aria-keyshortcuts", key);
    button.root.onclick = (click) => click.detail < 2 && choose(index, click);
    root.append(button.root);
    return button;
  });

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const { key, code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.closest("dialog, input, select, textarea")) return;
    // By position too: on a French keyboard the digits need Shift.
    const index = KEYS.findIndex((digit) => key === digit || code === `Digit${digit}`);
    if (!event.repeat) choose(index, event);
  }

  document.addEventListener("keydown", takeKey, { signal });
  root.onkeydown = (event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  };

  return {
    element: root,
    ask(question) {
      const { script } = typing.field(question);
      root.dir = script?.direction ?? direction;
      offered = question.choices ?? [];
      root.style.setProperty("--length", String(Math.max(...offered.map(({ length }) => length))));
      for (const [index, button] of buttons.entries()) {
        button.root.hidden = index >= offered.length;
        button.part("text").lang = script?.language ?? language;
        button.part("text").textContent = offered[index] ?? "";
      }
    },
    draft: () => "",
    setOpen(open) {
      for (const button of buttons) button.root.setAttribute("aria-disabled", String(!open));
    },
    focus: () => root.focus({ preventScroll: true }),
  };
}
