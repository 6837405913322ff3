// The button for what a teacher would most likely do next.

import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { phaseKey } from "../class-status.js";
import { sendCommand } from "./command.js";

/**
 * @import { ClientMessage } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`<button type="button" class="classroom-step"></button>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function stepButton(room, signal) {
  const { root } = markup();
  // A press meant for "Show the answer" must not land on the "Next round" that has just replaced it.
  const settled = settleGuard(draw, signal);

  function draw() {
    root.hidden = !room.latest.phase;
    if (root.hidden) return;
    const { label, request } = nextStep(room);
    const ready = settled(`${phaseKey(room)} ${label}`) && request;
    root.textContent = label;
    setAction(root, ready && (() => sendCommand(room, ready)));
    root.classList.toggle(
      "primary",
      !room.latest.console?.appeals.some(({ round }) => round === room.round),
    );
  }

  room.watch(["phase", "room", "console", "finished", "stage"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @returns {{ label: string, request: ClientMessage | null }} no request while there is only waiting
 */
function nextStep(room) {
  const { phase, paused, round, rounds } = room.latest.phase ?? {};
  const missed = room.latest.finished?.missed ?? 0;
  if (paused === "host") return { label: t("race.resume"), request: { type: "resume" } };
  if (room.showsBoards)
    return { label: t("classroom.hideBoards"), request: { type: "hide_boards" } };
  if (phase === "finished" && room.rules.fixed && !missed) {
    return { label: t("classroom.allPlayed"), request: null };
  }
  if (phase === "finished" && room.finalists.length) {
    return { label: t("classroom.leaveFinal"), request: { type: "leave_final" } };
  }
  switch (phase) {
    case "lobby":
      return {
        label: t("classroom.start"),
        request: room.players.length ? { type: "start" } : null,
      };
    case "countdown":
      return { label: t("classroom.getReady"), request: null };
    case "playing":
      return { label: t("classroom.showAnswer"), request: { type: "next" } };
    case "reveal":
      return {
        label: t(round === rounds ? "classroom.showPodium" : "classroom.nextRound"),
        request: { type: "next" },
      };
    default:
      return {
        label: missed ? t("classroom.review", { count: missed }) : t("classroom.rematch"),
        request: { type: "rematch", review: missed > 0 },
      };
  }
}
