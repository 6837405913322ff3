import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const REDRAW_MS = 200;
const HURRY_SECONDS = 10;

const markup = template(`<span class="race-timer" role="timer" dir="ltr"></span>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function timer(room, signal) {
  const { root } = markup();
  eachSecond(room, signal, (seconds) => {
    const playing = room.latest.phase?.phase === "playing";
    // A round runs on past zero only for someone else's extra time, which the console shows.
    const spent = playing && seconds === 0 && room.latest.welcome?.role !== "host";
    root.hidden = seconds === null || spent;
    if (seconds === null) return;
    root.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    root.classList.toggle("hurry", playing && seconds <= HURRY_SECONDS);
  });
  return root;
}

/**
 * Calls back now, and whenever the whole seconds left in the phase change.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {(seconds: number | null) => void} draw
 */
export function eachSecond(room, signal, draw) {
  if (signal.aborted) return; // a screen can be left while its module loads
  /** @type {number | null | undefined} */
  let drawn;
  function check() {
    const remaining = room.remaining();
    const seconds = remaining === null ? null : Math.ceil(remaining);
    if (seconds !== drawn) draw(seconds);
    drawn = seconds;
  }
  const interval = setInterval(check, REDRAW_MS);
  signal.addEventListener("abort", () => clearInterval(interval));
  room.watch(["phase"], check, signal);
}
