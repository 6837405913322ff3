import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <div class="race-pause" role="status">
    <h2 data-icon="pause" data-t="race.paused"></h2>
    <p data-part="why"></p>
    <button type="button" class="primary" data-part="resume" data-t="race.resume"></button>
  </div>`);

/**
 * Shows only while the game is paused, and says why.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function pauseNotice(room, signal) {
  const { root, part } = markup();
  part("resume").onclick = () => room.send({ type: "resume" });

  function draw() {
    const reason = room.latest.phase?.paused;
    root.hidden = !reason;
    if (reason) part("why").textContent = t(`race.paused.${reason}`);
    part("resume").hidden = !(room.hosts && reason === "host");
  }

  room.watch(["phase", "seat"], draw, signal);
  return root;
}
