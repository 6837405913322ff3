import { icon } from "../shell/icons.js";
import { isMuted, setMuted } from "../shell/sounds.js";
import { speak } from "../shell/speech.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(
  `<button type="button" class="quiet square" data-t-label="race.mute"></button>`,
);

export function muteButton() {
  const { root } = markup();
  function draw() {
    root.setAttribute("aria-pressed", String(isMuted()));
    root.replaceChildren(icon(isMuted() ? "muted" : "sound"));
  }
  root.onclick = () => {
    setMuted(!isMuted());
    draw();
  };
  draw();
  return root;
}

/**
 * Reads each answer aloud once, and never before its reveal: neighbours can hear.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function readAnswersAloud(room, signal) {
  let lastRead = "";
  room.on(
    "reveal",
    ({ round, answer, language }) => {
      const reading = `${round} ${answer}`;
      if (reading !== lastRead && !isMuted()) speak(answer, language);
      lastRead = reading;
    },
    signal,
  );
}
