// What a player needs now and then: the rules, the invitation, a host's controls, the way out.

import { invitation } from "../../race/invitation.js";
import { askForSeat } from "../../room/seat-code.js";
import { askForText, confirmAction, openDialog } from "../../shell/dialogs.js";
import { t } from "../../shell/i18n.js";
import { localeChooser } from "../../shell/masthead.js";
import { navigate } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { voiceChooser } from "../../shell/voice-chooser.js";
import { chooseCharacter } from "../choose-character.js";
import { howTo } from "../how-to.js";
import { settingSwitch } from "../setting-switch.js";
import { managePlayers } from "./manage-players.js";

export { managePlayers };

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <div class="stack player-menu">
    <div class="row" data-part="hosting">
      <button type="button" data-part="pause" data-icon="pause" data-t="player.pause"></button>
      <button type="button" data-part="add_time" data-icon="plus" data-t="player.addTime"></button>
      <button type="button" data-part="next" data-icon="next" data-t="player.endRound"></button>
      <button type="button" data-part="end" data-icon="flag" data-t="player.endMatch"></button>
    </div>
    <div class="row" data-part="own">
      <button type="button" class="compact" data-part="rename" data-t="player.rename"></button>
      <button type="button" class="compact" data-part="character"
        data-t="player.character"></button>
      <button type="button" class="compact" data-part="handover" data-t="shell.seatCode"></button>
      <a class="button compact" href="./?page=me" data-t="shell.myData"></a>
      <button type="button" class="compact danger" data-part="leave" data-t="player.leave"></button>
    </div>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function openMenu(room, signal) {
  if (signal.aborted || document.querySelector(".player-menu")) return; // pressed twice as it loaded
  const { root, part } = markup();
  const { alone } = room.rules;
  const dialog = openDialog(t("player.menu"), root);
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  signal.addEventListener("abort", () => dialog.close(), { signal: closed.signal });

  if (alone) root.append(settingSwitch(room, "untimed", closed.signal));
  if (["sentence", "mixed"].includes(room.settings.mode) && !room.settings.exam) {
    root.append(settingSwitch(room, "help", closed.signal));
  }
  root.append(voiceChooser(room.settings.language, closed.signal));
  if (!alone && room.hosts) root.append(managePlayers(room, closed.signal));
  root.append(howTo(room, closed.signal));
  if (!alone) root.append(invitation(room));
  part("own").prepend(localeChooser());

  function draw() {
    const phase = room.latest.phase?.phase;
    part("hosting").hidden = !room.hosts || phase === "lobby" || phase === "finished";
    part("next").hidden = phase !== "playing";
    part("add_time").hidden = phase !== "playing" || room.settings.untimed;
    part("rename").hidden = alone || !room.latest.seat?.may_rename;
    part("character").hidden = alone || phase === "playing";
    part("pause").hidden = Boolean(room.latest.phase?.paused);
    part("end").hidden = alone; // practice has Finish on every screen
    part("handover").hidden = !room.rules.console; // only a console gives seat codes
  }

  room.watch(["phase", "seat", "room"], draw, closed.signal);
  for (const type of /** @type {const} */ (["pause", "add_time", "next"])) {
    part(type).onclick = () => {
      room.send({ type });
      dialog.close();
    };
  }

  part("end").onclick = async () => {
    const agreed = await confirmAction({
      title: t("player.endMatch.sure"),
      text: t("player.endMatch.why"),
      action: t("player.endMatch"),
      signal: closed.signal,
    });
    if (!agreed) return;
    room.send({ type: "end" });
    dialog.close();
  };
  part("rename").onclick = async () => {
    const value = room.latest.seat?.standing.name;
    const name = await askForText({ title: t("player.rename"), label: t("shell.yourName"), value });
    if (!name?.trim()) return;
    room.send({ type: "set_name", name });
    dialog.close(); // a refusal's toast would lie behind it
  };
  part("character").onclick = () => {
    dialog.close();
    chooseCharacter(room, signal);
  };
  part("handover").onclick = () => askForSeat(room.code);
  part("leave").onclick = () => {
    room.leave();
    navigate(room.wayBack);
  };
}
