// Who is in the room.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { KeyedList } from "./keyed-list.js";
import { playerTag, showTeam } from "./players.js";

/**
 * @import { Standing } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`
  <div class="stack">
    <h2 data-part="count"></h2>
    <ul class="race-roster" data-part="list"></ul>
  </div>`);
const entryMarkup = template(`
  <li>
    <span class="race-entry" data-part="player"></span>
    <span class="badge race-team" data-part="team"></span>
    <span class="race-tools" data-part="tools"></span>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {(player: Standing) => Node[]} [tools] buttons to go beside a name
 */
export function roster(room, signal, tools = () => []) {
  const { root, part } = markup();
  const entries = new KeyedList(part("list"), entryMarkup);

  function draw() {
    part("count").textContent = t("race.players", { count: room.latest.room?.seated ?? 0 });
    entries.show(room.players, (entry, player) => {
      entry.part("player").replaceChildren(playerTag(room, player));
      showTeam(entry.part("team"), player.team);
      entry.part("tools").replaceChildren(...tools(player));
    });
  }

  room.watch(["room", "seat", "console"], draw, signal);
  return root;
}
