import { template } from "../../shell/template.js";

const SMALLEST = 0.4;
const STEP = 0.04;

const markup = template(`<div class="projector-fit"><div data-part="content"></div></div>`);

/**
 * Gives a piece the largest type in which all of it fits, since nobody scrolls a projector.
 * @param {HTMLElement} piece
 * @param {AbortSignal} signal
 * @param {number} [largest] scale
 */
export function scaledToFit(piece, signal, largest = 1) {
  const { root, part } = markup();
  const content = part("content");
  content.append(piece);

  function fit() {
    for (let scale = largest; scale >= SMALLEST; scale -= STEP) {
      content.style.setProperty("--fit", String(scale));
      const spills = content.scrollWidth > root.clientWidth + 1;
      if (!spills && content.offsetHeight <= root.clientHeight) return;
    }
  }

  // In the next frame, as an observer may not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(root);
  observer.observe(content);
  signal.addEventListener("abort", () => observer.disconnect());
  return root;
}
