import { cheers } from "../race/cheers.js";
import { readAnswersAloud } from "../race/sound.js";
import { stage } from "../race/stage.js";
import { template } from "../shell/template.js";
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
    reveal: async (...args) => (await import("./reveal.js")).revealScreen(...args),
    finished: async (...args) => (await import("./finish.js")).finishScreen(...args),
  });
  room.on("round", fetchResultScreens, signal);
  root.append(topBar(room, signal), screens, cheers(room, signal));
  readAnswersAloud(room, signal);
  return root;
}

/** During play, so that they delay neither the first round nor its reveal. */
function fetchResultScreens() {
  return Promise.allSettled([import("./reveal.js"), import("./finish.js")]);
}
