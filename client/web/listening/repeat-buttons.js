// Again and slowly, by pointer and by key.

import { template } from "../shell/template.js";

const markup = template(`
  <div class="listening-buttons" data-repeats>
    <button type="button" class="compact" data-part="again" data-icon="sound"
      data-t="listening.again" aria-keyshortcuts="F2" title="F2"></button>
    <button type="button" class="compact" data-part="slowly" data-t="listening.slowly"
      aria-keyshortcuts="Shift+F2" title="⇧ F2"></button>
  </div>`);

/**
 * A player's letters pick tiles or spell answers, so only F2 is free for everyone.
 * @param {(slow: boolean) => void} repeat
 * @param {AbortSignal} signal
 */
export function repeatButtons(repeat, signal) {
  const { root, part } = markup();
  part("again").onclick = () => repeat(false);
  part("slowly").onclick = () => repeat(true);
  root.onmousedown = (press) => press.preventDefault(); // or a phone's keyboard would close

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    if (event.key !== "F2" || event.repeat || root.closest("[hidden]")) return;
    event.preventDefault();
    repeat(event.shiftKey);
  }

  addEventListener("keydown", takeKey, { signal });
  return root;
}
