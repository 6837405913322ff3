import { hasDialogs, showStandIn } from "./dialog-stand-in.js";
import { template } from "./template.js";

const frame = template(`
  <dialog class="card">
    <header class="row spread">
      <h2 data-part="title"></h2>
      <button type="button" class="quiet square" data-part="close" data-icon="close"
        data-t-label="shell.close"></button>
    </header>
  </dialog>`);

const question = template(`
  <form class="stack">
    <p data-part="text"></p>
    <label class="field" data-part="field">
      <span data-part="label"></span>
      <input data-part="input" dir="auto" autocomplete="off" required>
    </label>
    <div class="row">
      <button class="primary" data-part="yes" data-t="shell.ok"></button>
      <button type="button" data-part="no" data-t="shell.cancel"></button>
    </div>
  </form>`);

/**
 * Opens a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...Node} content
 */
export function openDialog(title, ...content) {
  const { root, part } = frame();
  const dialog = /** @type {HTMLDialogElement} */ (root);
  part("title").textContent = title;
  part("close").onclick = () => dialog.close();
  dialog.setAttribute("aria-label", title);
  dialog.append(...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  // eslint-disable-next-line browsers/members -- asked for first
  if (hasDialogs) dialog.showModal();
  else showStandIn(dialog);
  return dialog;
}

/**
 * @param {{ title: string, text?: string, action: string, signal?: AbortSignal }} wording
 *   The signal withdraws the question.
 * @returns {Promise<boolean>}
 */
export function confirmAction({ title, text = "", action, signal }) {
  const form = question();
  form.part("field").remove();
  form.part("text").textContent = text;
  form.part("yes").textContent = action;
  signal?.addEventListener("abort", () => form.root.closest("dialog")?.close());
  return agreement(title, form, "no");
}

/**
 * Asks for one line of text; null when cancelled.
 * @param {{ title: string, label: string, value?: string, type?: string }} wording
 */
export async function askForText({ title, label, value = "", type = "text" }) {
  const form = question();
  const input = form.part("input", HTMLInputElement);
  form.part("text").remove();
  form.part("label").textContent = label;
  input.type = type;
  input.value = value;
  return (await agreement(title, form, "input")) ? input.value : null;
}

/**
 * @param {string} title
 * @param {ReturnType<typeof question>} form
 * @param {string} focused the part that takes the focus
 * @returns {Promise<boolean>}
 */
function agreement(title, { root, part }, focused) {
  const dialog = openDialog(title, root);
  root.onsubmit = (event) => {
    event.preventDefault();
    dialog.close("yes");
  };
  part("no").onclick = () => dialog.close();
  part(focused).focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
