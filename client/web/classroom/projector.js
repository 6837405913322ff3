// The page for the wall. It draws a spectator's room, which holds no answer before its reveal.

import { invitation } from "../race/invitation.js";
import { phaseScreens } from "../race/phase-screens.js";
import { loadRacetrack } from "../race/racetrack/index.js";
import { floatingReactions } from "../race/reactions.js";
import { muteButton, readAnswersAloud } from "../race/sound.js";
import { savedRoom } from "../room/saved-rooms.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { loadStyle } from "../shell/features.js";
import { logo } from "../shell/masthead.js";
import { template } from "../shell/template.js";
import { staged } from "../stage/screens.js";
import { fullScreenButton } from "./projector/full-screen.js";
import { hostControls } from "./projector/host-controls.js";
import { SCREENS } from "./projector/screens.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <div class="projector">
    <header class="projector-band" data-part="band">
      <div class="projector-corner">
        <div class="projector-buttons" data-part="buttons">
          <p class="badge" data-part="locked" data-icon="lock" data-t="classroom.isLocked"></p>
        </div>
      </div>
    </header>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export async function view(room, signal) {
  await Promise.all([
    loadRacetrack(),
    ...["style", "screens"].map((name) => loadStyle(`classroom/projector/${name}.css`)),
  ]);
  const { root, part } = markup();
  const screens = phaseScreens(room, signal, staged(SCREENS));
  screens.className = "projector-stage";
  part("band").prepend(invitation(room, signal, { buttons: false }));
  part("buttons").append(muteButton(), fullScreenButton(signal));
  const { host } = savedRoom(room.code);
  part("buttons").after(host ? hostControls(room, host, signal) : logo());
  root.append(screens, floatingReactions(room, signal));
  const drawLock = () => part("locked").toggleAttribute("hidden", !room.settings.locked);
  room.watch(["room"], drawLock, signal);
  const drawBand = () => root.classList.toggle("inviting", room.latest.phase?.phase === "lobby");
  room.watch(["phase"], drawBand, signal);
  ignoreDoubleClicks(signal);
  readAnswersAloud(room, signal);
  return root;
}
