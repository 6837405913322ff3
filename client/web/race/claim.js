import { setPuzzleText, template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <span class="race-claim"><small data-part="item"></small><b data-part="text"></b></span>`);

/**
 * What was claimed and, unless that is the answer on the screen, for which item.
 * @param {Room} room
 * @param {{ item: string, written: string }} claim
 */
export function claimLabel(room, { item, written }) {
  const { root, part } = markup();
  setPuzzleText(part("item"), item, room.settings.language);
  setPuzzleText(part("text"), written, room.settings.language);
  const answer = room.latest.phase?.phase === "reveal" ? room.latest.reveal?.answer : "";
  part("item").hidden = !item || item === answer;
  return root;
}
