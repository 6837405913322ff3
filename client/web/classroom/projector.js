// The page for the wall. It joins as a spectator, so it is never sent an answer before its reveal.

import { cheers } from "../race/cheers.js";
import { invitation } from "../race/invitation.js";
import { muteButton, readAnswersAloud } from "../race/sound.js";
import { stage } from "../race/stage.js";
import { loadStyle } from "../shell/features.js";
import { logo } from "../shell/masthead.js";
import { template } from "../shell/template.js";
import { fullScreenButton } from "./projector/full-screen.js";
import { SCREENS } from "./projector/screens.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <div class="projector">
    <header class="projector-band" data-part="band">
      <div class="projector-corner">
        <div class="projector-buttons" data-part="buttons"></div>
        <p class="badge" data-part="locked" data-icon="lock" data-t="classroom.isLocked"></p>
      </div>
    </header>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export async function view(room, signal) {
  await loadStyle("classroom/projector/style.css");
  const { root, part } = markup();
  const screens = stage(room, signal, SCREENS);
  screens.className = "projector-stage";
  part("band").prepend(invitation(room, signal, { buttons: false }));
  part("buttons").append(muteButton(), fullScreenButton(signal));
  part("buttons").before(logo());
  root.append(screens, cheers(room, signal));
  const drawLock = () => part("locked").toggleAttribute("hidden", !room.settings.locked);
  room.watch(["room"], drawLock, signal);
  readAnswersAloud(room, signal);
  return root;
}
