import { phaseScreens } from "../race/phase-screens.js";
import { readAnswersAloud } from "../race/sound.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { template } from "../shell/template.js";
import { staged } from "../stage/screens.js";
import { withAppeals } from "./lazy-appeals.js";
import { loadCelebration, loadMenu, loadReactions, loadResults } from "./lazy-parts.js";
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
  const screens = phaseScreens(
    room,
    signal,
    staged({
      lobby: lobbyScreen,
      countdown: countdownScreen,
      playing: playScreen,
      reveal: async (...args) => (await loadResults()).revealScreen(...args),
      finished: async (...args) => (await loadResults()).finishScreen(...args),
    }),
  );
  // During play, so that they delay neither the first round nor its reveal.
  room.on(
    "round",
    () => Promise.allSettled([loadResults(), loadCelebration(), loadMenu()]),
    signal,
  );
  root.append(topBar(room, signal), screens);
  showCheers(room, signal, root);
  readAnswersAloud(room, signal);
  withAppeals(room, signal, ({ tellRulings }) => tellRulings(room, signal));
  ignoreDoubleClicks(signal);
  return root;
}

/**
 * Loaded at the first cheer, as most rooms have no spectator.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {HTMLElement} container
 */
function showCheers(room, signal, container) {
  const heard = new AbortController();
  function show() {
    heard.abort();
    loadReactions().then(
      ({ floatingReactions }) => container.append(floatingReactions(room, signal)),
      () => {}, // the race goes on without them
    );
  }
  signal.addEventListener("abort", () => heard.abort());
  room.on("reactions", show, heard.signal);
}
