// A solved sentence does a wave, word by word.

const HOP_MS = 380;
const WAVE_MS = 420; // from the first hop to the last, which ends before a reveal can begin

/** @param {HTMLElement[]} buttons in reading order */
export function wave(buttons) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [index, button] of buttons.entries()) {
    const rest = button.style.transform;
    const top = `${rest} translateY(-28%) rotate(${index % 2 ? 4 : -4}deg) scale(1.1)`;
    const timing = { duration: HOP_MS, delay: (WAVE_MS * index) / buttons.length };
    button.animate({ transform: [rest, top, rest], easing: ["ease-out", "ease-in"] }, timing);
    button.style.transitionDelay = `${timing.delay}ms`; // turns green as it jumps
  }
}
