// Safari before 15.4 takes <dialog> for an unknown element. This is the part of one that we use.

import { loadStyle } from "./features.js";

const CONTROLS = "a[href], button, input, select, textarea, summary";

export const hasDialogs = "HTMLDialogElement" in window;
if (!hasDialogs) loadStyle("shell/dialog-stand-in.css").catch(() => {});

/**
 * Opens it as a modal, and gives it `open` and `close`.
 * @param {HTMLElement} dialog already on the page
 */
export function showStandIn(dialog) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const open = new AbortController();
  const backdrop = document.createElement("div");
  const isTopmost = () => dialog === [...document.querySelectorAll("dialog[open]")].pop();

  function close(returnValue = "") {
    if (open.signal.aborted) return;
    open.abort();
    Object.assign(dialog, { open: false, returnValue });
    dialog.removeAttribute("open");
    backdrop.remove();
    opener?.focus();
    queueMicrotask(() => dialog.dispatchEvent(new Event("close")));
  }

  /** @param {Event} event */
  function keepFocus({ target }) {
    if (!isTopmost() || dialog.contains(/** @type {Node} */ (target))) return;
    /** @type {HTMLElement | null} */ (dialog.querySelector(CONTROLS))?.focus();
  }

  /** @param {KeyboardEvent} event */
  function closeOnEscape({ key, isComposing }) {
    if (key === "Escape" && !isComposing && isTopmost()) close();
  }

  Object.assign(dialog, { open: true, returnValue: "", close });
  dialog.setAttribute("open", "");
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  backdrop.className = "dialog-backdrop";
  dialog.before(backdrop);
  const listening = { signal: open.signal };
  addEventListener("focusin", keepFocus, listening);
  addEventListener("keydown", closeOnEscape, listening);
  keepFocus(new Event("focusin"));
}
