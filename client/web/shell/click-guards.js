// A press must do what its button said when the finger set off, and do it once.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 12;
const SETTLE_MS = 600;

/**
 * Drops the second half of every double click on a button or link, whatever has come to lie under
 * the pointer by then: the next row, a dialog's "yes", or the page behind a dialog that has closed.
 * A button with `data-repeats`, or inside an element with it, counts both halves.
 * @param {AbortSignal} signal
 */
export function ignoreDoubleClicks(signal) {
  /** @type {MouseEvent | undefined} */
  let last;

  /** @param {MouseEvent} click */
  function screen(click) {
    if (click.detail === 0) return; // from a keyboard or a script
    const control = /** @type {Element} */ (click.target).closest("button, a");
    const repeats = control?.closest("[data-repeats]");
    if (control && !repeats && last && isDouble(last, click)) {
      click.preventDefault();
      click.stopPropagation();
    }
    last = control ? click : undefined;
  }

  function forget() {
    last = undefined;
  }

  addEventListener("click", screen, { capture: true, signal });
  addEventListener("keydown", forget, { capture: true, signal });
}

/**
 * Not by `detail`, which touch screens leave at 1.
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && apart < DOUBLE_CLICK_PX;
}

/**
 * For controls that the room can change under the pointer. The function that it gives takes what
 * each of them means now, in order, and says whether they have been at rest long enough to press.
 * One more at the end disturbs none.
 * @param {() => void} draw called once they have come to rest
 * @param {AbortSignal} signal
 */
export function settleGuard(draw, signal) {
  /** @type {string[]} */
  let before = [];
  let timer = 0;

  return (/** @type {string[]} */ ...meanings) => {
    if (before.some((meaning, index) => meaning !== meanings[index])) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        timer = 0;
        if (!signal.aborted) draw();
      }, SETTLE_MS);
    }
    before = meanings;
    return timer === 0;
  };
}

/**
 * For buttons that appear under the pointer, where a press was meant for what was there before.
 * @param {...HTMLElement} buttons
 */
export function ignoreEarlyPresses(...buttons) {
  for (const { style } of buttons) {
    style.pointerEvents = "none";
    setTimeout(() => style.removeProperty("pointer-events"), SETTLE_MS);
  }
}

/**
 * Gives a button its action, or none for now. Unlike `disabled`, that keeps the focus.
 * @param {HTMLElement} button
 * @param {(() => unknown) | false | null} action
 */
export function setAction(button, action) {
  button.onclick = action || null;
  button.setAttribute("aria-disabled", String(!action));
}
