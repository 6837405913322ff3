// Who is in the lobby, team by team, so that pupils find their side at a glance.

import { playerTag, setPlayerColour, teamName } from "../../race/players.js";
import { roster } from "../../race/roster.js";
import { template } from "../../shell/template.js";

/** @import { Room } from "../../room/room.js" */

const MOST_ABREAST = 4;

const markup = template(`<div><div class="projector-teams" data-part="teams"></div></div>`);
const teamMarkup = template(`
  <section><h2 data-part="name"></h2><div class="projector-members" data-part="members"></div></section>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function teamRoster(room, signal) {
  const { root, part } = markup();
  const everyone = roster(room, signal);
  everyone.classList.add("projector-everyone");
  root.append(everyone);

  function draw() {
    const { teams } = room.settings;
    const abreast = Math.ceil(teams / Math.ceil(teams / MOST_ABREAST));
    everyone.hidden = teams > 0;
    part("teams").style.setProperty("--abreast", String(abreast || 1));
    part("teams").replaceChildren(...Array.from({ length: teams }, (_, team) => side(room, team)));
  }

  room.watch(["room"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {number} team
 */
function side(room, team) {
  const { root, part } = teamMarkup();
  const members = room.players.filter((player) => player.team === team);
  setPlayerColour(root, { id: "", team });
  part("name").textContent = teamName(team);
  part("members").append(...members.map((player) => playerTag(room, player)));
  return root;
}
