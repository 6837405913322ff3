// The host's ways on to the stage and off it again.

import { toast } from "../shell/announce.js";
import { ignoreEarlyPresses } from "../shell/click-guards.js";
import { confirmAction } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { chooseBoards } from "./choose-boards.js";
import { chooseFinalists } from "./choose-finalists.js";

/**
 * @import { ClientMessage } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`
  <div class="row stage-buttons">
    <button type="button" data-part="back" data-icon="close" data-t="stage.final.leave"></button>
    <button type="button" aria-haspopup="dialog" data-part="final" data-icon="flag"
      data-t="stage.final"></button>
    <button type="button" aria-haspopup="dialog" data-part="talk" data-icon="eye"></button>
    <button type="button" data-part="hide" data-icon="close" data-t="stage.talk.end"></button>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function stageButtons(room, signal) {
  const { root, part } = markup();
  const send = (/** @type {ClientMessage} */ request) =>
    room.send(request) || toast(t("error.unreachable"), "bad");
  ignoreEarlyPresses(root);
  part("final").onclick = () => chooseFinalists(room, signal);
  part("talk").onclick = () => chooseBoards(room, signal);
  part("hide").onclick = () => send({ type: "hide_boards" });
  part("back").onclick = async () => {
    const { match, phase } = room.latest.phase ?? {};
    const action = t("stage.final.leave");
    const wording = { title: action, text: t("stage.final.leave.text"), action, signal };
    if (phase === "finished" || (await confirmAction(wording)))
      send({ type: "leave_final", match });
  };

  function draw() {
    const phase = room.latest.phase?.phase;
    const present = room.players.filter(({ online }) => online);
    part("final").hidden = phase !== "finished" || present.length < 2 || room.rules.fixed;
    const hasStep = room.latest.welcome?.role === "host"; // a console's next step leads back
    part("back").hidden =
      room.finalists.length === 0 ||
      room.rules.fixed ||
      room.showsBoards ||
      (hasStep && phase === "finished");
    part("talk").hidden = phase !== "reveal" || !room.latest.reveal?.outcomes.length;
    part("hide").hidden = !room.showsBoards || hasStep;
    const label = t(room.showsBoards ? "stage.talk.others" : "stage.talk");
    part("talk").replaceChildren(part("talk").children[0], label);
    root.hidden = !room.hosts || !root.querySelector("button:not([hidden])");
  }

  room.watch(["phase", "room", "seat", "reveal", "stage"], draw, signal);
  return root;
}
