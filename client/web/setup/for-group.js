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
  const asMaker = await askGroup({ id }, "GET").catch(() => null);
  const opener = asMaker ? { id } : { id, link: groupLink(id)?.link };
  const { settings } = asMaker ?? (await askGroup(opener, "GET"));
  return {
    settings,
    decks: decks.filter(({ mine }) => asMaker || !mine),
    save: (chosen) => askGroup(opener, "PATCH", "", { settings: chosen }),
  };
}
