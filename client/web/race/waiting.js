import { ignoreEarlyPresses } from "../shell/click-guards.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const REDRAW_MS = 250;

const markup = template(`
  <div class="race-waiting">
    <p><b data-part="who" role="status"></b> <span data-part="left" role="timer"></span></p>
    <button type="button" class="compact" data-part="next" data-t="race.waiting.stop"></button>
  </div>`);

/**
 * Shows while the round waits only for players who have dropped out.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function waitingNotice(room, signal) {
  const { root, part } = markup();
  let ticking = 0;
  root.hidden = true;
  part("next").onclick = () => room.send({ type: "next" });

  function count() {
    part("left").textContent = t("race.waiting.left", { seconds: Math.ceil(room.waitLeft()) });
  }

  function draw() {
    const names = Object.values(room.latest.waiting?.names ?? {});
    clearInterval(ticking);
    if (root.hidden) ignoreEarlyPresses(part("next"));
    root.hidden = names.length === 0;
    if (root.hidden || signal.aborted) return;
    part("who").textContent = t("race.waiting", { names: names.join(", ") });
    part("next").hidden = !room.hosts;
    count();
    ticking = setInterval(count, REDRAW_MS);
  }

  room.watch(["waiting", "phase", "seat"], draw, signal);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return root;
}
