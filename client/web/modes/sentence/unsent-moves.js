// Moves that never reached the server, as when Wi-Fi fails without closing the socket.

import { distance } from "./tile-layout.js";

/**
 * @import { SentenceRound } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { Plan, TileLayout } from "./tile-layout.js"
 */

/** @type {WeakMap<Room, { round: SentenceRound, layout: TileLayout }>} */
const lastBoards = new WeakMap();

/**
 * Takes a new board's layout, and gives what it lacks of the one that the player last saw.
 * @param {Room} room
 * @param {SentenceRound} round
 * @param {TileLayout} layout
 * @returns {Plan}
 */
export function unsentMoves(room, round, layout) {
  const last = lastBoards.get(room);
  lastBoards.set(room, { round, layout });
  const plan = new Map();
  if (!last || room.latest.done || !isSameDeal(last.round, round)) return plan;
  for (const tile of layout.tiles) {
    const { x, y } = last.layout.tiles[tile.id];
    if (distance(tile, { x, y }) >= 1) plan.set(tile, { x, y });
  }
  return plan;
}

/**
 * Lets the server's next board stand as it is.
 * @param {Room} room
 */
export function forgetMoves(room) {
  lastBoards.delete(room);
}

/**
 * A rematch can have the same number and words, but scatters them anew.
 * @param {SentenceRound} a
 * @param {SentenceRound} b
 */
function isSameDeal(a, b) {
  const outline = (/** @type {SentenceRound} */ { round, board, tiles }) =>
    [round, board.shape, ...tiles.map(({ text }) => text)].join(" ");
  return (
    outline(a) === outline(b) &&
    a.tiles.every((tile, id) => tile.moved || b.tiles[id].moved || !distance(tile, b.tiles[id]))
  );
}
