// Moving a pupil's seat to another device, when a phone dies.

import { publicAddress } from "../../race/invitation.js";
import { toast } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";
import { linkTo } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { command } from "./command.js";
import { liveDialog } from "./dialog.js";

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <div class="stack console-handover" hidden>
    <img class="race-qr" data-part="qr" width="160" height="160" alt="">
    <p data-part="help"></p>
    <p class="tile" data-part="code" dir="ltr" translate="no"></p>
    <p class="muted" data-t="classroom.moveSeat.private"></p>
  </div>`);

/**
 * Shows the code for the new device until that device has taken the seat.
 * @param {Room} room
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function moveSeat(room, id, signal) {
  if (!command(room, { type: "move_seat", id })) return;
  const name = room.nameOf(id);

  liveDialog(t("classroom.moveSeat.title", { name }), signal, (open, close) => {
    const { root, part } = markup();

    /** @param {{ token: string }} handover */
    async function showCode({ token }) {
      room.on("room", closeOnArrival, open);
      const link = new URL(linkTo({ room: room.code, seat: token }), await publicAddress()).href;
      const qr = part("qr", HTMLImageElement);
      qr.src = `api/qr.svg?${new URLSearchParams({ text: link })}`;
      qr.alt = t("classroom.moveSeat.qr");
      part("help").textContent = t("classroom.moveSeat.help", {
        code: room.code,
        button: t("room.handover"),
      });
      part("code").textContent = token;
      root.hidden = false;
    }

    function closeOnArrival() {
      if (!room.players.some((player) => player.id === id && player.online)) return;
      close();
      toast(t("classroom.moveSeat.done", { name }), "good");
    }

    room.on("handover", showCode, open);
    return root;
  });
}
