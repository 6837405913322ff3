import { groupAddress, groupOfRoom } from "../../room/group-links.js";
import { savedRoom, updateSavedRoom } from "../../room/saved-rooms.js";
import { toast } from "../../shell/announce.js";
import { loadModule } from "../../shell/features.js";
import { explainError } from "../../shell/i18n.js";
import { navigate } from "../../shell/router.js";
import { template } from "../../shell/template.js";

/** @import { Room } from "../../room/room.js" */

const tableMarkup = template(`<a class="button" data-t="player.groupTable"></a>`);
const makeMarkup = template(
  `<button type="button" data-icon="plus" data-t="player.makeGroup"></button>`,
);

/**
 * At a podium: the way to the group's table, or for a host of friends the offer to make a group.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function groupButton(room, signal) {
  const group = groupOfRoom(room.code);
  if (group) {
    const { root } = tableMarkup();
    root.setAttribute("href", groupAddress(group));
    return root;
  }

  const { root } = makeMarkup();
  const hostsFriends = room.rules.stand_in && savedRoom(room.code).host;
  const draw = () =>
    root.toggleAttribute("hidden", !(hostsFriends && room.latest.finished?.report));
  room.watch(["finished"], draw, signal);
  root.onclick = async () => {
    try {
      /** @type {typeof import("../../saved-groups/requests.js")} */
      const { makeGroup } = await loadModule("saved-groups/requests.js");
      const made = await makeGroup({ match: room.latest.finished?.match ?? "" });
      if (!made) return;
      updateSavedRoom(room.code, { group: made.id });
      navigate({ page: "group", id: made.id });
    } catch (error) {
      toast(explainError(error), "bad");
    }
  };
  return root;
}
