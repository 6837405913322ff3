import { template } from "../../shell/template.js";

const SMALLEST = 0.4;
const STEP = 0.04;

const markup = template(`<div class="projector-fit"><div data-part="content"></div></div>`);

/**
 * Shrinks a piece's type until all of it fits its space, since nobody scrolls a projector.
 * @param {HTMLElement} piece
 * @param {AbortSignal} signal
 */
export function fitted(piece, signal) {
  const { root, part } = markup();
  const content = part("content");
  content.append(piece);

  function fit() {
    for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
      content.style.setProperty("--fit", String(scale));
      if (content.offsetHeight <= root.clientHeight) return;
    }
  }

  // In the next frame, as an observer may not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(root);
  observer.observe(content);
  signal.addEventListener("abort", () => observer.disconnect());
  return root;
}
