// The wait after a wrong choice, counted down over the choices.

import { formatNumber } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

const STEP_MS = 100;

const markup = template(`
  <p class="questions-wait" role="timer" hidden>
    <b data-part="seconds"></b><span data-t="questions.waiting"></span>
  </p>`);

/**
 * @param {() => void} onEnd
 * @param {AbortSignal} signal
 */
export function waitNotice(onEnd, signal) {
  const { root, part } = markup();
  let timer = 0;

  /** @param {number} seconds */
  function start(seconds) {
    const end = performance.now() + seconds * 1000;

    function count() {
      const left = (end - performance.now()) / 1000;
      root.hidden = left <= 0;
      if (root.hidden) return onEnd();
      root.style.setProperty("--left", String(left / seconds));
      part("seconds").textContent = formatNumber(Math.ceil(left));
      timer = setTimeout(count, STEP_MS);
    }

    clearTimeout(timer);
    count();
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  return { element: root, start, isRunning: () => !root.hidden };
}
