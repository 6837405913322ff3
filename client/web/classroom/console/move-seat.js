// Moving a pupil's seat to another device, when a phone dies.

import { publicAddress } from "../../race/public-address.js";
import { toast } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";
import { showQr } from "../../shell/qr.js";
import { linkTo } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { sendCommand } from "./command.js";
import { liveDialog } from "./dialog.js";

/**
 * @import { ServerEvents } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`
  <div class="stack console-handover" hidden>
    <img class="race-qr" data-part="qr" width="160" height="160" alt="">
    <p data-part="help"></p>
    <p class="tile" data-part="code" dir="ltr" translate="no"></p>
    <p class="muted" data-part="terms"></p>
  </div>`);

/**
 * Shows the code for the new device until that device has taken the seat.
 * @param {Room} room
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function moveSeat(room, id, signal) {
  if (!sendCommand(room, { type: "move_seat", id })) return;
  const name = room.nameOf(id);

  liveDialog(t("classroom.moveSeat.title", { name }), signal, (open, close) => {
    const { root, part } = markup();

    /** @param {ServerEvents["handover"]} handover */
    async function showCode({ id: seat, token, seconds }) {
      if (seat !== id) return;
      const expiry = setTimeout(closeWith, seconds * 1000, "classroom.moveSeat.expired");
      open.addEventListener("abort", () => clearTimeout(expiry));
      const page = linkTo({ room: room.code });
      const link = new URL(`${page}#seat=${token}`, await publicAddress()).href;
      const qr = part("qr", HTMLImageElement);
      showQr(qr, link);
      qr.alt = t("classroom.moveSeat.qr");
      part("help").textContent = t("classroom.moveSeat.help", {
        code: room.code,
        button: t("shell.seatCode"),
      });
      part("code").textContent = token;
      part("terms").textContent = t("classroom.moveSeat.private", { minutes: seconds / 60 });
      root.hidden = false;
    }

    /**
     * @param {string} news a string's key
     * @param {"good"} [tone]
     */
    function closeWith(news, tone) {
      close();
      toast(t(news, { name }), tone);
    }

    room.on("handover", showCode, open);
    room.on(
      "moved_seat",
      (to) => to.id === id && closeWith("classroom.moveSeat.done", "good"),
      open,
    );
    room.on("error", close, open);
    room.on("room", () => room.nameOf(id) || close(), open); // removed from another console
    return root;
  });
}
