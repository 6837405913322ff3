// Before play: the lobby and the countdown.

import { countdown, roundLabel } from "../race/countdown.js";
import { pauseNotice } from "../race/pause.js";
import { setHeadline, showAvatar } from "../race/players.js";
import { roster } from "../race/roster.js";
import { t } from "../shell/i18n.js";
import { orFailureNotice } from "../shell/notice.js";
import { template } from "../shell/template.js";
import { chooseCharacter } from "./choose-character.js";
import { howTo } from "./how-to.js";
import { withHandicaps } from "./lazy-handicap.js";
import { loadInvitation, loadMenu } from "./lazy-parts.js";
import { teamChooser } from "./team-chooser.js";

/** @import { Room } from "../room/room.js" */

const lobbyMarkup = template(`
  <main class="page">
    <div class="row spread">
      <div class="player-self" data-part="self">
        <h1 data-part="title"></h1>
        <button type="button" class="compact" aria-haspopup="dialog" data-part="character"
          data-t="player.character"></button>
      </div>
      <button type="button" class="primary big player-go" data-part="start" data-icon="play"
        data-t="player.start"></button>
      <p class="row muted" data-part="waiting">
        <span class="spinner"></span><span data-part="awaited"></span>
      </p>
    </div>
    <div class="player-lobby">
      <details class="card player-invite" data-part="invitation">
        <summary data-t="player.invite"></summary>
      </details>
      <div class="card stack player-players" data-part="players"><div data-part="roster"></div></div>
      <div class="card" data-part="howTo"></div>
    </div>
  </main>`);

const countdownMarkup = template(`
  <main class="page player-countdown">
    <h1 data-part="title"></h1>
    <div class="card" data-part="howTo"></div>
  </main>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function lobbyScreen(room, signal) {
  const { root, part } = lobbyMarkup();
  // A class has the invitation on its projector, and a guest needs the rules before it.
  if (!room.hosts) {
    part("players").before(part("howTo"));
    part("players").after(part("invitation"));
  }
  if (room.rules.players_invite) offerInvitation(room, part("invitation", HTMLDetailsElement));
  else part("invitation").remove();
  part("roster").append(roster(room, signal));
  part("players").append(teamChooser(room, signal));
  withHandicaps(room, signal, ({ handicapChooser }) =>
    part("players").append(handicapChooser(room, signal)),
  );
  part("howTo").append(howTo(room, signal));
  part("start").onclick = () => room.send({ type: "start" });
  part("character").onclick = () => chooseCharacter(room, signal);
  let managing = false;

  async function offerManaging() {
    if (managing || !room.hosts) return;
    managing = true;
    const controls = await orFailureNotice(async () =>
      (await loadMenu()).managePlayers(room, signal),
    );
    part("roster").replaceChildren(controls);
  }

  function draw() {
    const own = room.latest.seat?.standing;
    setHeadline(part("title"), t("player.welcome", { name: own?.name ?? "" }));
    if (own) showAvatar(part("self"), own);
    part("start").hidden = !room.hosts;
    part("waiting").hidden = room.hosts;
    part("awaited").textContent = t(`player.waitingFor${room.watchesFinal ? "Final" : "Start"}`);
    part("howTo").hidden = !room.latest.phase?.mode;
    offerManaging();
  }

  room.watch(["seat", "phase"], draw, signal);
  return root;
}

/**
 * Open for the host. A guest's first load does without it.
 * @param {Room} room
 * @param {HTMLDetailsElement} details
 */
function offerInvitation(room, details) {
  details.ontoggle = async () => {
    details.ontoggle = null;
    details.append(await orFailureNotice(async () => (await loadInvitation()).invitation(room)));
  };
  details.open = room.hosts;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function countdownScreen(room, signal) {
  const { root, part } = countdownMarkup();
  part("title").textContent = roundLabel(room);
  part("title").after(pauseNotice(room, signal), countdown(room, signal));
  part("howTo").hidden = !room.latest.phase?.mode;
  part("howTo").append(howTo(room, signal));
  return root;
}
