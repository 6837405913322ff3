// What is going on, and what a teacher would most likely do about it.

import { matchHeadline } from "../../race/headlines.js";
import { t } from "../../shell/i18n.js";

/**
 * @import { Request } from "../../room/protocol.js"
 * @import { Room } from "../../room/room.js"
 */

/**
 * @param {Room} room
 * @returns {{ label: string, request: Request | null }} no request while there is only waiting
 */
export function nextStep(room) {
  const { phase, paused, round, rounds } = room.latest.phase ?? {};
  const missed = room.latest.finished?.missed ?? 0;
  if (paused === "host") return { label: t("race.resume"), request: { type: "resume" } };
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

/** @param {Room} room */
export function situation(room) {
  const { phase, paused, mode } = room.latest.phase ?? {};
  const total = room.players.length;
  if (phase === "finished") return matchHeadline(room);
  if (phase === "lobby") {
    return total ? t("classroom.joined", { count: total }) : t("classroom.nobodyYet");
  }
  if (paused) return t(paused === "host" ? "race.paused" : `race.paused.${paused}`);
  if (phase === "countdown") return mode ? t(`mode.${mode}`) : "";

  const outcomes = room.latest.reveal?.outcomes;
  const solved = outcomes
    ? outcomes.filter(({ place }) => place).length
    : room.players.filter(({ id }) => room.progress[id] === 100).length;
  const stuck = phase === "playing" ? room.latest.console?.stuck.length : 0;
  const offline = room.players.filter(({ online, bot }) => !online && !bot).length;
  const facts = [t("classroom.solvedOf", { solved, total })];
  if (stuck) facts.push(t("classroom.stuckCount", { count: stuck }));
  if (offline) facts.push(t("classroom.offlineCount", { count: offline }));
  return facts.join(" · ");
}
