import { cheers } from "../race/cheers.js";
import { readAnswersAloud } from "../race/sound.js";
import { stage } from "../race/stage.js";
import { ignoreDoubleClicks } from "../shell/presses.js";
import { template } from "../shell/template.js";
import { loadMenu, loadResults } from "./later.js";
import { countdownScreen, lobbyScreen } from "./lobby.js";
import { playScreen } from "./play.js";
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
    reveal: async (...args) => (await loadResults()).revealScreen(...args),
    finished: async (...args) => (await loadResults()).finishScreen(...args),
  });
  // During play, so that they delay neither the first round nor its reveal.
  room.on("round", () => Promise.allSettled([loadResults(), loadMenu()]), signal);
  root.append(topBar(room, signal), screens, cheers(room, signal));
  readAnswersAloud(room, signal);
  ignoreDoubleClicks(signal);
  return root;
}
