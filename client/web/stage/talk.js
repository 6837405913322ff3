// The boards that the host talks through at a reveal.

import { loadGlimpse } from "../modes/registry.js";
import { holdGlimpse } from "../race/boards.js";
import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { stageButtons } from "./buttons.js";
import { fitBoards } from "./fit-boards.js";

/**
 * @import { StagedBoard } from "#protocol"
 * @import { Glimpse } from "../modes/interface.js"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`
  <main class="stage">
    <div class="stage-head" data-part="head"><h1 data-t="stage.talk.heading"></h1></div>
    <p class="stage-answer" data-part="line">
      <span class="muted" data-t="race.answer"></span> <b data-part="answer"></b>
    </p>
  </main>`);
const listMarkup = template(
  `<ul class="race-boards stage-boards" data-t-label="race.boards"></ul>`,
);
const boardMarkup = template(`
  <li class="race-board">
    <div class="race-board-head">
      <bdi class="race-name" data-part="name"></bdi>
      <span class="stage-solved" data-part="solved" data-icon="check" data-t="stage.solved"></span>
      <button type="button" class="compact quiet" data-part="replay" data-icon="again"
        data-t="stage.replay"></button>
    </div>
    <div class="race-glimpse" data-part="glimpse"></div>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function talkScreen(room, signal) {
  const { root, part } = markup();
  part("head").append(stageButtons(room, signal));
  root.append(fitBoards(shownBoards(room, signal), signal));

  function drawAnswer() {
    const { answer = "", language = "", mode } = room.latest.reveal ?? {};
    part("line").hidden = mode === "plural" || mode === "gap"; // its answer is a whole list
    setPuzzleText(part("answer"), answer, language);
  }

  room.watch(["reveal"], drawAnswer, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function shownBoards(room, signal) {
  const { root } = listMarkup();

  async function draw() {
    const stage = room.latest.stage;
    if (!stage?.boards.length) return;
    const glimpse = await loadGlimpse(stage.view.mode);
    if (stage !== room.latest.stage) return;
    root.dataset.mode = stage.view.mode;
    root.dataset.count = String(stage.boards.length);
    root.replaceChildren(
      ...stage.boards.map((own, index) => card(own, index, glimpse(stage.view, "whole"), signal)),
    );
  }

  room.watch(["stage"], draw, signal);
  return root;
}

/**
 * @param {StagedBoard} staged
 * @param {number} index
 * @param {Glimpse} glimpse
 * @param {AbortSignal} signal
 */
function card({ name, solved, board, solution }, index, glimpse, signal) {
  const { root, part } = boardMarkup();
  root.classList.toggle("finished", solved);
  part("name").textContent = name || t("stage.board", { number: index + 1 });
  part("name").translate = !name;
  part("solved").hidden = !solved;
  holdGlimpse(part("glimpse"), glimpse);
  glimpse.update(board);

  let playing = new AbortController();
  signal.addEventListener("abort", () => playing.abort());
  part("replay").hidden = !glimpse.replay;
  part("replay").onclick = () => {
    playing.abort();
    playing = new AbortController();
    glimpse.replay?.(solution, playing.signal);
  };
  return root;
}
