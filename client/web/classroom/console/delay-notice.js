// Why a round goes on when the class has nothing left to do, and for how much longer.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { Room } from "../../room/room.js" */

const REDRAW_MS = 250;

const markup = template(`
  <p class="console-delay"><span role="status" data-part="why"></span>
    <b role="timer" data-part="left"></b></p>`);

/**
 * @param {Room} room the host's
 * @param {AbortSignal} signal
 */
export function delayNotice(room, signal) {
  const { root, part } = markup();
  let toldAt = 0;

  function overtimeLeft() {
    const { overtime, paused } = room.latest.phase ?? {};
    if (!overtime || room.remaining() !== 0) return 0;
    return overtime - (paused ? 0 : (performance.now() - toldAt) / 1000);
  }

  function draw() {
    const names = Object.values(room.latest.waiting?.names ?? {}).join(", ");
    const seconds = Math.ceil(names ? room.waitLeft() : overtimeLeft());
    const why = names ? t("race.waiting", { names }) : t("classroom.inExtraTime");
    root.hidden = seconds <= 0;
    if (part("why").textContent !== why) part("why").textContent = why; // or it is read out again
    part("left").textContent = t("classroom.seconds", { seconds });
  }

  function noteTime() {
    toldAt = performance.now();
  }

  room.watch(["phase"], noteTime, signal);
  room.watch(["phase", "waiting"], draw, signal);
  const interval = setInterval(draw, REDRAW_MS);
  signal.addEventListener("abort", () => clearInterval(interval));
  return root;
}
