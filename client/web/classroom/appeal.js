// "Mine is right too": a pupil puts one of their own answers to the teacher.

import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

/**
 * @import { Claim } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`
  <div class="classroom-appeal">
    <details class="card" data-part="offer">
      <summary data-t="classroom.appeal"></summary>
      <div class="stack">
        <p class="muted" data-t="classroom.appeal.pick"></p>
        <div class="stack" data-part="claims"></div>
      </div>
    </details>
    <p class="classroom-ruling" role="status" tabindex="-1" data-part="ruling"></p>
  </div>`);
const claimMarkup = template(`<button type="button" data-icon="next"></button>`);
const wordingMarkup = template(`
  <span class="classroom-claim"><small data-part="item"></small><b data-part="text"></b></span>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function view(room, signal) {
  const { root, part } = markup();
  let offered = "";

  /** @param {Claim} claim */
  function claimButton(claim) {
    const { root: button } = claimMarkup();
    button.prepend(claimWording(room, claim));
    button.onclick = () => room.send({ type: "appeal", round: room.round, ...claim });
    return button;
  }

  function draw() {
    const { claims = [], appeal = null } = room.latest.seat ?? {};
    const hadFocus = root.contains(document.activeElement);
    root.hidden = claims.length === 0 && !appeal;
    part("offer").hidden = claims.length === 0;
    part("ruling").textContent = appeal ? t(`classroom.appeal.${appeal}`) : "";
    part("ruling").dataset.ruling = appeal ?? "";
    if (appeal && hadFocus) part("ruling").focus();
    if (offered === JSON.stringify(claims)) return;
    offered = JSON.stringify(claims);
    part("claims").replaceChildren(...claims.map(claimButton));
  }

  room.watch(["seat"], draw, signal);
  return root;
}

/**
 * What was claimed and, in a round of several items, for which.
 * @param {Room} room
 * @param {Claim} claim
 */
export function claimWording(room, { item, text }) {
  const { root, part } = wordingMarkup();
  setPuzzleText(part("item"), item, room.settings.language);
  setPuzzleText(part("text"), text, room.settings.language);
  part("item").hidden = item === room.latest.reveal?.answer;
  return root;
}
