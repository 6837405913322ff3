// What container queries and `:has` would do, which the oldest supported browsers lack.

const REM_PX = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * Tells the styles inside an element its size, as `--box-width`, `--box-height` and `--box-min`.
 * That size must not depend on what the element holds.
 * @template {HTMLElement} Box
 * @param {Box} box
 * @param {Record<string, (width: number, height: number) => boolean>} [shapes]
 *   classes that it has while they fit its size in rems
 */
export function measure(box, shapes = {}) {
  box.classList.add("unmeasured");
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    box.style.setProperty("--box-width", `${width}px`);
    box.style.setProperty("--box-height", `${height}px`);
    box.style.setProperty("--box-min", `${Math.min(width, height)}px`);
    for (const [name, fits] of Object.entries(shapes)) {
      box.classList.toggle(name, fits(width / REM_PX, height / REM_PX));
    }
    requestAnimationFrame(() => box.classList.remove("unmeasured"));
  }).observe(box);
  return box;
}

/**
 * Gives `<html>` a class for as long as a screen shows.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export function markPage(name, signal) {
  if (signal.aborted) return;
  document.documentElement.classList.add(name);
  signal.addEventListener("abort", () => document.documentElement.classList.remove(name));
}
