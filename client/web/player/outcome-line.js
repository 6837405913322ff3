import { t } from "../shell/i18n.js";

/**
 * @import { Outcome } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

/**
 * How the player's own round went, in one line.
 * @param {Room} room
 * @param {Outcome} outcome
 */
export function outcomeLine(room, { place, seconds, points, excused }) {
  if (room.latest.done?.sealed && !room.latest.reveal) return t("player.handedIn");
  if (excused === "late") return t("player.late");
  if (!place) return t(points ? "player.partly" : "player.unsolved", { count: points });
  if (room.byAccuracy) return t("player.right", { points });
  const values = { place, seconds: seconds ?? 0, points };
  // Whoever paid for help is first only once nobody can solve it without.
  const canBePassed = place === 1 && !room.latest.reveal && room.latest.winner?.id !== room.id;
  if (room.rules.alone || canBePassed) return t("player.solved", values);
  return t(place === 1 ? "player.won" : "player.placed", values);
}
