// One pupil's live board.

import { loadGlimpse } from "../../modes/registry.js";
import { measure } from "../../shell/measure.js";
import { template } from "../../shell/template.js";

/**
 * @import { Round } from "#protocol"
 * @import { Glimpse } from "../../modes/interface.js"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`<div class="race-glimpse" aria-hidden="true" hidden></div>`);

/**
 * @param {Room} room
 * @param {string} id
 */
export function liveBoard(room, id) {
  const root = measure(markup().root);
  /** @type {{ round: Round, glimpse: Glimpse } | undefined} */
  let dealt;

  /** @param {boolean} wanted */
  async function draw(wanted) {
    const round = room.latest.round;
    root.hidden = !(wanted && round && room.latest.phase?.phase === "playing");
    if (root.hidden || !round) return;
    if (dealt?.round !== round) {
      const glimpse = await loadGlimpse(round.mode);
      if (round !== room.latest.round) return;
      dealt = { round, glimpse: glimpse(round) };
      root.replaceChildren(dealt.glimpse.element);
    }
    const board = room.latest.boards?.boards[id];
    if (board) dealt.glimpse.update(board);
  }

  return { element: root, draw };
}
