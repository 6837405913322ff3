// Who is in the lobby.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { Keyed } from "./keyed.js";
import { playerTag, teamName } from "./players.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <div class="stack">
    <h2 data-part="count"></h2>
    <ul class="race-roster" data-part="list"></ul>
  </div>`);
const entryMarkup = template(`
  <li>
    <span class="race-entry" data-part="player"></span>
    <span class="badge" data-part="team"></span>
    <button type="button" class="quiet square" data-part="remove" data-icon="close"></button>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function roster(room, signal) {
  const { root, part } = markup();
  const entries = new Keyed(part("list"), entryMarkup);

  function draw() {
    part("count").textContent = t("race.players", { count: room.latest.room?.seated ?? 0 });
    entries.show(room.players, (entry, player) => {
      const { id, name, team } = player;
      entry.part("player").replaceChildren(playerTag(room, player));
      entry.part("team").hidden = team === null;
      entry.part("team").textContent = team === null ? "" : teamName(team);
      const remove = entry.part("remove");
      remove.hidden = !room.hosts || id === room.id;
      remove.ariaLabel = t("race.remove", { name });
      remove.onclick = () => room.send({ type: "remove", id });
    });
  }

  room.watch(["room", "seat"], draw, signal);
  return root;
}
