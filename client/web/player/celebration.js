// What a player gets for solving: their character leaps on to the verdict, under confetti.

import { confetti } from "../race/confetti.js";
import { avatar } from "../race/players.js";

/** @import { Room } from "../room/room.js" */

/**
 * @param {Room} room
 * @param {HTMLElement} verdict
 * @param {HTMLElement} screen
 */
export function celebrate(room, verdict, screen) {
  const character = avatar({ id: room.id, ...room.latest.seat?.standing });
  character.classList.add("player-hero");
  verdict.classList.add("celebrating");
  verdict.prepend(character);
  screen.append(confetti());
}
