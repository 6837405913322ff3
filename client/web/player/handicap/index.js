// The head start that a fluent player gives the others, by waiting for the board.

import { eachSecond } from "../../race/timer.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { Room } from "../../room/room.js" */

const STEPS = [0, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60];

const chooserMarkup = template(`
  <div class="handicap-chooser">
    <label class="field">
      <span data-t="handicap.give"></span>
      <select data-part="seconds"></select>
    </label>
    <button type="button" data-part="fair"></button>
  </div>`);
const waitMarkup = template(`
  <div class="handicap-wait">
    <p role="status" data-t="handicap.waiting"></p>
    <b role="timer" data-part="seconds"></b>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function handicapChooser(room, signal) {
  const { root, part } = chooserMarkup();
  const select = part("seconds", HTMLSelectElement);
  const give = (/** @type {number} */ seconds) => room.send({ type: "handicap", seconds });
  select.onchange = () => give(Number(select.value));

  function draw() {
    const own = room.latest.seat?.standing.handicap ?? 0;
    const fair = room.latest.seat?.fair_handicap ?? own;
    const steps = new Set([...STEPS.filter((step) => step <= room.settings.seconds / 2), own]);
    const options = [...steps]
      .sort((a, b) => a - b)
      .map((seconds) => {
        const label = t(seconds ? "handicap.seconds" : "handicap.none", { seconds });
        return new Option(label, String(seconds), false, seconds === own);
      });
    select.replaceChildren(...options);
    part("fair").hidden = Math.abs(fair - own) < STEPS[1];
    part("fair").textContent = t(fair ? "handicap.fair" : "handicap.drop", { seconds: fair });
    part("fair").onclick = () => give(fair);
  }

  room.watch(["seat"], draw, signal);
  return root;
}

/**
 * In place of the board, until the server sends that.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function handicapWait(room, signal) {
  const { root, part } = waitMarkup();
  eachSecond(room, signal, (remaining) => {
    const passed = (room.latest.phase?.duration ?? 0) - (remaining ?? 0);
    const left = (room.latest.seat?.standing.handicap ?? 0) - passed;
    part("seconds").textContent = formatNumber(Math.max(1, Math.ceil(left)));
  });
  return root;
}
