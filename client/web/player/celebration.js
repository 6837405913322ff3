// What a player gets for solving: their character leaps on to the verdict, under confetti.

import { confetti } from "../race/confetti.js";
import { avatar } from "../race/players.js";

/** @import { Room } from "../room/room.js" */

const SHOWER_MS = 4000;

/**
 * @param {Room} room
 * @param {HTMLElement} verdict
 */
export function celebrate(room, verdict) {
  const character = avatar({ id: room.id, ...room.latest.seat?.standing });
  character.classList.add("player-hero");
  verdict.classList.add("celebrating");
  verdict.prepend(character);
  // Outside the screen, which the last finisher leaves for the reveal before it has fallen
  const shower = document.body.appendChild(confetti());
  setTimeout(() => shower.remove(), SHOWER_MS);
}
