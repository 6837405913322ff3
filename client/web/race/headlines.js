import { t } from "../shell/i18n.js";
import { mascot } from "./characters/index.js";
import { teamName } from "./players.js";

/** @import { Room } from "../room/room.js" */

/**
 * Who has won the round that is still being played; empty if nobody has. Watch `winner` and `leader`.
 * @param {Room} room
 */
export function winnerHeadline(room) {
  const id = room.latest.winner?.id;
  return id ? winsRound(room, id) : "";
}

/** @param {Room} room */
export function roundHeadline(room) {
  const outcomes = room.latest.reveal?.outcomes ?? []; // the most points first
  const solved = outcomes.find(({ place }) => place === 1);
  const first = room.byAccuracy ? solved && outcomes[0] : solved;
  if (room.byAccuracy && first && first.points === outcomes[1]?.points)
    return t("race.sharedRound");
  return (first && winsRound(room, first.id)) || t("race.noWinner");
}

/** @param {Room} room */
export function matchHeadline(room) {
  const best = scorers(room).filter(({ rank }) => rank === 1);
  if (best.length === 0) return t("race.noPoints");
  if (best.length > 1) return t("race.tie");
  if (room.finalists.length) return t("race.finalChampion", { name: best[0].name });
  return t(best[0].isTeam ? "race.teamChampion" : "race.champion", { name: best[0].name });
}

/**
 * Those who scored in the finished match, best first: its teams, if any did. A bot's points
 * may count for no team.
 * @param {Room} room
 */
export function scorers(room) {
  const { standings = [], teams = [] } = room.latest.finished ?? {};
  const ranked = teams.some(({ score }) => score > 0)
    ? teams.map(({ team, score }) => {
        const rank = 1 + teams.filter((other) => other.score > score).length;
        const look = { name: teamName(team), character: mascot(team) };
        return { id: "", ...look, rank, score, team, bot: false, isTeam: true };
      })
    : standings.map((player) => ({ ...player, isTeam: false }));
  return ranked.filter(({ score }) => score > 0);
}

/**
 * @param {Room} room
 * @param {string} id
 */
function winsRound(room, id) {
  const { reveal, winner } = room.latest;
  const player = [...(reveal?.standings ?? []), ...room.players].find((own) => own.id === id);
  const name = !reveal && winner ? winner.name : (player?.name ?? winner?.name);
  if (!name) return "";
  const team = room.finalists.length ? null : (player?.team ?? null); // a final has no teams
  return team === null
    ? t("race.winner", { name })
    : t("race.teamWinner", { name, team: teamName(team) });
}
