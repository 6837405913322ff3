// "Mine is right too": a pupil puts one of their own answers to the teacher.

import { claimLabel } from "../../race/claim.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/**
 * @import { Claim } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`
  <div class="player-appeal">
    <details class="card" data-part="offer">
      <summary data-t="player.appeal"></summary>
      <div class="stack">
        <p class="muted" data-t="player.appeal.pick"></p>
        <div class="stack" data-part="claims"></div>
      </div>
    </details>
    <p class="player-ruling" role="status" tabindex="-1" data-part="ruling"></p>
  </div>`);
const claimMarkup = template(`<button type="button" data-icon="next"></button>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function appealForm(room, signal) {
  const { root, part } = markup();
  let offered = "";

  /** @param {Claim} claim */
  function claimButton(claim) {
    const { root: button } = claimMarkup();
    button.prepend(claimLabel(room, claim));
    button.onclick = () => room.send({ type: "appeal", round: room.round, ...claim });
    return button;
  }

  function draw() {
    const { claims = [], appeal = null } = room.latest.seat ?? {};
    const hadFocus = root.contains(document.activeElement);
    root.hidden = claims.length === 0 && !appeal;
    part("offer").hidden = claims.length === 0;
    part("ruling").textContent = appeal ? t(`player.appeal.${appeal}`) : "";
    part("ruling").dataset.ruling = appeal ?? "";
    if (appeal && hadFocus) part("ruling").focus();
    if (offered === JSON.stringify(claims)) return;
    offered = JSON.stringify(claims);
    part("claims").replaceChildren(...claims.map(claimButton));
  }

  room.watch(["seat"], draw, signal);
  return root;
}
