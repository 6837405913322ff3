// The new-room form as a group's set-up.

import { groupLink } from "../room/group-links.js";
import { askGroup } from "../saved-groups/requests.js";

/**
 * @import { Deck } from "../decks/types.js"
 * @import { RoomSettings } from "#protocol"
 */

/**
 * Only the key that made a group can lend it a private deck. The others can keep the one it has.
 * @param {string} id
 * @param {Deck[]} decks this browser's
 * @returns {Promise<{ settings: RoomSettings, decks: Deck[], save: (settings: object) => Promise<unknown> }>}
 */
export async function groupToSetUp(id, decks) {
  const opener = groupLink(id) ?? { id, made: true };
  const { settings } = await askGroup(opener, "GET");
  return {
    settings,
    decks: decks.filter(({ mine }) => opener.made || !mine),
    save: (chosen) => askGroup(opener, "PATCH", "", { settings: chosen }),
  };
}
