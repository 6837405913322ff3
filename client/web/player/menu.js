// What a player needs now and then: the rules, the invitation, a host's controls, the way out.

import { invitation } from "../race/invitation.js";
import { askForHandover } from "../room/door.js";
import { forgetSeat } from "../room/tickets.js";
import { openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { localeChooser } from "../shell/masthead.js";
import { navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { howTo } from "./how-to.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <div class="stack player-menu">
    <div class="row" data-part="hosting">
      <button type="button" data-part="pause" data-icon="pause" data-t="player.pause"></button>
      <button type="button" data-part="add_time" data-icon="plus" data-t="player.addTime"></button>
      <button type="button" data-part="next" data-icon="next" data-t="player.endRound"></button>
      <button type="button" data-part="end" data-icon="flag" data-t="player.endMatch"></button>
    </div>
    <div class="row" data-part="own">
      <button type="button" class="compact" data-part="handover" data-t="room.handover"></button>
      <button type="button" class="compact danger" data-part="leave" data-t="player.leave"></button>
    </div>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function openMenu(room, signal) {
  const { root, part } = markup();
  const alone = room.settings.kind === "practice";
  const dialog = openDialog(t("player.menu"), root);
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  signal.addEventListener("abort", () => dialog.close(), { signal: closed.signal });

  root.append(howTo(room, closed.signal));
  if (!alone) root.append(invitation(room));
  part("own").prepend(localeChooser());

  function draw() {
    const phase = room.latest.phase?.phase;
    part("hosting").hidden = !room.hosts || phase === "lobby" || phase === "finished";
    part("add_time").hidden = part("next").hidden = phase !== "playing";
    part("handover").hidden = room.hosts;
  }

  room.watch(["phase", "seat"], draw, closed.signal);
  for (const type of ["pause", "add_time", "next", "end"]) {
    part(type).onclick = () => {
      room.send({ type });
      dialog.close();
    };
  }

  part("handover").onclick = async () => {
    if (await askForHandover(room.code)) location.reload();
  };
  part("leave").onclick = () => {
    room.send({ type: "leave" });
    // A seat that has played keeps its score, so its token stays good.
    if (room.latest.phase?.phase === "lobby") forgetSeat(room.code);
    navigate({});
  };
}
