import { forgetSeat } from "../room/tickets.js";

/** @import { Room } from "../room/room.js" */

/**
 * Says goodbye, so that nobody waits for this player.
 * @param {Room} room
 */
export function leave(room) {
  room.send({ type: "leave" });
  // A seat that has played keeps its score, so its token stays good.
  if (room.latest.phase?.phase === "lobby") forgetSeat(room.code);
}
