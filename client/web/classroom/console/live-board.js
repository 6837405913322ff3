// One pupil's live board. A large one shows their hand.

import { loadGlimpse } from "../../modes/registry.js";
import { holdGlimpse } from "../../race/boards.js";
import { followHands } from "../../race/hands.js";
import { template } from "../../shell/template.js";

/**
 * @import { Round } from "#protocol"
 * @import { Glimpse } from "../../modes/interface.js"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`<div class="console-board" hidden></div>`);
const boxMarkup = template(`<div class="race-glimpse"></div>`);

/**
 * @param {Room} room
 * @param {string} id
 * @param {AbortSignal} [opened] for a large board, until it is closed
 */
export function liveBoard(room, id, opened) {
  const { root } = markup();
  const follow = opened ? followHands(room, opened) : () => {};
  /** @type {{ round: Round, glimpse: Glimpse } | undefined} */
  let dealt;
  /** @type {unknown} */
  let drawn;

  /** @param {boolean} wanted */
  async function draw(wanted) {
    const round = room.latest.round;
    root.hidden = !(wanted && round && room.latest.phase?.phase === "playing" && room.plays(id));
    if (root.hidden || !round) return follow([]);
    const glimpse = await loadGlimpse(round.mode);
    if (round !== room.latest.round) return;
    if (dealt?.round !== round) {
      dealt = { round, glimpse: glimpse(round, opened ? "large" : "small") };
      const box = boxMarkup().root;
      holdGlimpse(box, dealt.glimpse);
      root.replaceChildren(box);
    }
    const board = room.latest.boards?.boards[id];
    if (board && board !== drawn) dealt.glimpse.update(board);
    drawn = board;
    follow(board && dealt.glimpse.hand ? [id] : []);
  }

  if (opened) room.on("hand", (hand) => hand.id === id && dealt?.glimpse.hand?.(hand), opened);
  return { element: root, draw };
}
