// A round as a spectator sees it: the track, and the boards.

import { roundLabel } from "../race/countdown.js";
import { winnerHeadline } from "../race/headlines.js";
import { hintLine } from "../race/hint.js";
import { pauseNotice } from "../race/pause.js";
import { loadRacetrack, racetrack } from "../race/racetrack/index.js";
import { timer } from "../race/timer.js";
import { waitingNotice } from "../race/waiting.js";
import { template } from "../shell/template.js";
import { hasHands, watchedBoards } from "./boards.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <main class="page spectator-race">
    <div class="row" data-part="head">
      <h1 data-part="title"></h1>
      <p class="spectator-winner" data-part="winner" role="status"></p>
    </div>
    <div class="spectator-track" data-part="track"></div>
  </main>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export async function raceScreen(room, signal) {
  await loadRacetrack();
  const { root, part } = markup();

  function drawWinner() {
    const text = winnerHeadline(room);
    if (text !== part("winner").textContent) part("winner").textContent = text;
  }

  room.watch(["winner", "leader"], drawWinner, signal);
  part("title").textContent = roundLabel(room);
  part("head").prepend(timer(room, signal));
  part("head").after(
    pauseNotice(room, signal),
    waitingNotice(room, signal),
    hintLine(room, signal),
  );
  part("track").append(racetrack(room, signal));
  const { chooser, lists } = watchedBoards(room, signal);
  part("head").append(chooser);
  root.append(lists);
  room.watch(["round"], () => root.classList.toggle("with-hands", hasHands(room)), signal);
  return root;
}
