// Forming teams.

import { setPlayerColour, teamName } from "../../race/players.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { isUnderWay } from "../class-status.js";
import { sendCommand } from "./command.js";
import { confirmInMatch } from "./dialog.js";
import { updateOptions } from "./select-options.js";
import { settingSwitch } from "./settings.js";

/**
 * @import { ClientMessage } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const TEAM_COUNTS = [0, 2, 3, 4, 5, 6, 7, 8];

const teamsMarkup = template(`
  <div class="stack">
    <p class="muted" data-t="classroom.teams.help"></p>
    <div class="row console-inline">
      <label class="field">
        <span data-t="classroom.teams.count"></span><select data-part="count"></select>
      </label>
      <button type="button" data-part="draw" data-icon="again" data-t="classroom.teams.draw"></button>
    </div>
    <ul class="race-teams" data-part="sizes"></ul>
  </div>`);
const sizeMarkup = template(`<li><b data-part="name"></b> <span data-part="size"></span></li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function teamFields(room, signal) {
  const { root, part } = teamsMarkup();
  const count = part("count", HTMLSelectElement);
  const choosing = settingSwitch(room, "choose_teams", signal);
  root.append(choosing);
  count.onchange = () => regroup({ type: "configure", teams: Number(count.value) });
  part("draw").onclick = () => regroup({ type: "draw_teams" });

  /** @param {ClientMessage} request */
  async function regroup(request) {
    const agreed = !isUnderWay(room) || (await confirmInMatch(room, signal, regroupWarning()));
    if (!(agreed && sendCommand(room, request))) draw();
  }

  function draw() {
    const options = TEAM_COUNTS.map(
      (teams) => new Option(teams ? formatNumber(teams) : t("classroom.none"), String(teams)),
    );
    updateOptions(count, options, String(room.settings.teams));
    part("draw").hidden = part("sizes").hidden = choosing.hidden = room.settings.teams === 0;
    const sizes = Array.from({ length: room.settings.teams }, (_, team) => teamSize(room, team));
    part("sizes").replaceChildren(...sizes);
  }

  room.watch(["room"], draw, signal);
  return root;
}

function regroupWarning() {
  return {
    title: t("classroom.regroup.title"),
    text: t("classroom.regroup.text"),
    action: t("classroom.regroup"),
  };
}

/**
 * @param {Room} room
 * @param {number} team
 */
function teamSize(room, team) {
  const { root, part } = sizeMarkup();
  const size = room.players.filter((player) => player.team === team).length;
  setPlayerColour(root, { id: "", team });
  part("name").textContent = teamName(team);
  part("size").textContent = t("race.players", { count: size });
  return root;
}
