// Spectators' reactions, floating up the edge of the screen.

import { template } from "../shell/template.js";

/**
 * @import { Emote } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

/** @type {Record<Emote, string>} */
export const EMOTES = { clap: "👏", fire: "🔥", wow: "😮", laugh: "😂", heart: "❤️" };

const MOST_OF_A_KIND = 3; // a tick, however large the crowd
const FLIGHT_MS = 2000;

const markup = template(`<div class="race-reactions" aria-hidden="true"></div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function floatingReactions(room, signal) {
  const { root } = markup();

  /** @param {string} emoji */
  function release(emoji) {
    const cheer = document.createElement("span");
    cheer.textContent = emoji;
    cheer.style.setProperty("--drift", String(Math.random()));
    root.append(cheer);
    setTimeout(() => cheer.remove(), FLIGHT_MS);
  }

  function draw() {
    for (const [emote, count] of Object.entries(room.latest.reactions?.counts ?? {})) {
      const emoji = EMOTES[/** @type {Emote} */ (emote)];
      for (let sent = 0; sent < Math.min(count, MOST_OF_A_KIND); sent++) release(emoji);
    }
  }

  room.watch(["reactions"], draw, signal);
  return root;
}
