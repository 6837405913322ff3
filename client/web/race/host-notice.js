import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`<p class="race-host-notice" role="status"></p>`);

/**
 * What friends should know of their host: who stands in, and whether the answers were seen.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function hostNotice(room, signal) {
  const { root } = markup();

  function draw() {
    // A new line would shift the board under a finger, so it waits for the round's end.
    const { stand_in: standIn, previewed, hostless } = room.latest.room ?? {};
    if (root.isConnected && room.latest.phase?.phase === "playing" && !hostless) return;
    const news = [];
    if (hostless) {
      const awaited = ["lobby", "finished"].includes(room.latest.phase?.phase ?? "");
      if (standIn && awaited) news.push(t("race.hosting", { name: room.nameOf(standIn) }));
    } else if (standIn === room.id) news.push(t("race.standIn.you"));
    else if (standIn) news.push(t("race.standIn", { name: room.nameOf(standIn) }));
    if (previewed && room.rules.host_competes) news.push(t("race.previewed"));
    if (root.textContent !== news.join(" ")) root.textContent = news.join(" ");
  }

  room.watch(["room", "phase"], draw, signal);
  return root;
}
