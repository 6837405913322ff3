import { t } from "../shell/i18n.js";

/** @import { Room } from "../room/room.js" */

/** @param {Room} room */
export function roundHeadline(room) {
  const first = room.latest.reveal?.outcomes.find(({ place }) => place === 1);
  const name = first && (room.nameOf(first.id) || room.latest.winner?.name);
  return name ? t("race.winner", { name }) : t("race.noWinner");
}

/** @param {Room} room */
export function matchHeadline(room) {
  const best = room.latest.finished?.standings.filter(({ rank }) => rank === 1) ?? [];
  if (best.length === 0) return t("race.standings");
  return best.length > 1 ? t("race.tie") : t("race.champion", { name: best[0].name });
}
