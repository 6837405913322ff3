const SMALLEST_PX = 14;
const LARGEST_PX = 64;
const EMS_ACROSS = 14; // of a board, so that a long word is not broken
const ONE_SCREEN = "(min-width: 48rem) and (min-height: 32rem)"; // as in style.css

/**
 * Gives boards the largest type in which they all fit, since nobody scrolls a shared screen.
 * @param {HTMLElement} list
 * @param {AbortSignal} signal
 */
export function fitBoards(list, signal) {
  let frame = 0;

  function fit() {
    list.style.removeProperty("font-size");
    const board = list.firstElementChild;
    if (!board || !matchMedia(ONE_SCREEN).matches) return;
    let [fits, spills] = [SMALLEST_PX, Math.min(LARGEST_PX, board.clientWidth / EMS_ACROSS)];
    while (spills - fits > 1) {
      const trial = Math.round((fits + spills) / 2);
      list.style.fontSize = `${trial}px`;
      if (list.scrollHeight > list.clientHeight) spills = trial;
      else fits = trial;
    }
    list.style.fontSize = `${fits}px`;
  }

  // In the next frame, as an observer may not resize what it observes.
  const sizes = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  const watchBoards = () => {
    sizes.disconnect();
    for (const box of [list, ...list.children]) sizes.observe(box);
  };
  const arrivals = new MutationObserver(watchBoards);
  arrivals.observe(list, { childList: true });
  watchBoards();
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    arrivals.disconnect();
  });
  return list;
}
