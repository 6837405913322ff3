import { t } from "../shell/i18n.js";
import { openPicker } from "./picker.js";

/** @import { Room } from "../room/room.js" */

const LEADERS = 3; // as on the podium

/**
 * Offers everyone who is connected, with the leaders ticked.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function chooseFinalists(room, signal) {
  const present = room.players.filter(({ online }) => online);
  const ticked = Math.max(2, Math.min(LEADERS, present.length - 1)); // someone is left to watch
  openPicker(room, signal, {
    strings: "stage.final",
    least: 2,
    candidates: present.map(({ id, name, score }, index) => ({
      id,
      name,
      note: room.finalists.length ? "" : t("race.points", { count: score }),
      ticked: index < ticked,
    })),
    request: (ids) => ({ type: "start_final", ids }),
  });
}
