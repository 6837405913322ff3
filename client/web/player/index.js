import { cheers } from "../race/cheers.js";
import { readAnswersAloud } from "../race/sound.js";
import { stage } from "../race/stage.js";
import { template } from "../shell/template.js";
import { finishScreen } from "./finish.js";
import { countdownScreen, lobbyScreen } from "./lobby.js";
import { playScreen } from "./play.js";
import { revealScreen } from "./reveal.js";
import { topBar } from "./top-bar.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`<div class="player"></div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function view(room, signal) {
  const { root } = markup();
  const screens = stage(room, signal, {
    lobby: lobbyScreen,
    countdown: countdownScreen,
    playing: playScreen,
    reveal: revealScreen,
    finished: finishScreen,
  });
  root.append(topBar(room, signal), screens, cheers(room, signal));
  readAnswersAloud(room, signal);
  return root;
}
