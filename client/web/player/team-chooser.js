import { teamName } from "../race/players.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <label class="field"><span data-t="player.team"></span><select data-part="team"></select></label>`);

/**
 * Shows only where players choose their own teams.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function teamChooser(room, signal) {
  const { root, part } = markup();
  const select = part("team", HTMLSelectElement);
  select.onchange = () => room.send({ type: "team", team: Number(select.value) });

  function draw() {
    const { teams, choose_teams } = room.settings;
    root.hidden = !(teams && choose_teams);
    if (select.length !== teams) {
      const names = Array.from({ length: teams }, (_, index) => teamName(index));
      select.replaceChildren(...names.map((name, index) => new Option(name, String(index))));
    }
    select.value = String(room.latest.seat?.standing.team);
  }

  room.watch(["room", "seat", "error"], draw, signal);
  return root;
}
