// The bar that stays in view: where the match is, the one next step, and the clock's controls.

import { roundLabel } from "../../race/countdown.js";
import { eachSecond, timer } from "../../race/timer.js";
import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { isUnderWay, phaseKey, statusLine } from "../class-status.js";
import { sendCommand } from "./command.js";
import { delayNotice } from "./delay-notice.js";
import { confirmInMatch } from "./dialog.js";
import { stepButton } from "./next-step.js";

/** @import { Room } from "../../room/room.js" */

const ADDED_SECONDS = 30;

const markup = template(`
  <div class="card console-control-bar">
    <div class="console-where" data-part="where">
      <div>
        <h1 data-part="title"></h1>
        <p class="muted" data-part="situation"></p>
      </div>
    </div>
    <div class="console-clock" data-part="clock">
      <button type="button" data-part="pause" data-icon="pause" data-t="classroom.pause"></button>
      <button type="button" data-part="time" data-icon="plus" data-repeats></button>
      <button type="button" data-part="skip" data-icon="next" data-t="classroom.skipRound"></button>
      <button type="button" class="danger" data-part="end" data-icon="flag"
        data-t="classroom.end"></button>
    </div>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function controlBar(room, signal) {
  const { root, part } = markup();
  const step = stepButton(room, signal);
  step.classList.add("big");
  root.append(step);
  part("where").prepend(timer(room, signal));
  part("situation").after(delayNotice(room, signal));
  part("time").append(t("classroom.seconds", { seconds: ADDED_SECONDS }));
  part("time").setAttribute("aria-label", t("classroom.addTime", { seconds: ADDED_SECONDS }));
  part("time").hidden = part("skip").hidden = room.rules.fixed;
  part("end").onclick = () => endEarly(room, signal);
  const settled = settleGuard(draw, signal);
  const addTime = () => sendCommand(room, { type: "add_time", seconds: ADDED_SECONDS });
  const pause = () => sendCommand(room, { type: "pause" });
  const skip = () => sendCommand(room, { type: "skip" });

  function draw() {
    const { phase, paused } = room.latest.phase ?? {};
    const underWay = isUnderWay(room);
    part("title").textContent = underWay
      ? roundLabel(room)
      : t(`classroom.title.${phase}`, { code: room.code });
    part("situation").textContent = statusLine(room);
    root.classList.toggle("paused", underWay && Boolean(paused));

    const focused = document.activeElement;
    part("clock").hidden = !underWay;
    // They keep their places while they do not apply, so that none slides under the pointer.
    setAction(part("pause"), paused !== "host" && room.remaining() !== null && pause);
    setAction(part("time"), phase === "playing" && addTime);
    setAction(part("skip"), settled(phaseKey(room)) && phase === "playing" && skip);
    const stranded = paused === "host" && focused === part("pause");
    if (stranded || (!underWay && part("clock").contains(focused))) step.focus();
  }

  room.watch(["phase", "room", "tick", "console", "reveal", "finished"], draw, signal);
  eachSecond(room, signal, draw);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
async function endEarly(room, signal) {
  const agreed = await confirmInMatch(room, signal, {
    title: t("classroom.end.title"),
    text: t("classroom.end.text"),
    action: t("classroom.end"),
  });
  if (agreed) sendCommand(room, { type: "end" });
}
