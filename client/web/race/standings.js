import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { playerTag, setPlayerColour, showTeam, teamName } from "./players.js";
import { shownLeaders } from "./ranking.js";

/**
 * @import { TeamStanding } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`
  <div class="stack">
    <ol class="race-teams" data-part="teams" data-t-label="race.teams"></ol>
    <ol class="race-standings" data-part="players" data-t-label="race.standings"></ol>
  </div>`);
const rowMarkup = template(`
  <li>
    <span class="race-place" data-part="rank"></span>
    <span class="race-gain" data-part="gain" dir="ltr"></span>
    <b class="race-score" data-part="score"></b>
  </li>`);
const badgeMarkup = template(`<span class="badge race-team"></span>`);
const teamMarkup = template(`<li><span data-part="name"></span> <b data-part="score"></b></li>`);

/**
 * Scores so far, with what the revealed round added to them.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {{ limit?: number }} [options]
 */
export function standings(room, signal, { limit } = {}) {
  const { root, part } = markup();

  function draw() {
    const { finished, reveal, room: state } = room.latest;
    const outcomes = finished ? [] : (reveal?.outcomes ?? []);
    const teams = (finished ?? state)?.teams ?? [];
    part("teams").hidden = teams.length === 0;
    part("teams").replaceChildren(...teams.map(teamRow));

    const racing = ranking(room).filter(({ id }) => room.plays(id));
    const rows = shownLeaders(room, racing, limit).map((player) => {
      const row = rowMarkup();
      const points = outcomes.find(({ id }) => id === player.id)?.points;
      row.root.classList.toggle("own", player.id === room.id);
      row.part("rank").textContent = player.score > 0 ? formatNumber(player.rank) : "–";
      const tag = playerTag(room, player);
      if (player.team !== null && room.finalists.length === 0)
        showTeam(tag.appendChild(badgeMarkup().root), player.team);
      row.part("rank").after(tag);
      row.part("gain").textContent = points ? t("race.gain", { points }) : "";
      row.part("score").textContent = formatNumber(player.score);
      return row.root;
    });
    part("players").replaceChildren(...rows);
  }

  room.watch(["room", "seat", "reveal", "finished"], draw, signal);
  return root;
}

/**
 * Once a match is over its result stands, whoever comes or goes.
 * @param {Room} room
 */
function ranking(room) {
  const final = room.latest.finished?.standings;
  if (!final) return room.players;
  const { standing, place } = room.latest.seat ?? {};
  if (!standing || !place || final.some(({ id }) => id === standing.id)) return final;
  return [...final, { ...standing, rank: place }]; // a big room lists only its leaders
}

/** @param {TeamStanding} standing */
function teamRow({ team, score }) {
  const { root, part } = teamMarkup();
  setPlayerColour(root, { id: "", team });
  part("name").textContent = teamName(team);
  part("score").textContent = formatNumber(score);
  return root;
}
