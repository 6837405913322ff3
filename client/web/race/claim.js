import { setPuzzleText, template } from "../shell/template.js";

/**
 * @import { Claim } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`
  <span class="race-claim"><small data-part="item"></small><b data-part="text"></b></span>`);

/**
 * What was claimed and, in a round of several items, for which.
 * @param {Room} room
 * @param {Claim} claim
 */
export function claimLabel(room, { item, text }) {
  const { root, part } = markup();
  setPuzzleText(part("item"), item, room.settings.language);
  setPuzzleText(part("text"), text, room.settings.language);
  part("item").hidden = item === room.latest.reveal?.answer;
  return root;
}
