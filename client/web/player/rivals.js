// The other players, for a screen with room beside the board, or once the board is finished.

import { boards } from "../race/boards.js";
import { lanes } from "../race/lanes.js";

export { waitingNotice } from "../race/waiting.js";

/** @import { Room } from "../room/room.js" */

const LANES = 7;
const BOARDS = 4;

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function rivalLanes(room, signal) {
  return lanes(room, signal, { limit: LANES });
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function rivalBoards(room, signal) {
  return boards(room, signal, { limit: BOARDS });
}
