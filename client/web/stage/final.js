// A round of a final, for everyone who does not play in it.

import { boards } from "../race/boards.js";
import { roundLabel } from "../race/countdown.js";
import { winnerHeadline } from "../race/headlines.js";
import { hintLine } from "../race/hint.js";
import { pauseNotice } from "../race/pause.js";
import { timer } from "../race/timer.js";
import { waitingNotice } from "../race/waiting.js";
import { template } from "../shell/template.js";
import { stageButtons } from "./buttons.js";
import { fitBoards } from "./fit-boards.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <main class="stage">
    <div class="stage-head" data-part="head">
      <h1 data-part="title"></h1>
      <p class="stage-winner" data-part="winner" role="status"></p>
    </div>
    <p class="muted stage-note" data-part="note" data-t="stage.watching"></p>
  </main>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function finalScreen(room, signal) {
  const { root, part } = markup();
  part("title").textContent = roundLabel(room);
  part("note").hidden = !room.id;
  // A player's top bar has the clock.
  part("head").append(room.id ? stageButtons(room, signal) : timer(room, signal));
  root.append(
    pauseNotice(room, signal),
    waitingNotice(room, signal),
    hintLine(room, signal),
    fitBoards(finalBoards(room, signal), signal),
  );

  function drawWinner() {
    const headline = winnerHeadline(room);
    if (part("winner").textContent !== headline) part("winner").textContent = headline;
  }

  room.watch(["winner", "leader", "room"], drawWinner, signal);
  return root;
}

/**
 * Each finalist keeps their side of the stage from round to round.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function finalBoards(room, signal) {
  const side = (/** @type {{ id: string }} */ { id }) => room.finalists.indexOf(id);
  const list = boards(room, signal, {
    size: "large",
    choose: (ranking) => ranking.sort((a, b) => side(a) - side(b)),
  });
  list.classList.add("stage-boards");
  return list;
}
