// A round as a spectator sees it: the track, and every board or just one.

import { boards } from "../race/boards.js";
import { roundLabel } from "../race/countdown.js";
import { winnerHeadline } from "../race/headlines.js";
import { hintLine } from "../race/hint.js";
import { pauseNotice } from "../race/pause.js";
import { loadRacetrack, racetrack } from "../race/racetrack/index.js";
import { runners, shownLeaders } from "../race/ranking.js";
import { timer } from "../race/timer.js";
import { waitingNotice } from "../race/waiting.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <main class="page spectator-race">
    <div class="row" data-part="head">
      <h1 data-part="title"></h1>
      <p class="spectator-winner" data-part="winner" role="status"></p>
      <label class="row spectator-follow">
        <span data-t="spectator.follow"></span><select data-part="follow"></select>
      </label>
    </div>
    <div class="spectator-track" data-part="track"></div>
  </main>`);

/** Whom this spectator follows, from one round to the next. */
let followed = "";

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export async function raceScreen(room, signal) {
  await loadRacetrack();
  const { root, part } = markup();
  const following = part("follow", HTMLSelectElement);
  following.onchange = () => {
    followed = following.value;
  };

  function offerPlayers() {
    if (document.activeElement === following) return; // the list may be open
    const players = shownLeaders(room, runners(room)).sort((a, b) => a.name.localeCompare(b.name));
    following.replaceChildren(
      new Option(t("spectator.everyone"), ""),
      ...players.map(({ id, name }) => new Option(name, id, false, id === followed)),
    );
  }

  function drawWinner() {
    const text = winnerHeadline(room);
    if (text !== part("winner").textContent) part("winner").textContent = text;
  }

  room.watch(["room", "tick"], offerPlayers, signal);
  room.watch(["winner", "leader"], drawWinner, signal);
  part("title").textContent = roundLabel(room);
  part("head").prepend(timer(room, signal));
  part("head").after(
    pauseNotice(room, signal),
    waitingNotice(room, signal),
    hintLine(room, signal),
  );
  part("track").append(racetrack(room, signal));
  root.append(boards(room, signal, { following }));
  return root;
}
